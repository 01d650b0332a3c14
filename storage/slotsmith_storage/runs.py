"""The record of a project's training runs, and their model folders."""

import json
import shutil
import time
import uuid
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from sqlalchemy import bindparam, delete, insert, select, update

from slotsmith.errors import ModelError
from slotsmith.training.events import Summary
from slotsmith.training.settings import Settings
from slotsmith.training.split import identity, text_hash
from slotsmith.utterance import Key, Prediction, Utterance, check_text
from slotsmith_storage.connecting import decoding
from slotsmith_storage.database import Database
from slotsmith_storage.errors import EditError
from slotsmith_storage.sessions import Session, is_alive
from slotsmith_storage.splitting import ProjectSplit
from slotsmith_storage.tables import header, results, runs

if TYPE_CHECKING:
    from slotsmith.evaluation.labels import Seen

Status = Literal["running", "finished", "stopped", "failed", "interrupted"]


@dataclass(frozen=True)
class Run:
    id: int
    name: str
    status: Status
    started_at: float
    settings: Settings
    # None until it has finished.
    summary: Summary | None
    error: str | None
    # May be missing. `Runs.model_folder` checks.
    folder: Path
    # The data has changed since if this is not `Project.fingerprint()`.
    fingerprint: str
    # Rows that stayed out for an unresolved conflict, and for another reason (see `Split.left_out`).
    conflicted: int
    left_out: int
    # Trained on every row, so it has no scores of its own. It shows those of run `scores_from`, the latest
    # tested one with the same settings, if there is one.
    everything: bool
    scores_from: int | None
    # Shared by the runs of one comparison.
    comparison: str | None


@dataclass(frozen=True, slots=True)
class Result:
    """A row as it was labelled when the run predicted it. The row may have changed or gone since."""

    row_id: int | None
    gold: Utterance
    predicted: Prediction
    pinned: bool
    # False for a pinned row that was not among the run's test rows, and that it may have trained on.
    tested: bool = True


class Runs:
    """`project.runs`. None of this is an edit, so undo leaves it alone."""

    def __init__(self, database: Database, session: Session) -> None:
        self._database = database
        self._session = session
        self.folder = database.path.with_suffix(".models")

    def all(self) -> list[Run]:
        """Newest first."""
        return self._select()

    def get(self, run_id: int) -> Run:
        if not (found := self._select(runs.c.id == run_id)):
            raise EditError(f"The project has no run {run_id}.")
        return found[0]

    def current(self) -> Run | None:
        return next(iter(self._select(runs.c.id.in_(select(header.c.current_run)))), None)

    def make_current(self, run_id: int) -> None:
        self.model_folder(run_id)
        with self._database.writing() as connection:
            connection.execute(update(header).values(current_run=run_id))

    def rename(self, run_id: int, name: str) -> None:
        check_text(name, "The run's name")
        with self._database.writing() as connection:
            connection.execute(update(runs).filter_by(id=run_id).values(name=name.strip()))

    def delete(self, run_id: int) -> None:
        """With its model. If it was current, the newest run that has a model becomes so."""
        run = self.get(run_id)
        if run.status == "running":
            raise EditError(f"“{run.name}” is still training. Stop it first.")
        usable = (r.id for r in self.all() if r.id != run_id and r.status == "finished" and r.folder.is_dir())
        successor = next(usable, None)
        with self._database.writing() as connection:
            connection.execute(update(header).filter_by(current_run=run_id).values(current_run=successor))
            connection.execute(delete(runs).filter_by(id=run_id))
        shutil.rmtree(run.folder, ignore_errors=True)

    def model_folder(self, run_id: int | None = None) -> Path:
        """That of the current run, unless one is named."""
        run = self.current() if run_id is None else self.get(run_id)
        if run is None:
            raise ModelError(f"{self._database.path} has no current model. Train one first.")
        if run.status != "finished":
            raise ModelError(f"“{run.name}” has no model: its status is {run.status}.")
        if not run.folder.is_dir():
            raise ModelError(
                f"The model of “{run.name}” is missing from {self.folder}. Your labels are safe. "
                "Put that folder back beside the project file, or train again."
            )
        return run.folder

    def disk_use(self, run_id: int) -> int:
        """In bytes."""
        return sum(path.stat().st_size for path in self.get(run_id).folder.rglob("*") if path.is_file())

    def results(self, run_id: int) -> list[Result]:
        """Its test rows with their predictions."""
        return self._results(run_id, results.c.tested)

    def pinned(self, run_id: int) -> list[Result]:
        """How it did on the rows that were pinned when it started."""
        return self._results(run_id, results.c.pinned)

    def trained_ids(self, run_id: int) -> list[int]:
        return self._trained(run_id, "ids")

    def trained_on(self, run_id: int, utterances: Iterable[Utterance]) -> list[bool]:
        """For each, whether the run trained on its text, whatever has become of that row since."""
        trained = set(self._trained(run_id, "hashes"))
        return [_identity_hash(utterance) in trained for utterance in utterances]

    def seen(self, run_id: int) -> "Seen":
        """How many examples of each label it trained on, under the names that they had then."""
        from slotsmith.evaluation.labels import Seen

        slots = {(label, role): count for (label, role), count in self._trained(run_id, "slots")}
        return Seen(Counter(dict(self._trained(run_id, "intents"))), Counter(slots))

    def rescore(
        self,
        run_id: int,
        precision: float | None,
        scores: Mapping[str, float | None],
        predictions: Mapping[Key, Prediction],
    ) -> Run:
        """Record what the model answers now that its threshold is set for `precision`."""
        run = self.get(run_id)
        values = {
            "settings": replace(run.settings, precision=precision).to_dict(),
            "summary": run.summary and replace(run.summary, scores=dict(scores)).to_dict(),
        }
        with self._database.writing() as connection:
            connection.execute(update(runs).filter_by(id=run_id).values(values))
            stored = connection.execute(select(*results.c["position", "gold"]).filter_by(run=run_id))
            answers = [
                {"at": position, "predicted": _dumped(predictions[Utterance.from_dict(json.loads(gold)).key])}
                for position, gold in stored
            ]
            if answers:
                connection.execute(update(results).filter_by(run=run_id, position=bindparam("at")), answers)
        return self.get(run_id)

    def unseen(self, first: int, second: int) -> list[tuple[Utterance, Prediction | None, Prediction | None]]:
        """The test rows of either run that neither trained on, with the labels that the later run saw.

        A prediction is None where that run was not tested on the row; its model can supply one.
        """
        trained = {*self._trained(first, "hashes"), *self._trained(second, "hashes")}
        found = {run: {r.gold.key: r for r in self.results(run)} for run in sorted((first, second))}
        gold = {key: result.gold for by_text in found.values() for key, result in by_text.items()}

        def predicted(run: int, key: tuple[str, str | None]) -> Prediction | None:
            return found[run][key].predicted if key in found[run] else None

        return [
            (utterance, predicted(first, key), predicted(second, key))
            for key, utterance in gold.items()
            if _identity_hash(utterance) not in trained
        ]

    def start(
        self,
        settings: Settings,
        split: ProjectSplit,
        comparison: str | None = None,
        *,
        trained: dict[str, Any] | None = None,
    ) -> Run:
        """This, `finish` and `abandon` are for `slotsmith_storage.training`.

        `trained` is the `training_record`, with "ids", of a run that was trained elsewhere.
        """
        trained = trained or {"ids": list(split.train_ids), **training_record(split.train)}
        with self._database.writing() as connection:
            run_id = connection.execute(
                insert(runs).values(
                    name="",
                    status="running",
                    started_at=time.time(),
                    session=self._session.claim(),
                    folder="",
                    fingerprint=split.fingerprint,
                    conflicted=split.conflicted,
                    left_out=split.left_out + split.unchecked,
                    everything=split.everything,
                    comparison=comparison,
                    settings=settings.to_dict(),
                    trained=trained,
                )
            ).lastrowid
            # The random part keeps a new project of the same name from adopting, or replacing, old models.
            folder = f"run-{run_id}-{uuid.uuid4().hex[:6]}"
            connection.execute(update(runs).filter_by(id=run_id).values(name=f"Run {run_id}", folder=folder))
        return self.get(run_id)

    def finish(self, run: Run, summary: Summary, outcomes: Sequence[Result], *, make_current: bool) -> Run:
        records = [
            {
                "run": run.id,
                "position": position,
                "utterance": result.row_id,
                "tested": result.tested,
                "pinned": result.pinned,
                "gold": _dumped(result.gold),
                "predicted": _dumped(result.predicted),
            }
            for position, result in enumerate(outcomes)
        ]
        lender = self._tested_like(run) if run.everything else None
        with self._database.writing() as connection:
            connection.execute(
                update(runs)
                .filter_by(id=run.id)
                .values(status="finished", summary=summary.to_dict(), scores_from=lender)
            )
            if records:
                connection.execute(insert(results), records)
            if make_current:
                connection.execute(update(header).values(current_run=run.id))
        return self.get(run.id)

    def abandon(self, run: Run, status: Status, error: str | None = None) -> Run:
        shutil.rmtree(run.folder, ignore_errors=True)
        with self._database.writing() as connection:
            connection.execute(update(runs).filter_by(id=run.id).values(status=status, error=error))
        return self.get(run.id)

    def clear_interrupted(self) -> None:
        """Delete the model of a run that was killed between saving it and recording it."""
        for run in self._select(runs.c.status == "running"):
            if run.status == "interrupted":
                shutil.rmtree(run.folder, ignore_errors=True)

    def _tested_like(self, run: Run) -> int | None:
        for other in self.all():
            alike = replace(other.settings, device=run.settings.device) == run.settings
            if alike and other.summary and other.summary.test_rows:
                return other.id
        return None

    def _select(self, *conditions: Any) -> list[Run]:
        columns = [column for column in runs.c if column.name != "trained"]
        with self._database.reading() as connection, decoding(self._database.path):
            records = connection.execute(select(*columns).where(*conditions).order_by(runs.c.id.desc()))
            return [self._to_run(dict(record)) for record in records.mappings().all()]

    def _to_run(self, record: dict[str, Any]) -> Run:
        session = record.pop("session")
        if record["status"] == "running" and session != self._session.name and not is_alive(session):
            record["status"] = "interrupted"
        record["settings"] = Settings.from_dict(record["settings"])
        record["summary"] = record["summary"] and Summary.from_dict(record["summary"])
        # Deleting a run deletes this folder, so a project from elsewhere must not point it anywhere else.
        name = record["folder"]
        record["folder"] = self.folder / (name if name.replace("-", "").isalnum() else f"run-{record['id']}")
        return Run(**record)

    def _results(self, run_id: int, condition: Any) -> list[Result]:
        query = select(*results.c["utterance", "gold", "predicted", "pinned", "tested"])
        with self._database.reading() as connection:
            records = connection.execute(
                query.filter_by(run=run_id).where(condition).order_by("position")
            ).all()
        with decoding(self._database.path):
            return [
                Result(
                    row,
                    Utterance.from_dict(json.loads(gold)),
                    Prediction.from_dict(json.loads(guess)),
                    *flags,
                )
                for row, gold, guess, *flags in records
            ]

    def _trained(self, run_id: int, part: str) -> list[Any]:
        with self._database.reading() as connection:
            trained = connection.scalar(select(runs.c.trained).filter_by(id=run_id))
        with decoding(self._database.path):
            return list(trained[part]) if trained else []


def training_record(rows: Sequence[Utterance]) -> dict[str, Any]:
    """What a run keeps of the rows that it trained on. It holds no text."""
    from slotsmith.evaluation.labels import Seen

    seen = Seen.in_rows(rows)
    return {
        "hashes": [_identity_hash(row) for row in rows],
        "intents": list(seen.intents.items()),
        "slots": list(seen.slots.items()),
    }


def _dumped(record: Utterance | Prediction) -> str:
    """Of `meta`, only a question's other right answers are needed, for exact match."""
    meta = record.meta if isinstance(record, Utterance) and record.question else None
    answers = {"answers": meta["answers"]} if isinstance(meta, dict) and "answers" in meta else None
    return json.dumps(replace(record, meta=answers).to_dict())


def _identity_hash(utterance: Utterance) -> int:
    return text_hash("\0".join(identity(utterance)))
