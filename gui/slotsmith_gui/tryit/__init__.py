"""The Try it dock."""
