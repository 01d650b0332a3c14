"""Reading sets, made from the corpora: asked/CORPUS/PART, where PART is train, dev, test or shuffled."""

import json
import random
from dataclasses import replace

import slotsmith
from slotsmith import Slot, Utterance


def snips(corpora, part):
    """Each slot of each utterance, asked for by its label's name."""
    return [
        Utterance(
            row.text, slots=(Slot(slot.start, slot.end, "answer"),), question=slot.label.replace("_", " ")
        )
        for row in slotsmith.read(corpora / "snips" / f"{part}.jsonl")
        for slot in row.slots
    ]


def xquad(corpora, part):
    """English. Every fourth article is for testing."""
    file = corpora / "xquad" / "xquad.en.json"
    articles = json.loads(file.read_bytes())["data"]
    tested = {paragraph["context"] for article in articles[::4] for paragraph in article["paragraphs"]}
    return [row for row in slotsmith.read(file) if (row.text in tested) == (part == "test")]


def write(corpora, name, path):
    _, corpus, part = name.split("/")
    rows = {"snips": snips, "xquad": xquad}[corpus](corpora, part.replace("shuffled", "test"))
    if part == "shuffled":
        others = random.Random(0).sample(rows, len(rows))
        rows = [replace(row, question=other.question) for row, other in zip(rows, others, strict=True)]
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(json.dumps(row.to_dict()) + "\n" for row in rows), "utf-8")
    return path
