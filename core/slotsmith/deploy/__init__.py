"""Putting a model to work: a self-contained folder, and an HTTP server."""
