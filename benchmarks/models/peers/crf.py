"""TF-IDF and logistic regression for the intent, then one lexical CRF for each intent's slots."""

import time
from collections import defaultdict

import pycrfsuite
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline, make_union

from slotsmith.text.tags import runs, to_tags
from slotsmith.text.units import units
from slotsmith.training.labels import Labels


def words(text):
    return [text[start:end].lower() for start, end in units(text)]


def features(text):
    padded = ["^", "^", *words(text), "$", "$"]
    return [
        [
            *(f"{offset}={padded[at + offset]}" for offset in range(-2, 3)),
            f"before={padded[at - 1]} {padded[at]}",
            f"after={padded[at]} {padded[at + 1]}",
            f"start={padded[at][:3]}",
            f"end={padded[at][-3:]}",
            f"digits={padded[at].isdigit()}",
        ]
        for at in range(2, len(padded) - 2)
    ]


def run(train, test, folder):
    """The seconds that training took, and [intents, slots] for each test row."""
    started = time.perf_counter()
    vectors = make_union(
        TfidfVectorizer(tokenizer=words, token_pattern=None, ngram_range=(1, 2), sublinear_tf=True),
        TfidfVectorizer(analyzer="char_wb", ngram_range=(2, 4), sublinear_tf=True),
    )
    names = ["\n".join(row.intents) for row in train]
    classifier = make_pipeline(vectors, LogisticRegression(C=20, max_iter=200))
    classifier.fit([row.text for row in train], names)
    kinds = Labels.of(train).kinds
    trainers = defaultdict(
        lambda: pycrfsuite.Trainer(params={"c1": 0.05, "c2": 0.05, "max_iterations": 100}, verbose=False)
    )
    for row, name in zip(train, names, strict=True):
        tags = to_tags(units(row.text), row.slots, kinds).clip(0)
        trainers[name].append(features(row.text), list(map(str, tags)))
    taggers = {}
    for number, (name, trainer) in enumerate(trainers.items()):
        trainer.train(str(folder / f"{number}.crf"))
        taggers[name] = pycrfsuite.Tagger()
        taggers[name].open(str(folder / f"{number}.crf"))
    seconds = time.perf_counter() - started

    labels, predictions = [label for label, _ in kinds], []
    for row, name in zip(test, classifier.predict([row.text for row in test]), strict=True):
        spans, tags = units(row.text), list(map(int, taggers[name].tag(features(row.text))))
        slots = [[spans[first][0], spans[after - 1][1], labels[kind]] for first, after, kind in runs(tags)]
        predictions.append([name.split("\n"), slots])
    return seconds, predictions
