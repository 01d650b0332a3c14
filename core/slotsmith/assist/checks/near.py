"""Finding sequences that are one edit apart without comparing every pair."""


def near_keys(items: str | tuple[str, ...]) -> set[int]:
    """Two sequences share a key if they are equal, or become so when each loses at most one item."""
    return {hash(items), *(hash(items[:i] + items[i + 1 :]) for i in range(len(items)))}  # type: ignore[operator]
