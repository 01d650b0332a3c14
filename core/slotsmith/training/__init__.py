"""Fitting a joint intent and slot model. `run.train` is the way in."""
