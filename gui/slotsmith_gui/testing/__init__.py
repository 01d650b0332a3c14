"""The Test page: how good a model is, what to fix, and when not to trust it."""
