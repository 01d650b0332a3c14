"""Running Slotsmith and its peers, and taking their scores, time and memory."""

import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from itertools import cycle, islice
from pathlib import Path

import asked
from cases import BILINGUAL, Case

import slotsmith
from slotsmith import PredictedSlot, Prediction
from slotsmith.evaluation.scores import score

SLOTSMITH = [sys.executable, "-m", "slotsmith_cli"]
DIET = Path(__file__).with_name("peers") / "diet.py"
KEPT = [
    "intent_accuracy",
    "slot_f1",
    "frame_accuracy",
    "intent_micro_f1",
    "precision_at_1",
    "precision_at_3",
    "precision_at_5",
    "in_scope_accuracy",
    "out_of_scope_recall",
    "calibration_error",
    "answer_precision",
    "coverage",
    "exact_match",
    "token_f1",
    "start_accuracy",
    "encoder",
    "composed",
    "latency_ms",
    "size_bytes",
    "left_out",
]


def cores():
    return len(os.sched_getaffinity(0))


def timed(command):
    """A command's output, wall seconds and peak megabytes."""
    with tempfile.TemporaryFile() as errors, tempfile.TemporaryFile() as output:
        started = time.perf_counter()
        process = subprocess.Popen(command, stdout=output, stderr=errors)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
        if status:
            errors.seek(0)
            sys.exit(f"{command} failed:\n{errors.read().decode()[-3000:]}")
        output.seek(0)
        return output.read(), seconds, usage.ru_maxrss / 1024


@dataclass(frozen=True)
class Bench:
    corpora: Path
    work: Path  # the trained models stay here, for the timings of prediction

    def file(self, name):
        if name.startswith("asked/"):
            return asked.write(self.corpora, name, self.work / f"{name}.jsonl")
        return self.corpora / f"{name}.jsonl"

    def folder(self, kind, case):
        folder = self.work / kind / case.name.replace("/", "_").replace(" ", "_")
        folder.mkdir(parents=True, exist_ok=True)
        return folder

    def slotsmith(self, case: Case, seed):
        data, model = self.work / "train.jsonl", self.folder("slotsmith", case)
        data.write_bytes(b"".join(self.file(name).read_bytes() for name in case.train.split(" + ")))
        flags = [*case.flags.split(), "--seed", str(seed), "--out", model, "--json"]
        output, seconds, megabytes = timed(
            [*SLOTSMITH, "train", data, "--test", self.file(case.test_file), *flags]
        )
        report = json.loads(output)
        result = {key: report[key] for key in KEPT if report.get(key) is not None}
        if case == BILINGUAL:
            output, _, _ = timed([*SLOTSMITH, "evaluate", model, self.file("massive_zh/test"), "--json"])
            result["second_frame_accuracy"] = json.loads(output)["frame_accuracy"]
        if case.train.startswith("asked/"):
            shuffled = self.file(case.test_file.replace("test", "shuffled"))
            output, _, _ = timed([*SLOTSMITH, "evaluate", model, shuffled, "--json"])
            result["shuffled_exact_match"] = json.loads(output)["exact_match"]
        return {**result, "seconds": seconds, "megabytes": megabytes, "cores": cores()}

    def diet(self, case, python):
        shutil.rmtree(self.folder("diet", case))  # Rasa would answer from its cache
        folder, language = self.folder("diet", case), "zh" if "_zh" in case.train else "en"
        _, seconds, megabytes = timed([python, DIET, "train", self.file(case.train), folder, language])
        return {**self.diet_prediction(case, python), "seconds": seconds, "megabytes": megabytes}

    def diet_prediction(self, case, python):
        """With the model that `diet` left for this case."""
        folder = self.folder("diet", case)
        timed([python, DIET, "predict", self.file(case.test_file), folder])
        answers = json.loads((folder / "answers.json").read_bytes())
        return {**self._score(case, answers.pop("predictions")), **answers, "cores": cores()}

    def crf(self, case):
        from peers import crf

        rows = (slotsmith.read(self.file(name)) for name in (case.train, case.test_file))
        seconds, predictions = crf.run(*rows, self.folder("crf", case))
        return {**self._score(case, predictions), "seconds": seconds}

    def prediction(self, case):
        """With the model that `slotsmith` left for this case."""
        folder, texts = (
            self.folder("slotsmith", case),
            [r.text for r in slotsmith.read(self.file(case.test_file))],
        )
        code = "import slotsmith, sys; slotsmith.load(sys.argv[1]).predict('play some jazz')"
        first = statistics.median(timed([sys.executable, "-c", code, folder])[1] for _ in range(5))
        model, times = slotsmith.load(folder), []
        for text in texts:
            before = time.perf_counter()
            model.predict(text)
            times.append(time.perf_counter() - before)
        result = {"first_seconds": first, "latency_ms": 1000 * statistics.median(times)}
        for count in (10_000, 100_000):
            lines = self.work / "lines.txt"
            # The texts that DIET is timed on. Nothing caches an answer.
            lines.write_text("".join(f"{text}\n" for text in islice(cycle(texts), count)), "utf-8")
            _, seconds, result[f"megabytes_{count}"] = timed([*SLOTSMITH, "predict", folder, lines])
        return {**result, "rate": count / seconds}

    def click(self, case):
        """Quick training in an open project, the second time, until the run is recorded."""
        from slotsmith.formats import Reading
        from slotsmith.training.settings import Settings
        from slotsmith_storage.importing import Import
        from slotsmith_storage.project import Project
        from slotsmith_storage.training import train_project

        with (
            tempfile.TemporaryDirectory() as scratch,
            Project.create(Path(scratch, "p.slotsmith")) as project,
        ):
            Import([Reading(self.file(case.train))]).into(project)
            times = []
            for _ in range(4):
                started = time.perf_counter()
                list(train_project(project, Settings(effort="quick"), everything=True))
                times.append(time.perf_counter() - started)
        return {"seconds": statistics.median(times[1:])}

    def _score(self, case, predictions):
        gold = slotsmith.read(self.file(case.test_file))
        found = [
            Prediction(
                row.text,
                tuple(intents),
                tuple(PredictedSlot(*s, text="", confidence=1) for s in slots),
                1,
                {},
            )
            for row, (intents, slots) in zip(gold, predictions, strict=True)
        ]
        return score(gold, found).to_dict()
