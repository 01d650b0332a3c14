"""Putting the current model to work: shipping it, and predicting a file."""
