import csv
from dataclasses import replace

import openpyxl
import pytest

from slotsmith import Slot, Utterance
from slotsmith.errors import SlotsmithError
from slotsmith.formats import Reading
from slotsmith_storage import assisting, edits
from slotsmith_storage.importing import Import
from slotsmith_storage.label_edits import RenameLabel, UpdateLabel
from slotsmith_storage.project import Project
from slotsmith_storage.records import Filter
from slotsmith_storage.sharing.handing import HandOut, next_rows
from slotsmith_storage.sharing.handouts import TakeBack, batches
from slotsmith_storage.sharing.opinions import opinions
from tests.storage.colleagues import label, merge
from tests.storage.filling import OSLO, add, snapshot

ROWS = [OSLO, Utterance("=1+1 去杭州", meta={"customer": 7}), Utterance("Oslo", question="Where to?")]
ROWS.append(Utterance("Oslo", question="Where from?"))


@pytest.fixture
def hand_out(project, tmp_path):
    add(project, *ROWS)

    def handed(name, ids=(1, 2, 3, 4), **options):
        HandOut(ids, tmp_path / name, "Anna", **options).of(project)
        return tmp_path / name

    return handed


def fill(path, change):
    """Edit a sheet as a person would. `change` is given its rows as dicts."""
    if path.suffix == ".csv":
        with path.open(encoding="utf-8-sig", newline="") as file:
            rows = list(csv.DictReader(file))
        header = list(rows[0])
        change(rows)
        with path.open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows([header, *([row.get(name) for name in header] for row in rows)])
        return
    book = openpyxl.load_workbook(path)
    header, *cells = book.active.values
    rows = [dict(zip(header, row, strict=False)) for row in cells]
    change(rows)
    book.active.delete_rows(2, len(cells))
    for at, row in enumerate(rows, 2):
        for column, name in enumerate(header, 1):
            book.active.cell(at, column, row.get(name)).data_type = "s"
    book.save(path)


def out(project):
    return project.ids(Filter(out=True))


def test_a_batch_project_has_the_label_list_and_nothing_confidential(project, hand_out):
    project.apply(UpdateLabel("intent", "fly", hotkey="7", description="A flight"))
    project.apply(edits.MarkTest([2]))
    with Project.open(hand_out("anna.slotsmith", [3, 2])) as batch:
        assert [replace(it, count=0) for it in project.labels()] == batch.labels()
        assert list(batch.utterances()) == [ROWS[2], Utterance(ROWS[1].text)]
        assert batch.author == "Anna"


def test_rows_that_are_out_wait_until_they_come_back_or_are_taken_back(project, hand_out):
    path = hand_out("anna.slotsmith", next_rows(project, 2, [4]))
    assert out(project) == [2, 4]
    assert next_rows(project, 9) == [row.id for row in assisting.pool(project)] == [3]
    assert next_rows(project, 9, overlap=True) == [2, 4, 3]
    with Project.open(path) as batch:
        label(batch, 1, "fly")
        assert merge(project, batch) == {"filled": 1, "present": 1}
        assert (out(project), project.row(4).author) == ([2], "Anna")
        assert [(it.person, it.rows, it.returned, it.out) for it in batches(project)] == [("Anna", 2, 1, 1)]
        project.undo()
        assert out(project) == [2, 4]
        project.apply(TakeBack(1))
        assert out(project) == []
        label(batch, 1, "go")
        label(batch, 2, "sum")
        assert merge(project, batch) == {"filled": 2}


def test_handing_out_is_an_undo_step_and_replaces_no_file(project, hand_out):
    path = hand_out("anna.xlsx")
    with pytest.raises(SlotsmithError, match="already exists"):
        hand_out("anna.xlsx")
    project.undo()
    assert (out(project), batches(project), path.exists()) == ([], [], True)


def test_a_blind_overlap_gives_second_opinions(project, hand_out):
    with Project.open(hand_out("anna.slotsmith", overlap=True, blind=True)) as batch:
        assert (out(project), batch.counts().unlabelled) == ([], 4)
        batch.apply(edits.SetLabels(1, OSLO.intents, OSLO.slots))
        label(batch, 3, "to")
        label(project, 3, "destination")
        assert merge(project, batch) == {"conflicting": 1, "present": 3}
    assert opinions(project)[1] == {"me": OSLO, "Anna": OSLO}
    assert set(opinions(project)) == {1, 3}


@pytest.mark.parametrize("name", ["anna.xlsx", "anna.csv"])
class TestSheets:
    def test_an_untouched_sheet_changes_nothing(self, project, hand_out, name):
        path = hand_out(name)
        label(project, 1, "go")
        reading = Reading(path)
        assert not Import([reading]).into(project).change
        assert reading.problems == []

    def test_it_merges_as_a_project_does(self, project, hand_out, name, tmp_path):
        path = hand_out(name)
        project.apply(RenameLabel("slot", "city", "place"))
        label(project, 4, "origin")

        def answer(rows):
            rows[0].update(intent="book")
            rows[1].update(text="=1+1 我去杭州", intent="fly", slots="city: 杭州")
            rows[3].update(intent="from")
            rows.append({**rows[2], "text": "Rome", "intent": "to"})
            rows.reverse()

        fill(path, answer)
        assert merge(project, path) == {"new": 1, "corrected": 2, "present": 1, "conflicting": 1}
        assert list(project.utterances()) == [
            Utterance(OSLO.text, ("book",), (Slot(7, 11, "place"),)),
            Utterance("=1+1 我去杭州", ("fly",), (Slot(7, 9, "place"),), meta={"customer": 7}),
            ROWS[2],
            replace(ROWS[3], intents=("origin",)),
            Utterance("Rome", ("to",), question="Where to?"),
        ]
        assert ([row.author for row in project.stream()], out(project)) == (
            ["Anna", "Anna", None, "me", "Anna"],
            [3],
        )
        assert not Import([Reading(path)]).into(project).change

    def test_it_comes_back_twice_and_the_first_again(self, project, hand_out, name):
        path = hand_out(name)
        fill(path, lambda rows: rows[2].update(intent="to"))
        first = path.with_stem("first")
        first.write_bytes(path.read_bytes())
        merge(project, path)
        fill(path, lambda rows: (rows[2].update(intent="destination"), rows[3].update(intent="origin")))
        assert merge(project, path) == {"corrected": 1, "filled": 1, "present": 2}
        assert not Import([Reading(first)]).into(project).change
        assert merge(project, first, author="Ben") == {"conflicting": 1, "present": 3}

    def test_emptied_cells_and_removed_rows_lose_nothing(self, project, hand_out, name):
        path = hand_out(name)
        before = list(project.utterances())
        fill(path, lambda rows: (rows[0].update(intent=""), rows.pop()))
        merge(project, path)
        assert list(project.utterances()) == before
        fill(path, lambda rows: rows[0].update(slots=""))
        merge(project, path)
        assert list(project.utterances()) == before

    def test_tickets_beside_the_wrong_texts_move_no_label(self, project, hand_out, name):
        path = hand_out(name)

        def shuffle(rows):
            rows[0]["batch row"], rows[1]["batch row"] = rows[1]["batch row"], rows[0]["batch row"]

        fill(path, shuffle)
        before = snapshot(project)
        merge(project, path)
        assert snapshot(project) == before

    def test_elsewhere_it_is_a_plain_table(self, hand_out, name, tmp_path):
        Import([Reading(hand_out(name))]).create(tmp_path / "other.slotsmith")
        with Project.open(tmp_path / "other.slotsmith") as other:
            assert list(other.utterances()) == [replace(row, meta=None) for row in ROWS]


def test_a_text_that_no_cell_holds_is_refused(project, hand_out):
    add(project, Utterance("long " * 7000))
    with pytest.raises(SlotsmithError, match="too long for a cell"):
        hand_out("anna.xlsx", [1, 5])
    assert (batches(project), list(project.path.parent.glob("*.xlsx"))) == ([], [])


@pytest.mark.parametrize(
    ("sent", "saved", "kept"),
    [
        ("007", "7", "007"),
        ("13800138000", "1.38E+10", "13800138000"),
        ("3 pm", "3:00 PM", "3 pm"),
        ("5-1", "5月1日", "5-1"),
        ("May 5", "5-May", "May 5"),
        ("true", "TRUE", "true"),
        ("to\r\nOslo", "to\nOslo", "to\r\nOslo"),
        ("room 5", "room 6", "room 6"),
        ("去哪里？", "去哪里?", "去哪里?"),
        ("a café", "a cafe?", "a cafe?"),
    ],
)
def test_a_reformatted_cell_is_no_correction(project, hand_out, sent, saved, kept):
    add(project, Utterance(sent))
    path = hand_out("anna.csv", [5])
    fill(path, lambda rows: rows[0].update(text=saved, intent="tell", slots=f"[{saved}](all)"))
    merge(project, path)
    assert project.row(5).utterance == Utterance(kept, ("tell",), (Slot(0, len(kept), "all"),))


@pytest.mark.parametrize("ids", [[2], [1]], ids=["text", "intent"])
def test_a_sheet_that_lost_characters_is_refused(project, hand_out, ids):
    project.apply(RenameLabel("intent", "fly", "订票"))
    path, before = hand_out("anna.csv", ids), snapshot(project)
    path.write_bytes(path.read_text("utf-8-sig").encode("cp1252", "replace"))
    with pytest.raises(SlotsmithError, match=r"anna\.csv lost characters.*CSV UTF-8"):
        merge(project, path)
    assert snapshot(project) == before


def test_a_heading_may_change_its_case(project, hand_out):
    path = hand_out("anna.csv", [1])
    path.write_bytes(path.read_bytes().replace(b"batch row", b"Batch Row").replace(b",fly,", b",go,"))
    assert merge(project, path) == {"corrected": 1}
