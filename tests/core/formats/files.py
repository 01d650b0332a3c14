"""Small files to read, written on the spot."""

import json

from slotsmith.formats import Reading, ReadOptions


def save(folder, name, content):
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    if not isinstance(content, str | bytes):
        content = json.dumps(content, ensure_ascii=False, indent=1)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def brief(utterance):
    """(text, intents, [(words, label)]), which reads better in a test than offsets do."""
    slots = utterance.slots
    words = None if slots is None else [(utterance.text[s.start : s.end], s.label) for s in slots]
    return utterance.text, utterance.intents, words


def read(path, **options):
    reading = Reading(path, ReadOptions(**options))
    return [brief(row.utterance) for row in reading], reading
