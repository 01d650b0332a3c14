"""A saved encoder: tokenizer, word embeddings and an ONNX graph, run on onnxruntime."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import TypeVar

import numpy as np
import onnxruntime
from safetensors.numpy import load_file

from slotsmith.arrays import Floats, Ints
from slotsmith.text.alignment import CONFIG, TOKENIZER, Aligned, Aligner, Query, as_key
from slotsmith.text.units import Span

GRAPH, EMBEDDINGS = "encoder.onnx", "embeddings.safetensors"
FILES = (GRAPH, EMBEDDINGS, TOKENIZER, CONFIG)

T = TypeVar("T")
R = TypeVar("R")

# Windows builds ignore ORT_DISABLE_TELEMETRY.
onnxruntime.disable_telemetry_events()


@dataclass(frozen=True, slots=True)
class Encoding:
    """All that the heads read of one text."""

    units: list[Span]
    vectors: Floats  # [units, width]: the vector of each unit's token
    places: Ints  # [units]
    words: Floats  # [units, embedding width]: each unit's own word embedding
    mean: Floats  # [width], over tokens
    peak: Floats  # [width], the maximum over tokens
    utterance: Floats  # the encoder's vector for the whole text
    ends: Floats | None = None  # [units, width]: each unit's last token, for a model that reads questions


class GraphEncoder:
    """Safe to share between threads. Each text runs alone, so its neighbours change nothing."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.aligner = Aligner.load(folder)
        embeddings = load_file(folder / EMBEDDINGS)
        self._rows, self._scales = embeddings["rows"], embeddings["scales"]
        self._marks: Floats = embeddings.get("marks", np.zeros(0, np.float32))
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.log_severity_level = 3
        self._session = onnxruntime.InferenceSession(
            (folder / GRAPH).read_bytes(), options, providers=["CPUExecutionProvider"]
        )

    def encode(self, query: Query) -> Encoding:
        aligned = self.aligner.align(*as_key(query))
        outputs = [self._session.run(None, inputs) for inputs in self._inputs(aligned)]
        tokens = np.concatenate([vectors[0] for vectors, _ in outputs])[aligned.tokens]
        return Encoding(
            aligned.units,
            tokens[aligned.unit_tokens],
            aligned.unit_places,
            self._embed(aligned.unit_ids),
            tokens.mean(axis=0),
            tokens.max(axis=0),
            np.concatenate([whole for _, whole in outputs]).mean(axis=0),
            tokens[aligned.unit_ends] if len(self._marks) else None,
        )

    def _inputs(self, aligned: Aligned) -> Iterator[dict[str, Floats]]:
        question = {"question": self._embed(aligned.question)[None]} if aligned.question else {}
        for index, ids in enumerate(aligned.windows):
            embedded = self._embed(ids)
            if aligned.marks:
                embedded += self._marks[aligned.marks[index]]
            yield {"embedded": embedded[None], **question}

    def _embed(self, ids: Ints | list[int]) -> Floats:
        embedded: Floats = self._rows[ids] * self._scales[ids]
        return embedded


def in_parallel(work: Callable[[T], R], items: Iterable[T], chunk: int = 16) -> Iterator[R]:
    """`map` on a thread a core, in order, reading only a little ahead."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    threads = min(cores, 8)
    remaining = iter(items)
    pending: deque[Future[list[R]]] = deque()
    pool = ThreadPoolExecutor(threads)
    try:
        while part := list(islice(remaining, chunk)):
            pending.append(pool.submit(lambda part: [work(item) for item in part], part))
            if len(pending) > 2 * threads:
                yield from pending.popleft().result()
        while pending:
            yield from pending.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)
