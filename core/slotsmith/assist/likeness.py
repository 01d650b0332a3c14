"""Texts as points, so that those that mean much the same lie close together."""

from collections.abc import Iterable

import numpy as np

from slotsmith.arrays import Floats, unit_length
from slotsmith.assist.learner import Encoder
from slotsmith.assist.lexical import LexicalEncoder
from slotsmith.cancel import CancelToken
from slotsmith.text.alignment import Query

_WIDTH = 128


def embed(encoder: Encoder, queries: Iterable[Query], cancel: CancelToken) -> Floats:
    """[queries, width], each row of length 1, along the directions in which these differ most."""
    vectors = []
    for query in queries:
        cancel.check()
        vectors.append(encoder.encode(query).utterance)
    centred = unit_length(np.array(vectors, np.float32))
    centred -= centred.mean(axis=0)
    variances, directions = np.linalg.eigh(centred.T @ centred)
    points = centred @ directions[:, -_WIDTH:]
    if isinstance(encoder, LexicalEncoder):
        # The strongest directions of word counts are the commonest words, which say the least.
        points /= np.maximum(variances[-_WIDTH:], variances[-1] / 20 + 1e-9) ** 0.35
    return unit_length(points)


def most_similar(points: Floats, place: int, count: int) -> list[tuple[int, float]]:
    """Other places with their cosine similarity, nearest first."""
    similarity = points @ points[place]
    nearest = np.argsort(-similarity, kind="stable")[: count + 1].tolist()
    return [(other, float(similarity[other])) for other in nearest if other != place][:count]
