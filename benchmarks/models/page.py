"""The tables of docs/benchmarks.md. Each stands between two comments that name it; the prose stays."""

import math
import re
from pathlib import Path
from statistics import fmean

from cases import BILINGUAL, GROUPS, QUICK, ROUNDED, SIDE_BY_SIDE, SNIPS, THOROUGH

PAGE = Path(__file__).parents[2] / "docs" / "benchmarks.md"
SCORES = {"Intent": "intent_accuracy", "Slot F1": "slot_f1", "Frame": "frame_accuracy"}
COST = {"Seconds": "seconds", "Peak MB": "megabytes", "Cores": "cores"}
SIZE = {"Latency ms": "latency_ms", "Size MB": "size_bytes"}
FORMATS = {
    "seconds": "{:,.0f}".format,
    "megabytes": "{:,.0f}".format,
    "cores": "{:.0f}".format,
    "latency_ms": "{:.1f}".format,
    "size_bytes": lambda size: f"{size / 1e6:.0f}",
    "calibration_error": "{:.3f}".format,
}
COLUMNS = {
    "small": {**SCORES, "Calibration error": "calibration_error", **COST},
    "thorough": {**SCORES, **COST},
    "multi": {**SCORES, "Intent micro F1": "intent_micro_f1", "Precision at 1": "precision_at_1", **COST},
    "scope": {
        **SCORES,
        "In scope": "in_scope_accuracy",
        "Out-of-scope recall": "out_of_scope_recall",
        "Precision": "answer_precision",
        "Coverage": "coverage",
    },
    "reading": {
        "Exact match": "exact_match",
        "Token F1": "token_f1",
        "Start": "start_accuracy",
        "Exact match, questions shuffled": "shuffled_exact_match",
        **COST,
    },
    "scratch": {**SCORES, **SIZE, **COST},
    "chinese": {**SCORES, **SIZE, **COST},
}


def table(header, rows):
    lines = [header, ["---"] * len(header), *rows]
    return "".join(f"| {' | '.join(line)} |\n" for line in lines) if rows else "Not measured.\n"


def cell(result, key):
    return FORMATS.get(key, lambda share: f"{100 * share:.1f}")(result[key]) if key in result else ""


def mean(results, case):
    """Over the seeds that have been run; empty if none has."""
    runs = [results[key] for seed in range(case.seeds) if (key := f"{case.name} #{seed}") in results]
    numbers = [key for key, value in runs[0].items() if not isinstance(value, str)] if runs else []
    return {key: fmean(run[key] for run in runs) for key in numbers} | ({"seeds": len(runs)} if runs else {})


def group(results, name):
    columns, rows = COLUMNS[name], []
    for case in GROUPS[name]:
        if result := mean(results, case):
            title = f"`{case.name}`" + (f", {result['seeds']} seeds" if result["seeds"] > 1 else "")
            cells = {key: cell(result, key) for key in columns.values()}
            if case == BILINGUAL:
                cells["frame_accuracy"] += f" (Chinese: {cell(result, 'second_frame_accuracy')})"
            rows.append([title, *cells.values()])
    return table(["Trained on", *columns], rows)


def peers(results):
    rows = [
        [f"`{case.name}`", title, *(cell(result, key) for key in SCORES.values())]
        for case in GROUPS["small"]
        for peer, title in (("diet", "Rasa DIET"), ("crf", "TF-IDF and CRF"))
        if (result := results.get(f"{peer} {case.name}"))
    ]
    return table(["Trained on", "Peer", *SCORES], rows)


def speed(results, bench):
    rows = []

    def compare(what, peer, ours, theirs, unit, *, more_is_better=False):
        ratio = ours / theirs if more_is_better else theirs / ours
        figures = (
            f"{value:,.0f} {unit}" if value >= 20 else f"{value:.2f} {unit}" for value in (ours, theirs)
        )
        rows.append([what, peer, *figures, f"{ratio:.1f}"])

    for case in SIDE_BY_SIDE:
        if (ours := mean(results, case)) and (diet := results.get(f"diet {case.name}")):
            compare(f"Training on `{case.name}`", "DIET", ours["seconds"], diet["seconds"], "s")
            compare("Its peak memory", "DIET", ours["megabytes"], diet["megabytes"], "MB")
    for case in THOROUGH:
        if (ours := mean(results, case)) and (joint := results.get("jointbert")):
            steps = joint["epochs"] * math.ceil(
                len(bench.file(case.train).read_bytes().splitlines()) / joint["batch"]
            )
            theirs = steps * joint["step_seconds"]
            compare(f"Training on `{case.name}`", "JointBERT, extrapolated", ours["seconds"], theirs, "s")
    if (ours := results.get("click")) and (crf := results.get(f"crf {QUICK.train}")):
        compare("Quick training in an open project", "TF-IDF and CRF", ours["seconds"], crf["seconds"], "s")
    if (ours := results.get("prediction")) and (diet := results.get("diet prediction")):
        compare("One prediction, median", "DIET", ours["latency_ms"], diet["latency_ms"], "ms")
        compare("Start, load and predict once", "DIET", ours["first_seconds"], diet["first_seconds"], "s")
        compare(
            "`slotsmith predict`, 100,000 lines",
            "DIET",
            ours["rate"],
            diet["rate"],
            "/s",
            more_is_better=True,
        )
        for count in (10_000, 100_000):
            rows.append(
                [f"Its peak memory on {count:,} lines", "", f"{ours[f'megabytes_{count}']:.0f} MB", "", ""]
            )
    return table(["Measure", "Peer", "Slotsmith", "Peer's", "Times better"], rows)


def int8(results):
    rows = [
        [f"`{name}`", f"`{train}`", cell(result, "float"), cell(result, "int8"), cell(result, "changed")]
        for name, (train, _) in ROUNDED.items()
        if (result := results.get(f"int8 {name}"))
    ]
    return table(["Encoder", "Trained on", "Frame, floats", "Frame, int8", "Answers that differ"], rows)


def matmul(results):
    rows = [
        [
            f"`{case.name}`",
            *(f"{result[key]:.0f}" for key in ("used", "peak", "cores")),
            cell(result, "share"),
        ]
        for case in (SNIPS, THOROUGH[1])
        if (result := results.get(f"matmul {case.name}"))
    ]
    return table(["Trained on", "GFLOP/s in training", "GFLOP/s at best", "Cores", "Share"], rows)


def write(results, bench):
    tables = {name: group(results, name) for name in GROUPS}
    tables |= {"peers": peers(results), "speed": speed(results, bench)}
    tables |= {"int8": int8(results), "matmul": matmul(results)}
    marked = re.compile(r"(<!-- (\w+) -->\n).*?(<!-- end -->)", re.DOTALL)
    text = marked.sub(lambda found: found[1] + tables[found[2]] + found[3], PAGE.read_text("utf-8"))
    PAGE.write_text(text, "utf-8")
