"""Suggestions in the window: the engine behind them, Discover, and the checks."""
