"""Rasa's default NLU pipeline. Runs on Rasa's own Python 3.10, and imports nothing of Slotsmith.

python diet.py train TRAIN FOLDER LANGUAGE
python diet.py predict TEST FOLDER   (predictions and timings as JSON, in FOLDER/answers.json)
"""

import asyncio
import json
import os
import statistics
import sys
import time
from pathlib import Path

STARTED = time.perf_counter()
os.environ["RASA_TELEMETRY_ENABLED"] = "false"


def records(path):
    return [json.loads(line) for line in Path(path).read_bytes().splitlines()]


def train(data, folder, language):
    from rasa.model_training import train_nlu

    examples = [
        {
            "text": row["text"],
            "intent": "+".join(sorted(row["intents"])),
            "entities": [
                {
                    "start": s["start"],
                    "end": s["end"],
                    "entity": s["label"],
                    "value": row["text"][s["start"] : s["end"]],
                }
                for s in row["slots"]
            ],
        }
        for row in records(data)
    ]
    pipeline = [
        {"name": "JiebaTokenizer" if language == "zh" else "WhitespaceTokenizer"},
        {"name": "RegexFeaturizer"},
        {"name": "LexicalSyntacticFeaturizer"},
        {"name": "CountVectorsFeaturizer"},
        {"name": "CountVectorsFeaturizer", "analyzer": "char_wb", "min_ngram": 1, "max_ngram": 4},
        {"name": "DIETClassifier", "epochs": 100, "constrain_similarities": True, "random_seed": 1},
        {"name": "EntitySynonymMapper"},
    ]
    os.chdir(folder)  # Rasa keeps a cache in the working folder
    Path("nlu.json").write_text(json.dumps({"rasa_nlu_data": {"common_examples": examples}}))
    Path("config.yml").write_text(
        json.dumps({"recipe": "default.v1", "language": language, "pipeline": pipeline})
    )
    train_nlu("config.yml", "nlu.json", ".", fixed_model_name="model")


async def predict(data, folder):
    from rasa.core.agent import Agent

    agent = Agent.load(str(Path(folder, "model.tar.gz")))
    rows = records(data)
    await agent.parse_message(rows[0]["text"])
    first = time.perf_counter() - STARTED
    predictions, times = [], []
    for row in rows:
        before = time.perf_counter()
        answer = await agent.parse_message(row["text"])
        times.append(time.perf_counter() - before)
        slots = [[entity["start"], entity["end"], entity["entity"]] for entity in answer["entities"]]
        predictions.append([(answer["intent"]["name"] or "").split("+"), slots])
    timings = {
        "first_seconds": first,
        "latency_ms": 1000 * statistics.median(times),
        "rate": len(times) / sum(times),
    }
    Path(folder, "answers.json").write_text(json.dumps({"predictions": predictions, **timings}))


if __name__ == "__main__":
    if sys.argv[1] == "train":
        train(*sys.argv[2:])
    else:
        asyncio.run(predict(*sys.argv[2:]))
