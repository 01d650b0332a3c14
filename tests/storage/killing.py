"""Killing a process in the middle of its work, and checking the project that it leaves.

A scenario is a fixed list of steps. It is run once undisturbed, noting the project's state after each step
and how long each took. Then a forked child runs it, confirms each step through a pipe, and gets SIGKILL at
a random moment of a random step. The project must be as it was before that step, or after it.
"""

import os
import random
import shutil
import signal
import sqlite3
import time
import traceback
from collections import Counter
from contextlib import closing
from dataclasses import replace

import slotsmith
from slotsmith import Slot, Utterance
from slotsmith.formats import write_utterances
from slotsmith.training.settings import Settings
from slotsmith_storage import backups, edits, label_edits
from slotsmith_storage.project import Project
from slotsmith_storage.restoring import restore
from slotsmith_storage.shipping import ship_project
from slotsmith_storage.training import RunStarted, train_project
from tests import tiny
from tests.storage.filling import check_counts, importing
from tests.versions.fixtures import SMALL, project_file

NAME = "bot.slotsmith"


def numbered(start, stop, intent):
    return [Utterance(f"row {n}", (intent,), (Slot(4, 5, "digit"),)) for n in range(start, stop)]


class Scenario:
    """`steps` is a generator that yields after each step."""

    def __init__(self, rows):
        self.rows = rows

    def prepare(self, path):
        importing(*numbered(0, self.rows, "a")).create(path)

    def state(self, project):
        rows = [(r.id, r.utterance, r.how, r.occurrences, r.marked, r.conflict) for r in project.stream()]
        return rows, project.labels(), project.counts()

    def check(self, project, confirmed):
        """What else must hold once `confirmed` steps are done and the next was killed."""


class Labelling(Scenario):
    def prepare(self, path):
        importing(*numbered(0, 50, "a")).create(path)

    def steps(self, path):
        with Project.open(path) as project:
            for number in range(1, 21):
                yield project.apply(edits.SetLabels(number, [f"intent {number % 7}"], [Slot(0, 3, "word")]))
                if number % 5 == 0:
                    yield project.undo()


class Importing(Scenario):
    def __init__(self, rows):
        super().__init__(rows)
        self.job = numbered(rows - 50, 3 * rows, "b")

    def steps(self, path):
        with Project.open(path) as project:
            yield importing(*self.job).into(project)


class BulkEditing(Scenario):
    def steps(self, path):
        ids = range(1, self.rows + 1)
        with Project.open(path) as project:
            # So small a cache that half-done edits reach the file, as those of a large project do.
            with project.database.exclusive() as connection:
                connection.exec_driver_sql("PRAGMA cache_size = 8")
            yield project.apply(edits.SetIntents(ids[::2], ["b"]))
            yield project.apply(label_edits.RenameLabel("slot", "digit", "number"))
            yield project.apply(label_edits.MergeLabel("intent", "a", "b"))
            yield project.undo()
            yield project.apply(edits.DeleteRows(ids[::3]))
            yield project.undo()


class Migrating(Scenario):
    def prepare(self, path):
        shutil.copyfile(project_file(1), path)
        with closing(sqlite3.connect(path)) as connection, connection:
            rows = [(n, f"row {n}", f"row {n}", "why?") for n in range(self.rows)]
            connection.executemany(
                "INSERT INTO utterances (hash, folded, text, question) VALUES (?,?,?,?)", rows
            )
            connection.execute("UPDATE totals SET rows = rows + ? WHERE name = 'unlabelled'", (self.rows,))

    def steps(self, path):
        with Project.open(path) as project:
            yield project

    def check(self, project, confirmed):
        assert project.find("row 1", "why?")
        assert {backup.utterances for backup in backups.listed(project.path)} == {project.counts().total}


class Restoring(Scenario):
    def prepare(self, path):
        super().prepare(path)
        with Project.open(path) as project:
            backups.save(project)
            project.apply(edits.SetIntents(range(1, self.rows, 2), ["b"]))
            self.latest = project.revision

    def steps(self, path):
        with Project.open(path) as project:
            yield backups.keep(project.database, "rolling")
        yield restore(path, backups.listed(path)[-1].path)

    def check(self, project, confirmed):
        saved = backups.listed(project.path)
        assert len(saved) == len(list(backups.folder_of(project.path).glob("*Z-*")))
        for backup in saved:
            backups.verify(backup.path, backup.path)
        if project.revision != self.latest:
            assert (saved[0].reason, saved[0].revision) == ("restore", self.latest)


class Training(Scenario):
    """Also ships and exports, each over an earlier one."""

    settings = Settings(SMALL["encoder"], advanced={**SMALL["advanced"], "steps": "10"})

    def prepare(self, path):
        importing(*tiny.utterances()).create(path)
        list(self.steps(path))

    def steps(self, path):
        with Project.open(path) as project:
            events = train_project(project, replace(self.settings, seed=len(project.runs.all())))
            assert isinstance(next(events), RunStarted)
            yield
            for event in events:
                if getattr(event, "stage", None) == "saving":
                    yield
            yield
            ship_project(project, path.with_name("shipped"))
            yield write_utterances(project.utterances(), path.with_name("rows.jsonl"))

    def check(self, project, confirmed):
        statuses = [run.status for run in reversed(project.runs.all())]
        allowed = [([], ["interrupted"]), (["interrupted"],), (["interrupted"], ["finished"])]
        assert statuses[1:] in (allowed[confirmed] if confirmed < 3 else (["finished"],)), statuses
        finished = [run for run in project.runs.all() if run.status == "finished"]
        assert project.runs.current() == finished[0]
        project.close()
        models = set(project.runs.folder.iterdir())
        assert models == {run.folder for run in finished}, models
        for folder in [*(run.folder for run in finished), project.path.with_name("shipped")]:
            assert slotsmith.load(folder).predict("fly to Oslo").intent_scores
        assert len(slotsmith.read(project.path.with_name("rows.jsonl"))) == len(tiny.utterances())


SCENARIOS = {
    "labelling": Labelling,
    "import": Importing,
    "bulk edits": BulkEditing,
    "migration": Migrating,
    "training": Training,
    "backup and restore": Restoring,
}


def trial(scenario, folder, kills, seed):
    """Raises AssertionError at the first loss. Returns how often each outcome came."""
    template, work = folder / "template", folder / "work"
    template.mkdir(parents=True)
    scenario.prepare(template / NAME)

    def fresh():
        shutil.rmtree(work, ignore_errors=True)
        return shutil.copytree(template, work) / NAME

    def state():
        with Project.open(work / NAME) as project:
            return scenario.state(project)

    fresh()
    states = [state(), *(state() for _ in scenario.steps(fresh()))]
    seconds = _run(scenario, fresh(), len(states), 0)
    chance, outcomes = random.Random(seed), Counter()
    while outcomes["kills"] < kills:
        step = chance.randrange(len(seconds))
        confirmed = len(_run(scenario, fresh(), step, chance.random() * seconds[step]))
        if confirmed == len(seconds):
            continue
        outcomes["kills"] += 1
        outcomes["mid-write"] += any(work.rglob("*-journal")) or any(work.rglob(".slotsmith-*"))
        for scratch in work.rglob(".slotsmith-*"):
            # One with no draft in it yet is left for a minute, as its writer may be just starting.
            if not (scratch / "new").exists():
                os.utime(scratch, (0, 0))
        with Project.open(work / NAME) as project:
            found = scenario.state(project)
            assert found in states[confirmed : confirmed + 2], f"killed after {confirmed} steps"
            outcomes["applied"] += found != states[confirmed]
            check_counts(project)
            scenario.check(project, confirmed)
        _check_tidy(work / NAME, len(found[0]))
    return outcomes


def _run(scenario, path, steps, delay):
    """Kill the child `delay` seconds after it has confirmed `steps`. Returns each confirmed step's time."""
    source, sink = os.pipe()
    if not (child := os.fork()):
        try:
            for _ in scenario.steps(path):
                os.write(sink, b".")
        except BaseException:
            traceback.print_exc()
            os._exit(1)
        os._exit(0)
    os.close(sink)
    seconds, last = [], time.monotonic()
    while len(seconds) < steps and os.read(source, 1):
        seconds.append(-last + (last := time.monotonic()))
    time.sleep(delay)
    os.kill(child, signal.SIGKILL)
    assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) in (0, -signal.SIGKILL)
    seconds += [0] * len(os.read(source, 4096))
    os.close(source)
    return seconds


def _check_tidy(path, rows):
    """After the project has been opened and closed."""
    with closing(sqlite3.connect(path)) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert connection.execute("SELECT count(*) FROM utterances").fetchall() == [(rows,)]
    litter = [*path.parent.rglob(".slotsmith-*"), *path.parent.rglob("*-journal")]
    assert not litter, litter
