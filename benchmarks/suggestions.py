"""What suggestions save, with a simulated labeller that answers from a corpus.

python benchmarks/suggestions.py CORPORA [actions queue clusters mistakes] [--dev] [--encoder NAME]

CORPORA holds snips, massive_en and clinc150 as JSON Lines. --dev measures on their dev sets, for tuning.
"""

import argparse
import random
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import fmean

import numpy as np

import slotsmith
from slotsmith import Utterance
from slotsmith.assist.candidate import Candidate
from slotsmith.assist.checks.finding import Subject
from slotsmith.assist.checks.table import run_checks
from slotsmith.assist.clusters import Grouping
from slotsmith.assist.learner import Encoder, Learner
from slotsmith.assist.lexical import LEXICAL_ENCODER
from slotsmith.assist.queue import Ranker
from slotsmith.assist.source import open_encoder, pick_encoder, read_ahead
from slotsmith.assist.suggester import Proposer, Suggester
from slotsmith.cancel import CancelToken
from slotsmith.evaluation.scores import frame_right, spans
from slotsmith.training.split import falls_in_test, hold_out
from slotsmith_storage.assisting import POOL

SEEDS = (0, 1, 2)
GO = CancelToken()


@dataclass(frozen=True)
class Bench:
    corpora: Path
    dev: bool
    source: str
    # How many rows are labelled from one ranking. The window ranks after each, which is slow to simulate.
    batch: int

    def load(self, *names: str) -> tuple[Encoder, list[list[Utterance]]]:
        parts = [slotsmith.read(self.corpora / f"{name}.jsonl") for name in names]
        parts = [[replace(row, split=None) for row in part] for part in parts]
        info = pick_encoder(self.source, [row.text for row in parts[0][:500]])
        return open_encoder(info, GO, bool) if info else LEXICAL_ENCODER, parts


def read(encoder: Encoder, rows: Sequence[Utterance]) -> None:
    read_ahead(encoder, (row.text for row in rows), GO, bool)


def label(encoder: Encoder, rows: Sequence[Utterance], batch: int) -> Iterator[tuple[Utterance, Proposer]]:
    """Each row in the order of the default queue, with what had been learnt when it was served."""
    pool = {i: Candidate(i, row.text, 1, falls_in_test(row.text)) for i, row in enumerate(rows)}
    suggester, ranker = Suggester(encoder), Ranker(encoder)
    done: list[Utterance] = []
    while pool:
        proposer = suggester.learn(hold_out(done).train, (), GO)
        share = fmean(row.test for row in pool.values())
        ranked = ranker.rank([*pool.values()], proposer, "informative", len(done), share, GO)
        for place in ranked[: min(batch, max(1, len(done) // 5))]:
            del pool[place]
            done.append(rows[place])
            yield rows[place], proposer


def actions(gold: Utterance, proposed: Utterance) -> int:
    """1 to set an intent, 2 to add or fix a slot, 1 to remove one, 1 to confirm."""
    wanted, offered = spans(gold.slots or ()), spans(proposed.slots or ())
    missing = wanted - offered
    # A wrong slot that overlaps a missing one is fixed, not removed.
    stray = [s for s in offered - wanted if not any(s[0] < end and start < s[1] for start, end, _ in missing)]
    intents = 0 if set(gold.intents or ()) == set(proposed.intents or ()) else max(len(gold.intents or ()), 1)
    return intents + 2 * len(missing) + len(stray) + 1


def measure_actions(bench: Bench) -> None:
    encoder, (corpus,) = bench.load("snips/dev" if bench.dev else "snips/train")
    ratios = []
    for seed in SEEDS:
        read(encoder, rows := random.Random(seed).sample(corpus, 500))
        alone = sum(actions(row, Utterance(row.text)) for row in rows)
        served = label(encoder, rows, bench.batch)
        helped = sum(actions(row, proposer.suggest(row.text).labels) for row, proposer in served)
        ratios.append(alone / helped)
        print(f"  seed {seed}: {helped:,} actions against {alone:,}", flush=True)
    print(f"Actions to label 500 rows of snips: {fmean(ratios):.2f} times fewer")


def measure_queue(bench: Bench) -> None:
    """Both sets of labels train the quick model. The queue's test rows are labelled too, but not counted."""
    encoder, (corpus, test) = bench.load("massive_en/train", f"massive_en/{'dev' if bench.dev else 'test'}")
    read(encoder, [*corpus, *test])
    sizes = (450, 500, 550, 600, 650, 700, 750)

    def accuracy(learner: Learner, rows: Sequence[Utterance]) -> float:
        model = learner.fit(rows, GO)
        return fmean(bool(frame_right(row, model.predict(row.text))) for row in test)

    goals, curves = [], []
    for seed in SEEDS:
        rows = random.Random(seed).sample(corpus, POOL)
        # Draws of 1,000 differ by a point or two, so each seed takes the mean of three.
        free = [row for row in rows if not falls_in_test(row.text)]
        goals.append(fmean(accuracy(Learner(encoder), free[at : at + 1000]) for at in (0, 1000, 2000)))
        served = (row for row, _ in label(encoder, rows, bench.batch) if not falls_in_test(row.text))
        chosen, learner = [next(served) for _ in range(sizes[-1])], Learner(encoder)
        curves.append([accuracy(learner, chosen[:size]) for size in sizes])
        print(f"  seed {seed}: random {goals[-1]:.1%}, queue {np.round(curves[-1], 3)}", flush=True)
    goal, curve = fmean(goals), np.mean(curves, axis=0)
    print("  mean: " + ", ".join(f"{size}: {score:.1%}" for size, score in zip(sizes, curve, strict=True)))
    needed = next(
        (size for size, score in zip(sizes, curve, strict=True) if score >= goal), f"over {sizes[-1]}"
    )
    print(f"Training labels that match 1,000 random ones ({goal:.1%} of frames) on massive_en: {needed}")


def measure_clusters(bench: Bench) -> None:
    """The number of intents is not given. Out-of-scope rows count as one more."""
    from sklearn.metrics import normalized_mutual_info_score

    encoder, (corpus,) = bench.load("clinc150/dev" if bench.dev else "clinc150/train")
    read(encoder, corpus)
    scores = []
    for seed in SEEDS:
        rows, started = random.Random(seed).sample(corpus, len(corpus)), time.process_time()
        grouping = Grouping(encoder, [row.text for row in rows], GO)
        clusters = grouping.cut(grouping.natural_count)
        seconds = time.process_time() - started
        pairs = [(str(rows[i].intents), n) for n, cluster in enumerate(clusters) for i in cluster.members]
        scores.append(normalized_mutual_info_score(*zip(*pairs, strict=True)))
        print(
            f"  seed {seed}: {len(clusters)} clusters in {seconds:.1f} s of CPU, {scores[-1]:.3f}", flush=True
        )
    print(f"Clusters of {len(corpus):,} rows of clinc150 against its intents: NMI {fmean(scores):.3f}")


def measure_mistakes(bench: Bench) -> None:
    """The top findings are those of all checks together."""
    encoder, (corpus,) = bench.load("snips/dev" if bench.dev else "snips/train-490")
    corpus = random.Random(0).sample(corpus, 490)
    read(encoder, corpus)
    names = sorted({row.intents or () for row in corpus})
    shares = []
    for seed in SEEDS:
        chance = random.Random(seed)
        changed = set(chance.sample(range(len(corpus)), round(0.05 * len(corpus))))
        rows = [replace(row, split="test" if falls_in_test(row.text) else "train") for row in corpus]
        for place in sorted(changed):
            wrong = chance.choice([name for name in names if name != rows[place].intents])
            rows[place] = replace(rows[place], intents=wrong)
        *_, findings = run_checks(Subject(rows, encoder, GO))
        top = {f.rows[0] for f in findings[: 2 * len(changed)] if f.kind == "suspect-label"}
        shares.append(len(top & changed) / len(changed))
        print(f"  seed {seed}: {len(top & changed)} of {len(changed)}; {len(findings)} findings", flush=True)
    print(f"Changed intents among twice as many top findings: {fmean(shares):.1%}")


def main() -> None:
    measures = {
        "actions": measure_actions,
        "queue": measure_queue,
        "clusters": measure_clusters,
        "mistakes": measure_mistakes,
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("measures", nargs="*", help=", ".join(measures))
    parser.add_argument("--dev", action="store_true")
    parser.add_argument("--encoder", default="auto")
    parser.add_argument("--batch", type=int, default=10, help="rows labelled between two fits")
    args = parser.parse_args()
    for name in args.measures or measures:
        started = time.process_time()
        measures[name](Bench(args.corpora, args.dev, args.encoder, args.batch))
        print(f"  ({time.process_time() - started:.0f} s of CPU)", flush=True)


if __name__ == "__main__":
    main()
