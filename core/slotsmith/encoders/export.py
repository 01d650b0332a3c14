"""Saving a torch encoder as the files that `inference.graph.GraphEncoder` runs."""

import io
import warnings
from itertools import chain
from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import helper, numpy_helper
from safetensors.numpy import save_file
from torch import Tensor, nn

from slotsmith.arrays import Floats, Ints
from slotsmith.encoders.base import Encoder
from slotsmith.errors import ModelError
from slotsmith.inference import graph
from slotsmith.text.alignment import Aligner


class _OneWindow(nn.Module):
    def __init__(self, encoder: Encoder) -> None:
        super().__init__()
        self.encoder = encoder

    def forward(self, *embedded: Tensor) -> tuple[Tensor, Tensor]:
        masked = ((part, torch.ones_like(part[..., 0], dtype=torch.bool)) for part in embedded)
        tokens, utterance = self.encoder(*chain.from_iterable(masked))
        return tokens, utterance


def export(encoder: Encoder, aligner: Aligner, folder: Path, *, int8: bool = True) -> None:
    encoder.cpu().eval()
    _save_graph(encoder, folder, int8)
    aligner.save(folder)
    _save_embeddings(encoder, folder)


def _save_graph(encoder: Encoder, folder: Path, int8: bool) -> None:
    traced = _trace(encoder)
    if int8:
        _quantise(traced)
    (folder / graph.GRAPH).write_bytes(traced.SerializeToString())


def _save_embeddings(encoder: Encoder, folder: Path) -> None:
    table = encoder.embedding.weight.detach().numpy()
    rows, scales = np.empty(table.shape, np.int8), np.empty((len(table), 1), np.float32)
    # In slices, so that a vocabulary of 250,000 is never copied whole as floats.
    for part in (slice(first, first + 4096) for first in range(0, len(table), 4096)):
        rows[part], scales[part] = _to_int8(table[part])
    marks = {"marks": encoder.marks.weight.detach().numpy()} if encoder.marks else {}
    save_file({"rows": rows, "scales": scales, **marks}, folder / graph.EMBEDDINGS)


def _trace(encoder: Encoder) -> onnx.ModelProto:
    buffer = io.BytesIO()
    lengths = {"embedded": min(11, encoder.limit)} | ({"question": 7} if encoder.reads_apart else {})
    width = encoder.embedding.embedding_dim
    table = encoder.embedding.weight
    try:
        # The exporter would copy the table, though the graph never reads it.
        encoder.embedding.weight = nn.Parameter(table[:1], requires_grad=False)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            torch.onnx.export(
                _OneWindow(encoder).eval(),
                tuple(torch.zeros(1, length, width, requires_grad=True) for length in lengths.values()),
                buffer,  # type: ignore[arg-type]
                dynamo=False,
                opset_version=17,
                input_names=list(lengths),
                output_names=["tokens", "utterance"],
                dynamic_axes={name: {1: f"{name}_length"} for name in (*lengths, "tokens")},
            )
    except (RuntimeError, TypeError, ValueError) as error:
        reason = str(error).partition("\n")[0]
        raise ModelError(
            f"This encoder cannot be saved as ONNX ({reason}). Choose a BERT-like one."
        ) from error
    finally:
        encoder.embedding.weight = table
    return onnx.load_from_string(buffer.getvalue())


def _to_int8(values: Floats) -> tuple[Ints, Floats]:
    """Symmetric, with a scale for each run along the last axis."""
    scales = np.maximum(np.abs(values).max(axis=-1, keepdims=True), 1e-12) / 127
    return np.rint(values / scales).astype(np.int8), scales.astype(np.float32)


def _quantise(model: onnx.ModelProto) -> None:
    """Turn each weight matrix into int8 blocks, for onnxruntime's MatMulNBits.

    That kernel also scales its input block by block. Dynamic quantisation has one scale for the whole
    input, which the outlying features of BERT-like models use up; its error is four times as large.
    """
    weights = {tensor.name: tensor for tensor in model.graph.initializer}
    packed: set[str] = set()
    for node in model.graph.node:
        tensor = weights.get(node.input[1]) if node.op_type == "MatMul" else None
        if tensor is None or len(tensor.dims) != 2:
            continue
        inputs, outputs = tensor.dims
        block = next((size for size in (128, 64, 32) if inputs % size == 0), None)
        if block is None:
            continue
        names = [f"{tensor.name}.int8", f"{tensor.name}.scales"]
        if tensor.name not in packed:
            packed.add(tensor.name)
            values, scales = _to_int8(numpy_helper.to_array(tensor).T.reshape(outputs, -1, block))
            arrays = (values.view(np.uint8) ^ 128, scales[..., 0])
            model.graph.initializer.extend(map(numpy_helper.from_array, arrays, names))
        layout = {"K": inputs, "N": outputs, "bits": 8, "block_size": block, "accuracy_level": 4}
        node.CopyFrom(
            helper.make_node(
                "MatMulNBits",
                [node.input[0], *names],
                node.output,
                node.name,
                None,
                "com.microsoft",
                None,
                **layout,
            )
        )
    used = {name for node in model.graph.node for name in node.input}
    for index in reversed(range(len(model.graph.initializer))):
        if model.graph.initializer[index].name not in used:
            del model.graph.initializer[index]
    model.opset_import.append(helper.make_opsetid("com.microsoft", 1))
