"""Scores, errors and comparisons of predictions against labels."""
