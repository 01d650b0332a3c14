"""Measurements that look inside a run: what int8 costs, and how much of the time goes to multiplying."""

import shutil
import tempfile
import time
from contextlib import closing, nullcontext
from pathlib import Path
from statistics import fmean
from unittest import mock

import numpy as np
import torch
from measure import cores
from safetensors.numpy import save_file
from torch.utils.flop_counter import FlopCounterMode

import slotsmith
from slotsmith.encoders.export import export
from slotsmith.evaluation.scores import score
from slotsmith.inference.folder import MANIFEST, WEIGHTS
from slotsmith.inference.graph import EMBEDDINGS
from slotsmith.training.devices import has_bfloat16
from slotsmith.training.run import train
from slotsmith.training.settings import Settings
from slotsmith.training.split import Split


def int8_cost(bench, name, encoder, steps):
    """One model, saved both ways, on the dev set."""
    rows, dev = (slotsmith.read(bench.file(part)) for part in (name, f"{name.partition('/')[0]}/dev"))
    settings = Settings(encoder=encoder, advanced={"steps": str(steps)} if steps else {})
    with tempfile.TemporaryDirectory() as scratch:
        small, exact = Path(scratch, "int8"), Path(scratch, "float")

        def export_both(trained, aligner, folder):
            export(trained, aligner, folder)
            exact.mkdir()
            export(trained, aligner, exact, int8=False)
            table = trained.embedding.weight.detach().numpy()
            save_file({"rows": table, "scales": np.ones_like(table[:, :1])}, exact / EMBEDDINGS)

        with mock.patch("slotsmith.training.gradient.export", export_both):
            *_, finished = train(Split(rows, dev), settings, small)
        for file in (MANIFEST, WEIGHTS):
            shutil.copy(small / file, exact)
        floats = slotsmith.load(exact).predict_many(row.text for row in dev)
    pairs = zip(map(_frame, floats), map(_frame, finished.predictions), strict=True)
    return {
        "float": score(dev, floats).frame_accuracy,
        "int8": finished.summary.scores["frame_accuracy"],
        "changed": fmean(one != other for one, other in pairs),
    }


def _frame(prediction):
    return set(prediction.intents), [(slot.start, slot.end, slot.kind) for slot in prediction.slots]


def matmul_share(bench, name, effort):
    """100 steps with their validation, once counted and once timed, against one large product."""
    split = Split(slotsmith.read(bench.file(name))[:3000], ())
    settings = Settings(effort=effort, device="cpu", advanced={"steps": "100"})
    counter = FlopCounterMode(display=False)
    _training_seconds(split, settings, counter)
    used = counter.get_total_flops() / _training_seconds(split, settings, nullcontext()) / 1e9
    square = torch.randn(2048, 2048, dtype=torch.bfloat16 if has_bfloat16(torch.device("cpu")) else None)
    times = []
    for _ in range(20):
        started = time.perf_counter()
        torch.nn.functional.linear(square, square)
        times.append(time.perf_counter() - started)
    peak = 2 * 2048**3 / min(times) / 1e9
    return {"used": used, "peak": peak, "share": used / peak, "cores": cores()}


def _training_seconds(split, settings, watcher):
    with (
        tempfile.TemporaryDirectory() as scratch,
        closing(train(split, settings, Path(scratch, "m"))) as events,
    ):
        stages = (getattr(event, "stage", None) for event in events)
        next(stage for stage in stages if stage == "training")
        started = time.perf_counter()
        with watcher:
            next(stage for stage in stages if stage == "saving")
        return time.perf_counter() - started
