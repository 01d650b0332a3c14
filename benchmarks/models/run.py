"""Train Slotsmith and its peers side by side, and write the tables in docs/benchmarks.md.

python benchmarks/models/run.py CORPORA [PART ...] [--rasa-python PYTHON] [--resume]

Parts that are not named keep their figures from results.json. "page" only rewrites the tables.
"""

import argparse
import json
import tempfile
from functools import partial
from pathlib import Path

import page
from cases import BILINGUAL, GROUPS, QUICK, ROUNDED, SIDE_BY_SIDE, SNIPS, THOROUGH
from measure import Bench

RESULTS = Path(__file__).with_name("results.json")
# Those that work in this process come last, since a child's peak memory starts at its parent's.
PARTS = [*GROUPS, "diet", "prediction", "crf", "int8", "matmul", "jointbert"]


def jobs(part, bench, rasa_python, seeds):
    """Each measurement of a part, as its key in results.json and a function that takes it."""
    if part in GROUPS:
        for case in GROUPS[part]:
            for seed in range(min(case.seeds, seeds)):
                yield f"{case.name} #{seed}", partial(bench.slotsmith, case, seed)
    elif part == "prediction":
        yield "prediction", partial(bench.prediction, SNIPS)
        if rasa_python:
            yield "diet prediction", partial(bench.diet_prediction, SNIPS, rasa_python)
        yield "click", partial(bench.click, QUICK)
    elif part == "int8":
        import inside

        for encoder, (train, steps) in ROUNDED.items():
            yield f"int8 {encoder}", partial(inside.int8_cost, bench, train, encoder, steps)
    elif part == "matmul":
        import inside

        for case, effort in ((SNIPS, "standard"), (THOROUGH[1], "thorough")):
            yield f"matmul {case.name}", partial(inside.matmul_share, bench, case.train, effort)
    elif part == "crf":
        for case in GROUPS["small"]:
            if case not in (BILINGUAL, QUICK):
                yield f"crf {case.name}", partial(bench.crf, case)
    elif part == "jointbert":
        from peers import jointbert

        yield "jointbert", jointbert.measure
    elif part == "diet":
        for case in SIDE_BY_SIDE:
            yield f"diet {case.name}", partial(bench.diet, case, rasa_python)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("corpora", type=Path)
    parser.add_argument(
        "parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)} or page; all by default"
    )
    parser.add_argument("--rasa-python", help="the Python of a venv with rasa==3.6.21 and jieba")
    parser.add_argument("--seeds", type=int, default=3, help="the most seeds for one case")
    parser.add_argument("--resume", action="store_true", help="skip what results.json already has")
    parser.add_argument("--work", type=Path, default=Path(tempfile.gettempdir(), "slotsmith-benchmark"))
    arguments = parser.parse_args()
    parts = arguments.parts or PARTS
    if unknown := set(parts) - {*PARTS, "page"}:
        parser.error(f"unknown part: {', '.join(unknown)}")
    if "diet" in parts and not arguments.rasa_python:
        parser.error("diet needs --rasa-python")

    results = json.loads(RESULTS.read_bytes()) if RESULTS.exists() else {}
    bench = Bench(arguments.corpora.resolve(), arguments.work.resolve())
    for part in filter(parts.__contains__, PARTS):
        for key, measure in jobs(part, bench, arguments.rasa_python, arguments.seeds):
            if not (arguments.resume and key in results):
                results[key] = {k: round(v, 4) if isinstance(v, float) else v for k, v in measure().items()}
                print(key, results[key], flush=True)
                lines = (f" {json.dumps(k)}: {json.dumps(results[k])}" for k in sorted(results))
                RESULTS.write_text("{\n" + ",\n".join(lines) + "\n}\n")
    page.write(results, bench)


if __name__ == "__main__":
    main()
