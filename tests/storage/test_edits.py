from dataclasses import replace

import pytest

from slotsmith import Slot, SlotsmithError, Utterance
from slotsmith.wordlist import Entry, WordList
from slotsmith_storage import edits, label_edits
from slotsmith_storage.records import Counts
from tests.storage.filling import OSLO, add, importing, snapshot, uses


def labels_of(project):
    return [(row.intents, row.slots) for row in project.utterances()]


def test_the_whole_record_comes_back(project):
    slots = (Slot(1, 4, 'a"\n,]', "吉祥寺", "to"), Slot(4, 6, "b", role="r"))
    records = [
        Utterance(
            "🍜𠮷祥寺まで", ("007", "null"), slots, "test", "Where?", {"id": [1, None], "odd": "\ud800"}
        ),
        Utterance("hi\r\nthere", (), None, meta=0),
        Utterance("<img src=x>", None, ()),
        Utterance("100%_off"),
    ]
    add(project, *records)
    assert [(row, row.meta) for row in project.utterances()] == [(row, row.meta) for row in records]
    assert project.counts() == Counts(unlabelled=1, partly=2, labelled=1, no_intent=1)
    assert len({row.uid for row in project.stream()}) == 4


def test_adding_a_known_text_labels_its_row(project):
    (row_id,) = add(project, OSLO)
    change = project.apply(edits.AddUtterance(Utterance("  fly to Oslo ", ("travel",)), pinned=True))
    assert (change.row_id, change.reshaped) == (row_id, False)
    assert labels_of(project) == [(("travel",), OSLO.slots)]
    assert project.row(row_id).pinned


def test_trimming_moves_slots(project):
    add(project, Utterance("  fly to Oslo ", ("fly",), (Slot(9, 13, "city"),)))
    assert list(project.utterances()) == [OSLO]


def test_a_row_remembers_who_and_how(project):
    importing(OSLO, Utterance("b"), Utterance("c")).into(project)
    project.apply(edits.SetLabels(2, ["x"], None))
    project.apply(edits.SetIntents([1, 3], ["fly"]))
    assert [(row.how, row.author) for row in project.stream()] == [
        ("import", None),
        ("single", "me"),
        ("bulk", "me"),
    ]
    project.apply(edits.SetLabels(3, ["fly"], None))
    assert project.row(3).how == "single"


def test_an_edit_that_changes_nothing_is_no_undo_step(project):
    (row_id,) = add(project, OSLO)
    revision = project.revision
    assert not project.apply(edits.SetLabels(row_id, OSLO.intents, OSLO.slots))
    assert not project.apply(edits.EditText(row_id, OSLO.text))
    assert not project.apply(edits.Pin([row_id], False))
    assert (project.undo_title, project.revision) == ("Add utterance", revision)


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (edits.SetLabels(1, None, [Slot(7, 12, "city")]), "past the end"),
        (edits.SetLabels(1, None, [Slot(0, 5, "a"), Slot(4, 6, "b")]), "overlap"),
        (edits.SetLabels(9, ["a"], None), "no longer"),
        (edits.SetIntents([1], [" "]), "empty"),
        (edits.SetManyLabels({1: (["a"], None), 2: (None, [Slot(0, 9, "b")])}), "past the end"),
        (edits.EditText(1, " "), "empty"),
        (edits.EditText(1, "hi"), "already has that text"),
        (edits.EditText(1, "fly", [Slot(0, 4, "b")]), "past the end"),
        (label_edits.CreateLabel("intent", "fly "), "already exists"),
        (label_edits.RenameLabel("intent", "fly", "greet"), "merge"),
        (label_edits.MergeLabel("slot", "city", "fly"), "no slot"),
    ],
)
def test_a_bad_edit_changes_nothing(project, edit, message):
    add(project, OSLO, Utterance("hi", ("greet",)))
    before = snapshot(project)
    with pytest.raises(SlotsmithError, match=message):
        project.apply(edit)
    assert snapshot(project) == before


def test_editing_a_text_moves_its_slots_and_those_of_its_conflicts(project):
    importing(OSLO, replace(OSLO, slots=(Slot(7, 11, "town"),))).into(project)
    project.apply(edits.EditText(1, "please fly to Bergen"))
    assert project.row(1).utterance.slots == (Slot(14, 20, "city"),)
    assert project.conflicts(1)[0].slots == (Slot(14, 20, "town"),)
    assert project.find("please fly to Bergen") == 1


def test_bulk_intents(project):
    ids = add(project, OSLO, Utterance("b"))
    project.apply(edits.SetIntents(ids, ["book"], "add"))
    assert labels_of(project) == [(("book", "fly"), OSLO.slots), (("book",), None)]
    project.apply(edits.SetIntents(ids, ["book"], "remove"))
    assert labels_of(project) == [(("fly",), OSLO.slots), (None, None)]
    project.apply(edits.SetIntents(ids, []))
    assert labels_of(project) == [((), OSLO.slots), ((), None)]


def test_accepted_suggestions_leave_a_persons_labels(project):
    add(project, Utterance("a", ("mine",)), Utterance("b", (), ()))
    suggested = (["model"], [Slot(0, 1, "letter")])
    change = project.apply(edits.SetManyLabels({1: suggested, 2: suggested, 99: suggested}, fill_only=True))
    assert change.rows == (1,)
    assert labels_of(project) == [(("mine",), (Slot(0, 1, "letter"),)), ((), ())]


def test_renaming_touches_only_that_label(project):
    tricky = ("a", "ab", 'x"a', "x,\na")
    add(project, Utterance("one two", tricky, (Slot(0, 3, "a", "a", "a"), Slot(4, 7, "ab"))))
    project.apply(label_edits.SetWordList(WordList("a", (Entry("one", ("1",)),))))
    colours = [(label.colour, label.hotkey) for label in project.labels()]
    project.apply(label_edits.RenameLabel("intent", "a", "z"))
    project.apply(label_edits.RenameLabel("slot", "a", "y"))
    assert labels_of(project) == [((*tricky[1:], "z"), (Slot(0, 3, "y", "a", "a"), Slot(4, 7, "ab")))]
    assert [(label.colour, label.hotkey) for label in project.labels()] == colours
    assert project.word_lists() == [WordList("y", (Entry("one", ("1",)),))]
    assert (uses(project)["z"], uses(project)["y"]) == (1, 1)


def test_merging_joins_rows_and_word_lists_and_settles_conflicts(project):
    town = replace(OSLO, slots=(Slot(7, 11, "town"),))
    importing(OSLO, town, Utterance("both", ("fly", "go"))).into(project)
    project.apply(label_edits.SetWordList(WordList("city", (Entry("Oslo", ("OSL",)),), ("x+",))))
    project.apply(label_edits.SetWordList(WordList("town", (Entry("Oslo", ("Christiania",)),))))
    assert project.counts().conflicts == 1
    project.apply(label_edits.MergeLabel("slot", "city", "town"))
    project.apply(label_edits.MergeLabel("intent", "fly", "go"))
    assert labels_of(project) == [(("go",), town.slots), (("go",), None)]
    assert uses(project) == {"go": 2, "town": 1}
    assert project.word_lists() == [WordList("town", (Entry("Oslo", ("Christiania", "OSL")),), ("x+",))]
    assert project.counts().conflicts == 0


def test_deleting_an_intent_does_not_make_rows_out_of_scope(project):
    add(project, OSLO, Utterance("go", ("fly",)))
    project.apply(label_edits.DeleteLabel("intent", "fly"))
    project.apply(label_edits.DeleteLabel("slot", "city"))
    assert labels_of(project) == [(None, ()), (None, None)]
    assert (project.labels(), project.row(2).how) == ([], None)


def test_labels_have_their_own_colours_and_keys(project):
    for kind, name in [("slot", "city"), ("slot", "country"), ("intent", "fly"), ("slot", "城市")]:
        project.apply(label_edits.CreateLabel(kind, name))
    assert [(label.colour, label.hotkey, label.count) for label in project.labels("slot")] == [
        (0, "c", 0),
        (1, "o", 0),
        (2, "a", 0),
    ]
    project.apply(label_edits.UpdateLabel("slot", "country", colour=5, hotkey="C", description="A state"))
    city, country, _ = project.labels("slot")
    assert (city.hotkey, country.hotkey, country.colour, country.description) == (None, "c", 5, "A state")


@pytest.mark.parametrize("chosen", [None, ["go"], ["third"]])
def test_a_resolved_conflict_does_not_come_back(project, chosen):
    versions = OSLO, Utterance(OSLO.text, ("go",))
    importing(*versions).into(project)
    assert project.apply(edits.ResolveConflict(1, chosen)).rows == (1,)
    assert labels_of(project) == [(tuple(chosen or OSLO.intents), OSLO.slots)]
    assert not importing(*versions).into(project).change
    assert project.counts().conflicts == 0
    project.undo()
    assert [version.intents for version in project.conflicts(1)] == [("go",)]
