"""The one predictor behind the window, the test report, the CLI and the Python API."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from slotsmith.arrays import Floats, unit_length
from slotsmith.errors import ModelError, SlotsmithError
from slotsmith.inference.calibration import Calibration
from slotsmith.inference.decoding import Decoder
from slotsmith.inference.folder import load_heads
from slotsmith.inference.graph import Encoding, GraphEncoder, in_parallel
from slotsmith.inference.heads import Heads
from slotsmith.text.alignment import Query, as_key
from slotsmith.utterance import Prediction, SlotKind, check_text


class Model:
    """A trained model. Safe to share between threads."""

    def __init__(self, encoder: GraphEncoder, heads: Heads, decoder: Decoder) -> None:
        self.encoder, self.heads, self.decoder = encoder, heads, decoder

    @classmethod
    def load(cls, folder: Path) -> "Model":
        try:
            heads, decoder = load_heads(folder)
            model = cls(GraphEncoder(folder), heads, decoder)
            # Files that each read well may still not belong together.
            model.predict("a")
            return model
        except (SlotsmithError, MemoryError):
            raise
        except Exception as error:  # onnxruntime, tokenizers and safetensors share no narrower type
            raise ModelError(f"The model at {folder} is damaged ({error}). Train it again.") from error

    @property
    def intents(self) -> Sequence[str]:
        return self.decoder.intents

    @property
    def slot_kinds(self) -> Sequence[SlotKind]:
        """Each (label, role) that the model can find."""
        return self.decoder.slot_kinds

    @property
    def reads_questions(self) -> bool:
        """Whether it was trained on questions. If not, it ignores them."""
        return self.decoder.reads_questions

    @property
    def calibration(self) -> Calibration:
        return self.decoder.calibration

    def with_precision(self, precision: float | None) -> "Model":
        """The same model with the threshold that reaches `precision`. Nothing is saved."""
        decoder = replace(self.decoder, calibration=self.calibration.aiming_at(precision))
        return Model(self.encoder, self.heads, decoder)

    def predict(self, text: str, question: str | None = None) -> Prediction:
        return self.decoder.decode(text, self.heads(self._encode((text, question))), question or None)

    def predict_many(self, texts: Iterable[Query]) -> list[Prediction]:
        """Each item is a text, or a pair of a text and its question."""
        return list(self.predict_stream(texts))

    def predict_stream(self, texts: Iterable[Query]) -> Iterator[Prediction]:
        """In input order, on all cores, in constant memory."""
        if isinstance(texts, str):
            raise TypeError("Pass a list of texts, or call predict() for one.")
        return in_parallel(lambda query: self.predict(*as_key(query)), texts)

    def embed_many(self, texts: Iterable[Query]) -> Floats:
        """[texts, width], each row of length 1. Texts that the model finds alike have a high dot product."""
        vectors = [unit_length(encoding.utterance) for encoding in in_parallel(self._encode, texts)]
        return np.array(vectors, np.float32)

    def _encode(self, query: Query) -> Encoding:
        text, question = as_key(query)
        check_text(text)
        if question is not None and question != "":
            check_text(question, "The question")
        return self.encoder.encode((text, question if self.reads_questions else None))
