"""SQuAD 1.1 and 2.0, and its flat form on Hugging Face. An answer is a slot labelled `answer`."""

import hashlib
from collections.abc import Iterable, Iterator
from typing import Any

from slotsmith.errors import DataError
from slotsmith.formats.drafts import Draft, Intake, extras
from slotsmith.formats.files import File
from slotsmith.formats.json_text import Located, dumps, write_list
from slotsmith.formats.outlet import Outlet
from slotsmith.formats.records import Row
from slotsmith.formats.spans import from_utf16, whole
from slotsmith.utterance import ANSWER, Slot, Utterance

_FIRST = "1.1"  # The version of a file whose rows name none.
_ANSWER_LISTS = ("answers", "plausible_answers")
# The keys of `meta` that have a place in the format. "paragraph" and "article" hold their other fields.
OWN_META = frozenset(("id", "title", "version", "paragraph", "article", *_ANSWER_LISTS))

Record = dict[str, Any]


def _articles(file: File) -> list[Any]:
    found = file.json.top.get("data")
    return found if isinstance(found, list) else []


def recognise(file: File) -> bool:
    articles = [each for each in _articles(file)[:100] if isinstance(each, dict)] + file.json.sample
    return any(
        isinstance(each.get("paragraphs"), list) or {"context", "question", "answers"} <= each.keys()
        for each in articles
    )


def read(file: File, intake: Intake) -> Iterator[Row]:
    if articles := _articles(file):
        version = None if file.json.top.get("version") == _FIRST else file.json.top.get("version")
        found = [
            each for article in file.json.located(articles) for each in _questions(file, *article, version)
        ]
        return intake.rows(found, lambda record: _parse(record, intake), len(found))
    records = (each for article in file.json.records() for each in _questions(file, *article, None))
    return intake.rows(records, lambda record: _parse(record, intake), file.json.record_estimate)


def _questions(file: File, line: int | None, article: Any, version: Any) -> Iterator[Located]:
    """Each as one flat record."""
    if not isinstance(article, dict) or "paragraphs" not in article:
        yield line, article
        return
    shared = {"title": article.get("title") or None, "version": version}
    shared["article"] = extras(article, ("title", "paragraphs"))
    for paragraph in article["paragraphs"]:
        if not isinstance(paragraph, dict) or not isinstance(paragraph.get("qas"), list):
            yield file.json.line_of(paragraph) or line, DataError("A paragraph needs 'context' and 'qas'.")
            continue
        about = {"context": paragraph.get("context"), "paragraph": extras(paragraph, ("context", "qas"))}
        for asked in paragraph["qas"]:
            record = {**asked, **shared, **about} if isinstance(asked, dict) else asked
            yield file.json.line_of(asked) or line, record


def _parse(record: Record, intake: Intake) -> Draft:
    text, question = record["context"], record["question"]
    name = f"Question {record.get('id', question)!r:.80}"
    if not isinstance(text, str) or not isinstance(question, str) or not question.strip():
        raise DataError(f"{name} needs a string under both 'context' and 'question'.")
    meta = extras(record, ("context", "question", "is_impossible", *_ANSWER_LISTS)) or {}
    answers, plausible = (_listed(record.get(key)) for key in _ANSWER_LISTS)
    slots: list[Slot] | None = [] if record.get("answers") is not None else None
    if record.get("is_impossible") in (True, "true", "True"):
        slots, answers, plausible = [], [], plausible or answers
    elif answers:
        start, words = _place(text, answers[0], name, intake), str(answers[0]["text"])
        slots, answers[0] = [Slot(start, start + len(words), ANSWER)], {**answers[0], "answer_start": start}
        if len(answers) == 1 and len(answers[0]) == 2:
            answers = []
    shift = len(text) - len(text.lstrip())
    for key, kept in zip(_ANSWER_LISTS, (answers, plausible), strict=True):
        if kept:
            meta[key] = [_shifted(answer, shift) for answer in kept]
    return Draft(text, None, slots, meta=meta or None, question=question, sure=True)


def _listed(answers: Any) -> list[Record]:
    if isinstance(answers, dict):  # Hugging Face has a list for each field.
        return [dict(zip(answers, values, strict=True)) for values in zip(*answers.values(), strict=True)]
    return [{**answer} for answer in answers or ()]


def _shifted(answer: Record, shift: int) -> Record:
    start = whole(answer.get("answer_start"))
    return {**answer, "answer_start": start - shift} if type(start) is int and start >= shift else answer


def _place(text: str, answer: Record, name: str, intake: Intake) -> int:
    """A wrong offset is put right only where there is no doubt."""
    words, start = str(answer["text"]), whole(answer.get("answer_start"))
    if not words.strip():
        raise DataError(f"{name} has an empty answer. An unanswerable question has an empty list.")
    wrong = f"{name} has the answer {words!r:.80}"
    if type(start) is int and start >= 0:
        if text.startswith(words, start):
            return start
        if text.startswith(words, counted := from_utf16(text, start)):
            intake.note(f"{wrong} at an offset that counts an emoji as two characters, which was read so.")
            return counted
        there = text[start : start + len(words)]
        wrong += f" at {start}, where the passage " + (f"has {there!r:.80}" if there else "has ended")
    else:
        wrong += " without a usable answer_start"
    if (count := text.count(words)) != 1:
        how = f"occurs {count} times in the passage" if count else "is not in the passage"
        raise DataError(f"{wrong}. The answer {how}.")
    intake.note(f"{wrong}. It was moved to {text.index(words)}, the one place where it occurs.")
    return text.index(words)


def write(utterances: Iterable[Utterance], outlet: Outlet) -> None:
    articles: dict[str, tuple[Record, dict[str, Record]]] = {}
    questions: list[Record] = []
    version = _FIRST
    for utterance in utterances:
        if utterance.question is None:
            outlet.leave_out("they have no question")
            continue
        meta = utterance.meta if isinstance(utterance.meta, dict) else {}
        version = str(meta.get("version", version)) if "2" not in version else version
        title = meta.get("title", "")
        _, paragraphs = articles.setdefault(str(title), ({**_fields(meta, "article"), "title": title}, {}))
        paragraph = {**_fields(meta, "paragraph"), "context": utterance.text, "qas": []}
        questions.append(_question(utterance, meta, outlet))
        paragraphs.setdefault(utterance.text, paragraph)["qas"].append(questions[-1])
    if not questions:
        raise DataError(
            "SQuAD holds questions and their answers, and none of these utterances has a question."
        )
    if "2" not in version and any(asked.get("answers") == [] for asked in questions):
        version = "v2.0"
    for asked in questions if "2" in version else ():
        if "answers" in asked:
            asked["is_impossible"] = not asked["answers"]
    with outlet.open() as file:
        file.write(f'{{"version": {dumps(version)}, "data": ')
        write_list(file, ({**about, "paragraphs": list(each.values())} for about, each in articles.values()))
        file.write("}\n")


def _fields(meta: Record, key: str) -> Record:
    return found if isinstance(found := meta.get(key), dict) else {}


def _question(utterance: Utterance, meta: Record, outlet: Outlet) -> Record:
    outlet.lose("Utterances written without their intents", utterance.intents is not None)
    unique = hashlib.blake2b(dumps(utterance.key).encode(), digest_size=12).hexdigest()
    others = extras(meta, {*OWN_META, "is_impossible"}) if outlet.keep_meta else None
    asked = {**(others or {}), "id": meta.get("id", unique), "question": utterance.question}
    if utterance.slots:
        slot = utterance.slots[0]
        outlet.lose("Slots left out because a question has one answer", len(utterance.slots) - 1)
        outlet.lose(f"Slots whose label became {ANSWER}", slot.label != ANSWER)
        own = {"text": utterance.text[slot.start : slot.end], "answer_start": slot.start}
        listed = utterance.alternatives
        outlet.lose("Answers whose alternatives no longer apply", "answers" in meta and not listed)
        # The labelled one comes first, because that is the one that is read back.
        same = next((each for each in listed if own.items() <= each.items()), own)
        asked["answers"] = [same, *(each for each in listed if each is not same)]
    elif utterance.slots is not None:
        asked["answers"] = []
        if "plausible_answers" in meta:
            asked["plausible_answers"] = meta["plausible_answers"]
    return asked
