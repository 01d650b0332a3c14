"""Peak memory of training and testing on documents of 1,500 tokens with 1,000 intents and no slots.

python benchmarks/long_texts.py CORPORA [--encoder NAME] [--steps N]
"""

import argparse
import json
import random
import resource
import subprocess
import sys
import tempfile
from pathlib import Path


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("--encoder", default="auto")
    parser.add_argument("--steps", default="10")
    parser.add_argument("--documents", type=int, default=100)
    arguments = parser.parse_args()
    lines = (arguments.corpora / "reuters" / "dev.jsonl").read_bytes().splitlines()
    words = [word for line in lines for word in json.loads(line)["text"].split() if word.isalpha()]
    chance = random.Random(0)
    with tempfile.TemporaryDirectory() as scratch:
        data = Path(scratch, "documents.jsonl")
        with data.open("w") as file:
            for number in range(arguments.documents):
                start = chance.randrange(len(words) - 1500)
                text = " ".join(words[start : start + chance.randint(1400, 1500)])
                intents = [f"tag {(number * 40 + offset) % 1000}" for offset in range(40)]
                print(json.dumps({"text": text, "intents": intents}), file=file)
        flags = ["--encoder", arguments.encoder, "--set", f"steps={arguments.steps}", "--json"]
        command = [sys.executable, "-m", "slotsmith_cli", "train", data, *flags]
        report = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
    megabytes = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024
    rows = f"{report['train_rows']} trained, {report['test_rows']} tested"
    print(f"{report['encoder']}: {rows}, {megabytes:,.0f} MB")


if __name__ == "__main__":
    main()
