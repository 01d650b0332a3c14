"""Rasa's training data: YAML, and the older JSON and Markdown, which are read only."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from slotsmith.errors import DataError
from slotsmith.formats.drafts import Draft, Intake, extras, with_meta
from slotsmith.formats.files import File
from slotsmith.formats.markup import is_exact, parse_rasa, render_rasa
from slotsmith.formats.names import join_intents, split_intents
from slotsmith.formats.outlet import Outlet
from slotsmith.formats.records import Row
from slotsmith.formats.spans import slot_from
from slotsmith.utterance import Slot, Utterance

_KINDS = ("intent", "synonym", "regex", "lookup")
_NLU_KEY = re.compile(
    r"""(^|\r)[ \t]*["']?nlu["']?[ \t]*:[ \t]*(\[.*|#.*)?(\r|$)|\A\s*\{.*\bnlu"?:""", re.MULTILINE
)
_SECTION = re.compile(r"^##[ \t]*(intent|synonym|regex|lookup)[ \t]*:(.*)", re.MULTILINE)
_COMMENT = re.compile(r"<!--.*?(-->|\Z)", re.DOTALL)
_BULLET = re.compile(r"\s*[-*+]\s*(.*)")
# Rasa has no null class, and this is the name that its documentation gives such examples.
_OUT_OF_SCOPE = "out_of_scope"
_WIDE_BRACKETS = str.maketrans("[]", "［］")
# Rasa takes any of these for markup, even in [a][b] or a link.
_LABEL_OPENS = re.compile(r"\][(\[{]")
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")


class _Example(NamedTuple):
    kind: str
    name: str
    text: str
    metadata: Any = None


_Found = list[tuple[int | None, _Example | DataError]]


def recognise(file: File) -> bool:
    if "rasa_nlu_data" in file.json.top or "nlu" in file.json.top:
        return True
    if file.json.is_json:
        return False
    text = file.text if file.suffix in (".yml", ".yaml", ".md") else file.start
    return ("nlu" in text and bool(_NLU_KEY.search(text))) or ("##" in text and bool(_SECTION.search(text)))


def read(file: File, intake: Intake) -> Iterator[Row]:
    if "rasa_nlu_data" in file.json.top:
        return _read_json(file, intake)
    markdown = _SECTION.search(file.text) and not _NLU_KEY.search(file.text)
    found = _markdown_examples(file, intake) if markdown else _yaml_examples(file, intake)
    return intake.rows(found, lambda example: _parse(example, intake), len(found))


def _intents(name: str) -> tuple[str, ...] | None:
    return split_intents(name, "+")


def _parse(example: _Example, intake: Intake) -> Draft | None:
    kind, name, marked, metadata = example
    if kind == "synonym":
        intake.words.add(None, name, [marked])
    elif kind == "lookup":
        intake.words.add(name, marked)
        intake.words.seen(name, marked)
    elif kind == "regex":
        intake.words.add_pattern(name, marked)
    if kind != "intent":
        return None
    if isinstance(metadata, dict) and "slotsmith" in metadata:
        exact = Utterance.from_dict(json.loads(metadata["slotsmith"]))
        metadata = extras(metadata, ["slotsmith"])
        # If the example has been edited since we wrote it, the edit counts.
        if (_name(exact), _marked(exact)[0]) == (name, marked):
            return Draft(exact.text, exact.intents, list(exact.slots or ()), None, metadata, exact.question)
    text, slots, groups = parse_rasa(marked)
    _learn_values(text, slots, intake)
    meta = with_meta(metadata or None, {"groups": groups} if groups else None)
    return Draft(text, _intents(name), slots, meta=meta)


def _learn_values(text: str, slots: list[Slot], intake: Intake) -> None:
    """Rasa takes a value that differs from its words for a synonym."""
    for slot in slots:
        words = text[slot.start : slot.end]
        intake.words.seen(slot.label, words)
        if slot.value is not None and slot.value != words:
            intake.words.add(slot.label, slot.value, [words])
            intake.words.seen(slot.label, slot.value)


def _yaml_examples(file: File, intake: Intake) -> _Found:
    from slotsmith.formats.yaml_text import compose, fields, line_of

    found: _Found = []
    for root in compose(file.text):
        if not root.value:
            continue
        items = fields(root).get("nlu")
        if items is None or (items.value and items.id != "sequence"):  # type: ignore[attr-defined]
            raise DataError("Rasa training data needs a list of intents under the key 'nlu'.")
        for item in items.value:
            try:
                found += _item_examples(item, intake)
            except DataError as error:
                found.append((line_of(item), error))
    return found


def _item_examples(item: Any, intake: Intake) -> _Found:
    from slotsmith.formats.yaml_text import fields, line_of, plain

    parts = fields(item)
    kind = next((kind for kind in _KINDS if kind in parts), None)
    if kind is None or not isinstance(name := parts[kind].value, str) or not (name := name.strip()):
        raise DataError("This item names no intent, synonym, regex or lookup.")
    examples: Any = parts.get("examples")
    intake.line = line_of(item)
    if examples is None or not examples.value:
        intake.note(f"The {kind} {name!r} has no examples.")
        return []
    found: _Found = []
    if examples.id == "scalar":
        if examples.style == ">":
            raise DataError("'examples: >' runs the examples together. Write 'examples: |'.")
        for line, text in enumerate(examples.value.split("\n"), line_of(examples) + (examples.style == "|")):
            if (text := text.strip()).startswith("-") and text != "-":
                found.append((line, _Example(kind, name, text[1:].strip())))
            elif text:
                intake.line = line
                intake.note(f"{text!r} is not an example, which starts with '- '. Rasa skips it too.")
        return found
    for node in examples.value if examples.id == "sequence" else [examples]:
        value = plain(node)
        if isinstance(value, str):
            found.append((line_of(node), _Example(kind, name, value.strip())))
        elif isinstance(value, dict) and isinstance(value.get("text"), str):
            found.append((line_of(node), _Example(kind, name, value["text"].strip(), value.get("metadata"))))
        else:
            found.append((line_of(node), DataError("YAML does not take this for text. Write 'examples: |'.")))
    return found


def _markdown_examples(file: File, intake: Intake) -> _Found:
    text = _COMMENT.sub(
        lambda match: "\n" * match[0].count("\n") if match[1] else match[0], "\n".join(file.lines())
    )
    found: _Found = []
    section = None
    for intake.line, line in enumerate(text.split("\n"), 1):
        if line.startswith("#"):
            section = _SECTION.match(line)
        elif section and (bullet := _BULLET.match(line)) and bullet[1].strip():
            found.append((intake.line, _Example(section[1], section[2].strip(), bullet[1].strip())))
        elif section and line.strip():
            intake.note(f"{line.strip()!r} is not an example, which starts with '- ', and was left out.")
    return found


def _read_json(file: File, intake: Intake) -> Iterator[Row]:
    data = file.json.top["rasa_nlu_data"]
    for synonym in data.get("entity_synonyms", ()):
        intake.words.add(None, synonym["value"], synonym["synonyms"])
    for feature in data.get("regex_features", ()):
        intake.words.add_pattern(feature["name"], feature["pattern"])
    for table in data.get("lookup_tables", ()):
        if isinstance(table["elements"], str):
            intake.note(f"The lookup table {table['name']!r} is in another file, and was left out.")
            continue
        for element in table["elements"]:
            intake.words.add(table["name"], element)

    def parse(record: dict[str, Any]) -> Draft:
        text, slots = record["text"], []
        for slot in map(slot_from, record.get("entities") or ()):
            words = text[slot.start : slot.end]
            if slot.value not in (None, words):
                intake.note(f"Slot {slot.label!r} covers {words!r} but has the value {slot.value!r}.")
            slots.append(replace(slot, value=None) if slot.value == words else slot)
        _learn_values(text, slots, intake)
        meta = extras(record, ("text", "intent", "entities"))
        return Draft(text, _intents(record.get("intent") or ""), slots, meta=meta)

    examples = [each for kind in ("common", "intent", "entity") for each in data.get(f"{kind}_examples", ())]
    return intake.rows(file.json.located(examples), parse, len(examples))


def _name(utterance: Utterance) -> str:
    return join_intents(utterance.intents or (_OUT_OF_SCOPE,), "+", _intents)


def _marked(utterance: Utterance) -> tuple[str, bool]:
    """The example as Rasa is to read it, and whether that is exactly the utterance."""
    text, slots = _UNPRINTABLE.sub(" ", utterance.text), utterance.slots or ()
    marked = render_rasa(text, slots)
    if not is_exact(marked, text, slots) or len(_LABEL_OPENS.findall(marked)) > len(slots):
        text = text.translate(_WIDE_BRACKETS)
        marked = render_rasa(text, slots)
    clean = _UNPRINTABLE.sub(" ", marked).strip()
    return clean, text == utterance.text and clean == marked


def write(utterances: Iterable[Utterance], outlet: Outlet) -> None:
    from slotsmith.formats.yaml_text import Block, dump

    def item(kind: str, name: str, lines: Iterable[str]) -> str:
        examples = "".join(f"- {_UNPRINTABLE.sub(' ', line)}\n" for line in lines)
        return dump([{kind: name, "examples": Block(examples)}])

    simple: dict[str, list[str]] = defaultdict(list)
    annotated: dict[str, list[dict[str, Any]]] = defaultdict(list)
    for utterance in utterances:
        if utterance.intents is None:
            outlet.leave_out("they have no intent yet")
            continue
        marked, exact = _marked(utterance)
        outlet.lose(
            "Texts changed for Rasa, whose markup cannot hold their brackets or line breaks", not exact
        )
        outlet.lose(f"Utterances with no intent, written under {_OUT_OF_SCOPE}", not utterance.intents)
        if exact and utterance.intents and utterance.question is None:
            simple[_name(utterance)].append(marked)
        else:
            # Rasa carries metadata along unread, so the true record can come back to us.
            record = json.dumps(replace(utterance, split=None, meta=None).to_dict())
            annotated[_name(utterance)].append(
                {"text": Block(marked + "\n"), "metadata": {"slotsmith": record}}
            )
    synonyms: dict[str, dict[str, None]] = defaultdict(dict)
    with outlet.open() as file:
        file.write('version: "3.1"\nnlu:' + ("\n" if simple or annotated or outlet.word_lists else " []\n"))
        for name in {**simple, **annotated}:
            if name in simple:
                file.write(item("intent", name, simple[name]))
            if name in annotated:
                file.write(dump([{"intent": name, "examples": annotated[name]}]))
        for words in outlet.word_lists:
            for entry in words.entries:
                synonyms[entry.value].update(dict.fromkeys(entry.synonyms))
            if words.label is None:
                lone = sum(not entry.synonyms for entry in words.entries) + len(words.patterns)
                outlet.lose("Word list entries left out because they have no label", lone)
                continue
            if words.entries:
                file.write(item("lookup", words.label, (entry.value for entry in words.entries)))
            if words.patterns:
                file.write(item("regex", words.label, words.patterns))
        file.writelines(item("synonym", value, others) for value, others in synonyms.items() if others)
