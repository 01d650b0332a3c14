"""Where Slotsmith keeps its own files. SLOTSMITH_HOME moves all of them."""

import os
from pathlib import Path

import platformdirs


def cache_folder() -> Path:
    """For what can be computed again."""
    home = os.environ.get("SLOTSMITH_HOME")
    return Path(home, "cache") if home else platformdirs.user_cache_path("slotsmith", appauthor=False)


def config_folder() -> Path:
    home = os.environ.get("SLOTSMITH_HOME")
    return Path(home, "config") if home else platformdirs.user_config_path("slotsmith", appauthor=False)


def log_folder() -> Path:
    home = os.environ.get("SLOTSMITH_HOME")
    return Path(home, "log") if home else platformdirs.user_log_path("slotsmith", appauthor=False)
