"""A training job as a folder, to be trained on another machine and brought back."""

import json
import shlex
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from slotsmith.atomic import refuse_working_folder, replacing
from slotsmith.cancel import CancelToken
from slotsmith.errors import DataError, SlotsmithError
from slotsmith.training.events import Finished
from slotsmith.training.settings import Settings
from slotsmith.training.split import Split
from slotsmith.utterance import Prediction, Utterance
from slotsmith.wordlist import Entry, WordList
from slotsmith_storage.runs import training_record
from slotsmith_storage.splitting import ProjectSplit

if TYPE_CHECKING:
    from slotsmith_storage.project import Project

FORMAT_VERSION = 1
JOB, MODEL = "slotsmith-job.json", "model"
_TRAIN, _TEST, _ENCODER, _PREDICTIONS = "train.jsonl", "test.jsonl", "encoder", "predictions.json"
_FACTS = ("left_out", "conflicted", "unchecked", "everything", "fingerprint")


@dataclass(frozen=True)
class TrainingJob:
    folder: Path
    settings: Settings
    split: ProjectSplit
    word_lists: Sequence[WordList]

    @property
    def command(self) -> str:
        """To run in the folder that holds the job's."""
        name = self.folder.name
        return f"slotsmith train {shlex.quote(f'./{name}' if name.startswith('-') else name)}"


def is_job(path: Path) -> bool:
    return (path / JOB).is_file()


def is_run(path: Path) -> bool:
    """A job or a model: something that an import adds as a run."""
    if not path.is_dir():
        return False
    from slotsmith.inference.folder import is_model

    return is_job(path) or is_model(path)


def prepare(
    project: "Project",
    settings: Settings,
    folder: Path,
    *,
    everything: bool = False,
    cancel: CancelToken | None = None,
) -> TrainingJob:
    """Refuses a folder that has anything in it, and what `train` would refuse there."""
    from slotsmith.formats import write_utterances
    from slotsmith.training.plan import plan

    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise DataError(f"{folder} already exists. Choose a new or empty folder.")
    refuse_working_folder(folder)
    split, word_lists = project.split(everything=everything), project.word_lists()
    settings = replace(settings, device="auto")
    plan(split.train, settings)
    local = _local_encoder(settings)
    if local and folder.resolve().is_relative_to(local):
        raise DataError(f"{folder} is inside the encoder's folder, which is to be copied. Choose another.")
    with replacing(folder) as draft:
        draft.mkdir()
        for name, rows in ((_TRAIN, split.train), (_TEST, split.test)):
            if rows:
                write_utterances(map(_bare, rows), draft / name, cancel=cancel)
        if local:
            shutil.copytree(local, draft / _ENCODER / local.name)
        manifest = {
            "format": FORMAT_VERSION,
            "settings": (replace(settings, encoder=local.name) if local else settings).to_dict(),
            "word_lists": [asdict(words) for words in word_lists],
            "split": _facts(split),
        }
        _write(draft / JOB, manifest)
    return TrainingJob(folder, settings, split, word_lists)


def read_job(folder: Path, *, with_training_rows: bool = True) -> TrainingJob:
    from slotsmith.formats import read_utterances

    with reading(folder / JOB) as manifest:
        settings = Settings.from_dict(manifest["settings"])
        word_lists = [
            WordList(w["label"], tuple(Entry(e["value"], tuple(e["synonyms"])) for e in w["entries"]))
            for w in manifest["word_lists"]
        ]
        facts = split_facts(manifest)
        if (local := folder / _ENCODER / Path(settings.encoder).name).is_dir():
            settings = replace(settings, encoder=str(local))
    train = read_utterances(folder / _TRAIN, "jsonl") if with_training_rows else []
    test = read_utterances(folder / _TEST, "jsonl") if manifest["split"].get("test_rows") else []
    return TrainingJob(folder, settings, ProjectSplit(train, test, **facts), word_lists)


def write_record(model: Path, settings: Settings, split: Split) -> None:
    """What a project needs to know of a model to list it as a run. It holds no utterance."""
    from slotsmith.inference.folder import TRAINING

    record = {
        "format": FORMAT_VERSION,
        "settings": settings.to_dict(),
        "split": _facts(split),
        "trained": training_record(split.train),
    }
    _write(model / TRAINING, record)


def write_predictions(job: TrainingJob, finished: Finished) -> None:
    """So that a slower machine need not test the model again."""
    predictions = [prediction.to_dict() for prediction in finished.predictions]
    record = {"format": FORMAT_VERSION, "seconds": finished.summary.seconds, "predictions": predictions}
    _write(job.folder / _PREDICTIONS, record)


def read_predictions(folder: Path, test: Sequence[Utterance], seconds: float) -> list[Prediction] | None:
    """None unless they are those of `test`, by the model that trained for `seconds`."""
    if not (folder / _PREDICTIONS).is_file():
        return None
    with reading(folder / _PREDICTIONS) as record:
        found = [Prediction.from_dict(prediction) for prediction in record["predictions"]]
        same_rows = [(each.text, each.question) for each in found] == [row.key for row in test]
        return found if same_rows and record["seconds"] == seconds else None


@contextmanager
def reading(path: Path) -> Iterator[dict[str, Any]]:
    """One of this module's files. Whatever is wrong with its contents becomes one error."""
    try:
        record = json.loads(path.read_bytes())
        if record.get("format", 0) > FORMAT_VERSION:
            raise DataError(f"{path} is from a newer Slotsmith. Update Slotsmith on this machine.")
        yield record
    except SlotsmithError:
        raise
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
        raise DataError(f"{path} is damaged or cut short. Copy the folder again.") from error


def split_facts(record: dict[str, Any]) -> dict[str, Any]:
    return {name: record["split"][name] for name in _FACTS}


def _facts(split: Split) -> dict[str, Any]:
    whole = split if isinstance(split, ProjectSplit) else ProjectSplit((), (), split.left_out)
    return {name: getattr(whole, name) for name in _FACTS} | {"test_rows": len(split.test)}


def _local_encoder(settings: Settings) -> Path | None:
    from slotsmith.encoders.table import find

    source = Path("" if settings.encoder == "auto" else find(settings.encoder).source)
    return source if source.is_absolute() else None


def _bare(row: Utterance) -> Utterance:
    """Extra columns stay at home, but for a question's, which may list its other right answers."""
    return row if row.question or row.meta is None else replace(row, meta=None)


def _write(path: Path, record: dict[str, Any]) -> None:
    with replacing(path) as draft:
        draft.write_text(json.dumps(record), encoding="ascii")
