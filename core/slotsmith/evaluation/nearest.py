"""The training utterances nearest to a text. They explain most errors."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from slotsmith.cancel import CancelToken

if TYPE_CHECKING:
    from slotsmith.inference.model import Model
    from slotsmith.text.alignment import Query

CHUNK = 64


class Neighbours:
    """Embeds the training texts on first use. A cancelled search keeps what it has embedded."""

    def __init__(self, model: "Model", texts: Sequence["Query"]) -> None:
        self._model, self._texts = model, texts
        self._chunks: dict[int, NDArray[np.float32]] = {}

    def nearest(self, text: "Query", count: int, cancel: CancelToken) -> list[tuple[int, float]]:
        """Positions in `texts` with their cosine similarity, nearest first."""
        if not self._texts:
            return []
        query = self._model.embed_many([text])[0]
        parts = []
        for start in range(0, len(self._texts), CHUNK):
            cancel.check()
            if start not in self._chunks:
                self._chunks[start] = self._model.embed_many(self._texts[start : start + CHUNK])
            parts.append(self._chunks[start] @ query)
        similarity = np.concatenate(parts)
        return [(int(i), float(similarity[i])) for i in np.argsort(-similarity, kind="stable")[:count]]
