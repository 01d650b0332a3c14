from dataclasses import replace

import pytest

from slotsmith import Slot, Utterance
from slotsmith.training.split import falls_in_test
from slotsmith_storage import assisting, edits
from slotsmith_storage import project as project_module
from slotsmith_storage.label_edits import CreateLabel
from slotsmith_storage.queries import TEST_ROWS
from slotsmith_storage.records import Filter
from slotsmith_storage.sharing.handing import next_rows
from tests.storage.filling import OSLO, importing


@pytest.fixture
def filled(project):
    importing(
        OSLO,
        Utterance("去北京", ("fly_home",), (Slot(1, 3, "city_name", "city"),), split="test"),
        Utterance("100%_off ÉTÉ", ()),
        Utterance("ＡＢＣ 100 x off", question="Which code?"),
        Utterance("again"),
        Utterance("again"),
        replace(OSLO, intents=("go",)),
    ).into(project)
    project.apply(edits.Pin([3]))
    return project


@pytest.mark.parametrize(
    ("wanted", "ids"),
    [
        (Filter(), [1, 2, 3, 4, 5]),
        (Filter(search="北"), [2]),
        (Filter(search="%_"), [3]),
        (Filter(search=" été"), [3]),
        (Filter(search="abc"), [4]),
        (Filter(search="which"), [4]),
        (Filter(search="'; --\ud800"), []),
        (Filter(intent="fly"), [1]),
        (Filter(slot="city"), [1]),
        (Filter(no_intent=True), [3]),
        (Filter(state="unlabelled"), [4, 5]),
        (Filter(state="partly"), [3]),
        (Filter(state="labelled"), [1, 2]),
        (Filter(state="unfinished"), [3, 4, 5]),
        (Filter(state="conflict"), [1]),
        (Filter(split="test"), [2, 3]),
        (Filter(split="train"), [1, 4, 5]),
        (Filter(pinned=True), [3]),
        (Filter(ids=[]), []),
        (Filter(search="100", ids=range(4, 50_000)), [4]),
    ],
)
def test_filters(filled, wanted, ids):
    assert filled.ids(wanted) == ids
    assert filled.count(wanted) == len(ids)


def test_orders(filled):
    assert filled.ids(descending=True) == [5, 4, 3, 2, 1]
    assert filled.ids(order="text") == [3, 4, 5, 1, 2]
    assert filled.ids(order="occurrences", descending=True) == [1, 5, 2, 3, 4]
    assert filled.ids(order="intent")[-2:] == filled.ids(order="intent", descending=True)[-2:] == [4, 5]
    assert filled.ids(order="split", descending=True)[:2] == [2, 3]


def test_rows_come_in_the_order_asked_for_across_pages(filled, monkeypatch):
    monkeypatch.setattr(project_module, "PAGE", 2)
    assert [row.id for row in filled.rows([5, 99, 1, 3])] == [5, 1, 3]
    states = []
    for row in filled.stream():
        filled.apply(edits.MarkTest([row.id]))
        states.append(row.state)
    assert states == ["conflict", "labelled", "partly", "unlabelled", "unlabelled"]
    assert {row.split for row in filled.utterances()} == {"test"}


def test_next_unlabelled_wraps_round(filled):
    assert [filled.next_unlabelled(after) for after in (None, 1, 4, 5)] == [4, 4, 5, 4]
    assert filled.next_unlabelled(4, backwards=True) == 5
    assert filled.next_id(5, wrap=False) is None


TEXTS = [f"utterance {number}" for number in range(60)]
DRAWN = [row_id for row_id, text in enumerate(TEXTS, 1) if falls_in_test(text)]
OTHERS = [row_id for row_id in range(1, 61) if row_id not in DRAWN]


@pytest.fixture
def sixty(project):
    importing(*(Utterance(text, ("a",)) for text in TEXTS)).into(project)
    return project


def test_the_split_is_the_hashed_fifth_and_names_its_rows(sixty):
    split = sixty.split()
    assert (split.test_ids, split.train_ids) == (DRAWN, OTHERS)
    assert [row.text for row in split.test] == [TEXTS[row_id - 1] for row_id in DRAWN]
    assert sixty.ids(Filter(split="test")) == DRAWN
    assert len(sixty.split(everything=True).train) == 60


def test_marks_add_to_the_fifth_and_bulk_rows_and_conflicts_leave_it(sixty):
    sixty.apply(edits.MarkTest([OTHERS[0]]))
    sixty.apply(edits.Pin([OTHERS[1]]))
    sixty.apply(edits.SetIntents([DRAWN[0]], ["a", "b"]))
    importing(Utterance(TEXTS[DRAWN[1] - 1], ("other",))).into(sixty)
    split = sixty.split()
    assert set(split.test_ids) == {*OTHERS[:2], *DRAWN[2:]}
    assert set(split.train_ids) == {*OTHERS[2:], DRAWN[0]}
    assert split.conflicted == 1
    testable, train_only = sixty.fold_rows()
    assert (len(testable), [row.intents for row in train_only]) == (58, [("a", "b")])
    sixty.set_setting(TEST_ROWS, "marked")
    assert sixty.split().test_ids == OTHERS[:2]


def test_an_imported_test_set_replaces_the_fifth_and_never_trains(sixty):
    tests = Utterance(TEXTS[0], ("a",)), Utterance(TEXTS[1].upper(), ("a",)), Utterance("raw")
    importing(*tests, split="test").into(sixty)
    sixty.apply(edits.SetIntents([62], ["a"]))
    split = sixty.split()
    assert (split.test_ids, split.train_ids) == ([1, 61], list(range(3, 61)))
    assert (split.left_out, split.unchecked) == (1, 1)


def test_an_outside_test_set_trains_on_all_the_rest(sixty):
    split = sixty.split(test=[Utterance(TEXTS[0], ("a",))])
    assert (split.test_ids, split.train_ids) == ([None], list(range(2, 61)))


def test_the_fingerprint_follows_what_a_run_would_see(sixty):
    before = sixty.split().fingerprint
    sixty.apply(edits.AddUtterance(Utterance("not labelled")))
    assert sixty.fingerprint() == before
    for edit in edits.SetLabels(1, ["b"], None), edits.MarkTest(OTHERS[:1]), edits.EditText(1, "new"):
        sixty.apply(edit)
        assert sixty.fingerprint() != before
        sixty.undo()
        assert sixty.fingerprint() == before


def test_an_answered_question_is_labelled_until_the_project_has_intents(project):
    answered = Utterance("to Oslo", None, (Slot(3, 7, "answer"),), question="Where?")
    open_ = Utterance("to Oslo", question="When?")
    importing(answered, open_, replace(open_, question="Why?", intents=())).into(project)

    def waiting():
        for row in project.rows([1, 2, 3]):
            assert project.ids(Filter(state=row.state, ids=[row.id])) == [row.id]
        partly = project.ids(Filter(state="partly"))
        assert sorted(row.id for row in assisting.pool(project, "partly")) == partly
        assert sorted(next_rows(project, 9)) == project.ids(Filter(state="unfinished"))
        return next_rows(project, 9)

    assert waiting() == [2, 3]
    assert project.row(1).state == "labelled"
    project.apply(CreateLabel("intent", "inform"))
    assert waiting() == [2, 1, 3]
