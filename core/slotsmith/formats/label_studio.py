"""Label Studio's JSON and JSON-MIN exports."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from slotsmith.errors import DataError
from slotsmith.formats.columns import choose, choose_question
from slotsmith.formats.drafts import Draft, Intake, extras, with_meta
from slotsmith.formats.files import File
from slotsmith.formats.headings import Role, named, passage_heading
from slotsmith.formats.json_text import write_list
from slotsmith.formats.outlet import Outlet
from slotsmith.formats.records import NO_COLUMN, Ambiguous, Choice, Row
from slotsmith.formats.spans import from_utf16
from slotsmith.utterance import Slot, Utterance

_BOOKKEEPING = ("id", "annotator", "annotation_id", "created_at", "updated_at", "lead_time")

Task = dict[str, Any]


def recognise(file: File) -> bool:
    return "annotation_id" in file.json.keys or any(
        isinstance(task.get("data"), dict) and "text" not in task for task in file.json.sample
    )


def read(file: File, intake: Intake) -> Iterator[Row]:
    text_key = _text_key([task.get("data", task) for task in file.json.sample], intake)
    keys = list(intake.layout.columns)
    question_key = choose_question(keys, keys.index(text_key), intake)
    if question_key is None and intake.options.question_column is None and text_key != "question":
        question_key = "question"  # It may first turn up after the tasks that were looked at.

    def tasks() -> Iterator[tuple[int | None, Any]]:
        for line, task in file.json.records():
            intake.cancel.check()
            flat = isinstance(task, dict) and not isinstance(task.get("data"), dict)
            yield line, _unflattened(task, text_key, question_key) if flat else task

    groups = Counter(
        result.get("from_name", "")
        for _, task in tasks()
        if isinstance(task, dict)
        for annotation in _annotations(task)
        for result in annotation.get("result") or ()
        if "choices" in (result.get("value") or ())
    )
    group = _pick(list(groups), "intent", "intent_column", intake.options.intent_column, intake)
    intake.layout.columns = (
        *intake.layout.columns,
        *(name for name in groups if name not in intake.layout.columns),
    )
    intake.layout.text_column, intake.layout.intent_column = text_key, group or NO_COLUMN

    def parse(part: Any) -> Draft:
        task, annotation, turn = part
        data = task["data"]
        text = data[text_key] if turn is None else data[text_key][turn]["text"]
        meta = with_meta(task.get("meta") or None, extras(data, [text_key, question_key]))
        question = data.get(question_key)
        if turn is not None:
            meta = with_meta(meta, extras(data[text_key][turn], ["text"]))
        if annotation is None:
            if task.get("predictions"):
                intake.note("This task has only a model's prediction, so the text comes in unlabelled.")
            return Draft(text, meta=meta, question=question)
        intents, slots = None, []
        for result in annotation["result"]:
            value = result.get("value") or {}
            if "choices" in value and result.get("from_name", "") != group:
                meta = with_meta(meta, {result.get("from_name", ""): value["choices"]})
            elif "choices" in value and turn is not None:
                meta = with_meta(meta, {"dialogue_intent": value["choices"]})
                if turn == 0:
                    intake.note("The intent is a whole dialogue's, so its turns come in without one.")
            elif "choices" in value:
                intents = value["choices"]
            elif "labels" in value:
                slots += _slots(
                    text, value["start"], value["end"], value["labels"], value.get("text"), intake
                )
            elif "paragraphlabels" in value and int(value["start"]) == turn:
                if value["end"] != value["start"]:
                    intake.note("A slot that runs over several turns was dropped.")
                    continue
                span = value["startOffset"], value["endOffset"]
                slots += _slots(text, *span, value["paragraphlabels"], value.get("text"), intake)
        return Draft(text, intents, slots, meta=meta, question=question)

    parts = ((line, part) for line, task in tasks() for part in _parts(task, text_key))
    return intake.rows(parts, parse, file.json.record_estimate)


def _annotations(task: Task) -> list[Any]:
    found = task.get("annotations") or task.get("completions") or ()
    return [each for each in found if not each.get("was_cancelled")]


def _parts(task: Any, text_key: str) -> list[Any]:
    """A row for each annotation, since annotators can disagree, and for each turn of a dialogue."""
    if not isinstance(task, dict):
        return [task if isinstance(task, DataError) else DataError("A task must be an object.")]
    text = task["data"].get(text_key)
    turns = range(len(text)) if isinstance(text, list) else [None]
    return [(task, annotation, turn) for annotation in _annotations(task) or [None] for turn in turns]


def _pick(names: list[str], role: Role, option: Choice, asked: str | None, intake: Intake) -> str | None:
    if asked is not None:
        return None if asked == NO_COLUMN else names[choose(names, asked, "field", option)]
    found = [names[index] for index in named(names, role)] or names
    if len(found) > 1:
        choices = found + [NO_COLUMN] * (role != "text")
        raise Ambiguous(f"Which field of {intake.file} holds the {role}?", option, choices)
    return found[0] if found else None


def _text_key(samples: list[Task], intake: Intake) -> str:
    def is_text(value: Any) -> bool:
        dialogue = isinstance(value, list) and value and isinstance(value[0], dict) and "author" in value[0]
        return bool(dialogue) or isinstance(value, str)

    keys = list(
        {key: None for data in samples for key in data if key not in _BOOKKEEPING and is_text(data[key])}
    )
    intake.layout.columns = tuple(keys)
    asked, passage = intake.options.text_column, passage_heading(keys)
    key = _pick(keys, "text", "text_column", asked or (None if passage is None else keys[passage]), intake)
    if key is None:
        raise DataError("Its tasks hold no text.")
    return key


def _unflattened(task: Task, *fields: str | None) -> Task:
    """Give a JSON-MIN row the shape of a full task. A single choice there looks like any other field."""
    data, results = {}, []
    annotated = task.get("annotation_id") not in (None, "")
    for key, value in task.items():
        if key in fields or key in _BOOKKEEPING or not annotated:
            data[key] = value
        elif isinstance(value, list) and all(isinstance(span, dict) for span in value):
            results += [{"from_name": key, "value": span} for span in value]
        elif isinstance(value, str) or (isinstance(value, dict) and "choices" in value):
            results.append(
                {"from_name": key, "value": {"choices": [value]} if isinstance(value, str) else value}
            )
        else:
            data[key] = value
    return {"data": data, "annotations": [{"result": results}] if annotated else []}


def _slots(
    text: str, start: int, end: int, labels: list[str], words: str | None, intake: Intake
) -> list[Slot]:
    if words is not None and text[start:end] not in (words, words.replace("\\n", "\n")):
        # Releases of 2021 counted UTF-16 units.
        if text[from_utf16(text, start) : from_utf16(text, end)] == words:
            start, end = from_utf16(text, start), from_utf16(text, end)
        else:
            intake.note(f"A slot's offsets cover {text[start:end]!r}, though the file says {words!r}.")
    return [Slot(start, end, label) for label in labels]


def write(utterances: Iterable[Utterance], outlet: Outlet) -> None:
    with outlet.open() as file:
        write_list(file, (_task(utterance, outlet.keep_meta) for utterance in utterances))
        file.write("\n")


def _task(utterance: Utterance, keep_meta: bool) -> Task:
    text, results = utterance.text, []
    if utterance.intents is not None:
        choices = {"choices": utterance.intents}
        results.append({"from_name": "intent", "to_name": "text", "type": "choices", "value": choices})
    for slot in utterance.slots or ():
        span = {
            "start": slot.start,
            "end": slot.end,
            "text": text[slot.start : slot.end],
            "labels": [slot.label],
        }
        results.append({"from_name": "slots", "to_name": "text", "type": "labels", "value": span})
    task: Task = {"data": {"text": text}}
    if utterance.question is not None:
        task["data"]["question"] = utterance.question
    if utterance.labelled:
        task["annotations"] = [{"result": results}]
    if keep_meta and utterance.meta is not None:
        task["meta"] = utterance.meta if isinstance(utterance.meta, dict) else {"meta": utterance.meta}
    return task
