"""The form in which two texts count as the same."""

import unicodedata


def normalise(text: str) -> str:
    """Fold width, letter case and runs of white space."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())
