"""A Dialogflow ES agent, zipped or as a folder."""

import re
from collections.abc import Iterator
from typing import Any

from slotsmith.formats.drafts import Draft, Intake
from slotsmith.formats.files import File
from slotsmith.formats.json_text import Located
from slotsmith.formats.records import Row
from slotsmith.formats.spans import join_chunks

_PART = re.compile(r"(?P<name>.+)_(?P<kind>usersays|entries)_(?P<language>[\w-]+)\.json")


def recognise(file: File) -> bool:
    if file.suffix != ".json":
        return False
    if _PART.fullmatch(file.path.name):
        return True
    folder = file.path.parent
    return file.find(
        (folder.parent if folder.name in ("intents", "entities") else folder) / "agent.json"
    ) is not None and (
        folder.name in ("intents", "entities") or file.path.name in ("agent.json", "package.json")
    )


def read(file: File, intake: Intake) -> Iterator[Row]:
    if part := _PART.fullmatch(file.path.name):
        # A file's name cannot hold every character, so the true name is in the file beside it.
        owner = file.beside(part["name"] + ".json")
        about = {"name": part["name"], **(owner.json.top if owner else {})}
        if part["kind"] == "usersays":
            yield from _phrases(list(file.json.records()), about, part["language"], intake)
        else:
            _entries((entry for _, entry in file.json.records()), about, intake)
        return
    # Old exports keep everything in the intent's or the entity's own file.
    about = file.json.top
    agent = file.find(file.path.parent.parent / "agent.json")
    language = agent.json.top.get("language", "en") if agent else "en"
    if "userSays" in about and not file.beside(f"{file.path.stem}_usersays_{language}.json"):
        yield from _phrases(file.json.located(about["userSays"]), about, language, intake)
    _entries(about.get("entries", ()), about, intake)


def _phrases(phrases: list[Located], intent: dict[str, Any], language: str, intake: Intake) -> Iterator[Row]:
    def label(chunk: dict[str, Any]) -> str | None:
        alias, entity_type = chunk.get("alias"), chunk.get("meta", "").removeprefix("@")
        if not alias or entity_type == "sys.ignore":
            return None
        intake.words.typed(alias, entity_type)
        return str(alias)

    def parse(phrase: dict[str, Any]) -> Draft | None:
        text, slots = join_chunks((chunk["text"], label(chunk)) for chunk in phrase["data"])
        if phrase.get("isTemplate") and "@" in text:
            intake.note(f"{text!r} is a template rather than an utterance, and was left out.")
            return None
        # A fallback intent's phrases are examples of what the agent should not match.
        intents = () if intent.get("fallbackIntent") else (intent["name"],)
        # Each intent has a file of its own, so one without slots says nothing about the agent.
        return Draft(text, intents, slots, meta={"language": language}, sure=True)

    return intake.rows(phrases, parse, len(phrases))


def _entries(entries: Any, entity: dict[str, Any], intake: Intake) -> None:
    for entry in entries:
        if entity.get("isRegexp"):
            intake.words.add_pattern(entity["name"], entry["value"])
        elif entry["value"].startswith("@"):
            intake.note(f"The entry {entry['value']!r} refers to other entities, and was left out.")
        else:
            intake.words.add(entity["name"], entry["value"], entry.get("synonyms") or ())
