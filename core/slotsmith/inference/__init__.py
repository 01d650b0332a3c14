"""The saved model and its predictor. Nothing here imports torch."""
