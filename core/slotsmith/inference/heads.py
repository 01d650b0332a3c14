"""From an encoding to scores for intents, their count and slot tags, in NumPy."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, Protocol

import numpy as np

from slotsmith.arrays import Floats, project, unit_length, with_neighbours
from slotsmith.inference.graph import Encoding
from slotsmith.text.alignment import PLACES
from slotsmith.text.units import Span


@dataclass(frozen=True, slots=True)
class Logits:
    units: list[Span]
    intents: Floats  # [intents]
    counts: Floats  # [most intents in one row + 1]
    tags: Floats  # [units, tags]
    utterance: Floats  # the encoder's vector, for the distance from the training data


class Heads(Protocol):
    name: ClassVar[str]

    @property
    def weights(self) -> Mapping[str, Floats]: ...

    def __call__(self, encoding: Encoding) -> Logits: ...


@dataclass(frozen=True)
class NeuralHeads:
    """The twin of `training.joint.JointHeads`, with its weights under the same names."""

    name: ClassVar[str] = "neural"
    weights: Mapping[str, Floats]

    def __call__(self, encoding: Encoding) -> Logits:
        whole = self._standardise("whole", np.concatenate([encoding.mean, encoding.peak, encoding.utterance]))
        tags: Floats = np.zeros((len(encoding.units), 1), np.float32)
        if "tags.weight" in self.weights:
            mean, vectors = (self._standardise("token", part) for part in (encoding.mean, encoding.vectors))
            vectors = vectors + self.weights["places.weight"][encoding.places]
            words = unit_length(encoding.words) * encoding.words.shape[1] ** 0.5
            local = self._linear("convolution", with_neighbours(np.hstack([vectors, words])))
            local = np.maximum(local + self._linear("context", mean), 0)
            tags = self._linear("tags", np.hstack([vectors, local])) + self._linear("prior", mean)
            if "ends.weight" in self.weights and encoding.ends is not None:
                tags[:, 2::2] += self._linear("ends", self._standardise("token", encoding.ends))
        intents, counts = self._linear("intents", whole), self._linear("counts", whole)
        return Logits(encoding.units, intents, counts, tags, encoding.utterance)

    def _standardise(self, layer: str, inputs: Floats) -> Floats:
        return (inputs - self.weights[f"{layer}.centre"]) / self.weights[f"{layer}.scale"]

    def _linear(self, layer: str, inputs: Floats) -> Floats:
        return project(inputs, self.weights[f"{layer}.weight"]) + self.weights[f"{layer}.bias"]


@dataclass(frozen=True)
class LinearHeads:
    """One matrix for intents, one for their count and one for tags, as `training.quick` solves them."""

    name: ClassVar[str] = "linear"
    weights: Mapping[str, Floats]

    def __call__(self, encoding: Encoding) -> Logits:
        whole = utterance_features(encoding)
        tags: Floats = np.zeros((len(encoding.units), 1), np.float32)
        if "tags" in self.weights:
            tags = project(unit_features(encoding), self._by_tag)
        intents, counts = whole @ self.weights["intents"], whole @ self.weights["counts"]
        return Logits(encoding.units, intents, counts, tags, encoding.utterance)

    @cached_property
    def _by_tag(self) -> Floats:
        return np.ascontiguousarray(self.weights["tags"].T)


def utterance_features(encoding: Encoding) -> Floats:
    """The last feature is 1, for the bias."""
    parts = [unit_length(encoding.utterance), unit_length(encoding.mean), unit_length(encoding.peak)]
    return np.concatenate([*parts, np.ones(1, np.float32)])


def unit_features(encoding: Encoding) -> Floats:
    """[units, features]: the unit, its neighbours, the utterance, and its place. The last feature is 1."""
    count, width = encoding.vectors.shape
    layers = unit_length(encoding.vectors.reshape(count, 2, width // 2))
    # What a neighbour contributes: its layers and its word, folded into one width to keep the solve small.
    brief, words = layers.mean(axis=1), unit_length(encoding.words)[:, : width // 2]
    brief[:, : words.shape[1]] += words[:, ::-1]
    return np.hstack(
        [
            layers.reshape(count, width),
            with_neighbours(brief),
            np.broadcast_to(unit_length(encoding.utterance), (count, len(encoding.utterance))),
            np.eye(PLACES, dtype=np.float32)[encoding.places],
            np.ones((count, 1), np.float32),
        ]
    )


HEADS: dict[str, type[NeuralHeads | LinearHeads]] = {
    heads.name: heads for heads in (NeuralHeads, LinearHeads)
}
