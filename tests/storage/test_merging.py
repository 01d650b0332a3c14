import shutil
from contextlib import ExitStack
from dataclasses import replace

import pytest

from slotsmith import Slot, Utterance
from slotsmith.cancel import Cancelled, CancelToken
from slotsmith_storage import edits
from slotsmith_storage.errors import ProjectError
from slotsmith_storage.importing import Import
from slotsmith_storage.label_edits import CreateLabel, DeleteLabel, MergeLabel, RenameLabel, UpdateLabel
from slotsmith_storage.project import Project
from slotsmith_storage.records import Filter
from slotsmith_storage.sharing.handing import HandOut
from slotsmith_storage.sharing.opinions import IMPORTED, opinions
from slotsmith_storage.sharing.resolving import ResolveAll, TakeVersion
from tests.storage.colleagues import label, merge
from tests.storage.filling import OSLO, add, importing, snapshot, uses

HELLO = Utterance("hello")


@pytest.fixture
def copy(project):
    """Makes whole-file copies of a project that holds OSLO and HELLO."""
    add(project, OSLO, HELLO)
    with ExitStack() as stack:

        def copied(author):
            path = shutil.copy(project.path, project.path.with_stem(author))
            return stack.enter_context(Project.open(path, author=author))

        yield copied


def test_a_correction_applies_once_as_one_step_under_its_author(project, copy):
    anna, before = copy("anna"), snapshot(project)
    label(anna, 1, "book")
    label(anna, 2, "greet")
    add(anna, Utterance("bye", ("leave",)))
    assert (
        merge(project, anna, preview=True) == merge(project, anna) == {"new": 1, "filled": 1, "corrected": 1}
    )
    assert [(r.utterance.intents, r.author) for r in project.stream()] == [
        ((name,), "anna") for name in ("book", "greet", "leave")
    ]
    assert not Import([anna]).into(project).change
    project.undo()
    assert snapshot(project) == before
    assert merge(project, anna) == {"new": 1, "filled": 1, "corrected": 1}


def test_an_older_copy_undoes_nothing(project, copy):
    old = copy("old")
    label(project, 1, "book")
    project.apply(edits.EditText(2, "hello there"))
    assert not Import([old]).into(project).change
    project.apply(edits.ClearLabels([1]))
    project.apply(edits.DeleteRows([2]))
    assert not Import([old]).into(project).change


def test_going_back_to_the_first_labels_is_a_correction_too(project, copy):
    anna = copy("anna")
    for intent in ("book", "fly"):
        label(anna, 1, intent)
        assert merge(project, anna) == {"corrected": 1, "present": 1}
    assert project.row(1).utterance == OSLO


def test_a_row_changed_on_both_sides_is_a_conflict_until_it_is_resolved(project, copy):
    anna = copy("anna")
    label(anna, 1, "book")
    label(project, 1, "go")
    assert merge(project, anna) == {"conflicting": 1, "present": 1}
    (version,) = project.conflicts(1)
    assert (project.row(1).utterance.intents, version.intents, version.author) == (("go",), ("book",), "anna")
    assert (project.split().conflicted, list(project.split().train)) == (1, [])
    project.apply(TakeVersion(1, version))
    assert (project.row(1).author, project.row(1).conflict) == ("anna", False)
    assert not Import([anna]).into(project).change
    assert merge(anna, project).get("conflicting") is None
    assert {who: said.intents for who, said in opinions(project)[1].items()} == {
        "me": ("go",),
        "anna": ("book",),
    }


def test_two_who_each_keep_their_own_still_disagree(project, copy):
    anna = copy("anna")
    label(anna, 1, "book")
    label(project, 1, "go")
    merge(project, anna)
    merge(anna, project)
    for each in (project, anna):
        each.apply(edits.ResolveConflict(1))
    assert merge(project, anna)["conflicting"] == 1


def test_a_colleague_who_comes_round_ends_the_conflict(project, copy):
    anna = copy("anna")
    label(anna, 1, "book")
    label(project, 1, "go")
    merge(project, anna)
    label(anna, 1, "go")
    merge(project, anna)
    assert project.counts().conflicts == 0


def test_labels_follow_a_text_that_the_other_side_corrected(project, copy):
    anna = copy("anna")
    anna.apply(edits.EditText(1, "please fly to Oslo"))
    project.apply(edits.SetLabels(1, ["go"], [Slot(7, 11, "to")]))
    anna.apply(edits.SetLabels(2, ["greet"], [Slot(0, 5, "word")]))
    project.apply(edits.EditText(2, "oh hello"))
    assert merge(project, anna) == {"corrected": 1, "filled": 1}
    assert list(project.utterances()) == [
        Utterance("please fly to Oslo", ("go",), (Slot(14, 18, "to"),)),
        Utterance("oh hello", ("greet",), (Slot(3, 8, "word"),)),
    ]
    assert project.ids(Filter(search="PLEASE")) == [1] == [project.find("please fly to Oslo")]


def test_a_slot_whose_words_the_other_side_removed_is_kept_as_a_conflict(project, copy):
    anna = copy("anna")
    anna.apply(edits.SetLabels(1, ["fly"], [Slot(7, 11, "to")]))
    project.apply(edits.EditText(1, "fly"))
    merge(project, anna)
    project.apply(TakeVersion(1, *project.conflicts(1)))
    assert project.row(1).utterance == anna.row(1).utterance


def test_two_wordings_are_a_conflict_and_a_question_is_part_of_one(project, copy):
    anna = copy("anna")
    anna.apply(edits.SetQuestion(1, "Where to?"))
    project.apply(edits.EditText(1, "I fly to Oslo"))
    assert merge(project, anna)["conflicting"] == 1
    assert not Import([anna]).into(project).change
    project.apply(TakeVersion(1, *project.conflicts(1)))
    assert project.row(1).utterance == replace(OSLO, question="Where to?")
    assert not Import([anna]).into(project).change


@pytest.mark.parametrize("step", [1, -1])
def test_the_same_correction_by_two_outlasts_a_change_to_one(project, copy, step):
    ben = copy("ben")
    for each in (project, ben):
        each.apply(edits.EditText(2, "hello there"))
    anna = copy("anna")
    anna.apply(edits.EditText(2, "hello you"))
    for other in (anna, ben)[::step]:
        merge(project, other)
    assert {project.row(2).utterance.text, project.conflicts(2)[0].text} == {"hello there", "hello you"}


def test_a_wording_that_another_row_has_makes_no_twin(project, copy):
    anna = copy("anna")
    anna.apply(edits.EditText(2, "hi"))
    add(project, Utterance("hi", ("greet",)))
    assert merge(project, anna)["conflicting"] == 1
    assert [row.text for row in project.utterances()] == [OSLO.text, "hello", "hi"]


def test_a_new_row_may_take_the_wording_that_another_gave_up(project, copy):
    anna = copy("anna")
    anna.apply(edits.EditText(1, "fly to Oslo now"))
    add(anna, Utterance(OSLO.text, ("other",)))
    merge(project, anna)
    assert list(project.utterances()) == list(anna.utterances())


def test_what_they_removed_stays_unless_asked_and_untouched(project, copy):
    add(project, Utterance("a", ("x",)), Utterance("b", ("x",)))
    anna, before = copy("anna"), snapshot(project)
    anna.apply(edits.DeleteRows([1, 2]))
    anna.apply(edits.ClearLabels([3, 4]))
    assert merge(project, anna) == {"present": 2, "removed": 4}
    assert snapshot(project) == before
    label(project, 2, "greet")
    label(project, 4, "y")
    assert merge(project, anna, removals=True)["removed"] == 2
    assert [(u.text, u.intents) for u in project.utterances()] == [
        ("hello", ("greet",)),
        ("a", None),
        ("b", ("y",)),
    ]


def test_clearing_a_copy_to_label_it_afresh_overwrites_nothing(project, copy):
    anna = copy("anna")
    anna.apply(edits.ClearLabels([1]))
    label(anna, 1, "book")
    assert merge(project, anna)["conflicting"] == 1
    assert project.row(1).utterance == OSLO


def test_a_deleted_row_comes_back_only_with_new_work(project, copy):
    anna = copy("anna")
    project.apply(edits.DeleteRows([1, 2]))
    label(anna, 2, "greet")
    assert merge(project, anna) == {"new": 1, "present": 1}
    assert list(project.utterances()) == [Utterance("hello", ("greet",))]
    assert not Import([anna]).into(project).change


def test_their_labels_take_the_names_that_they_have_here(project, copy):
    project.apply(CreateLabel("intent", "greet"))
    project.apply(CreateLabel("intent", "hi"))
    anna = copy("anna")
    project.apply(RenameLabel("slot", "city", "place"))
    project.apply(MergeLabel("intent", "hi", "greet"))
    anna.apply(RenameLabel("intent", "fly", "travel"))
    anna.apply(edits.SetLabels(2, ["hi", "travel", "chat"], [Slot(0, 5, "city")]))
    anna.apply(UpdateLabel("intent", "chat", description="Small talk"))
    assert merge(project, anna) == {"filled": 1, "present": 1}
    assert uses(project) == {"fly": 2, "place": 2, "greet": 1, "chat": 1}
    assert project.labels()[-1].description == "Small talk"


def test_a_name_that_they_gave_to_another_label_is_not_taken_for_mine(project, copy):
    project.apply(CreateLabel("intent", "greet"))
    anna = copy("anna")
    anna.apply(RenameLabel("intent", "fly", "travel"))
    anna.apply(RenameLabel("intent", "greet", "fly"))
    label(anna, 2, "fly")
    merge(project, anna)
    assert project.row(2).utterance.intents == ("greet",)


def test_a_deleted_label_does_not_return_with_untouched_rows(project, copy):
    anna = copy("anna")
    project.apply(DeleteLabel("slot", "city"))
    assert not Import([anna]).into(project).change


def test_labels_that_an_import_completed_reach_the_other_copy(project, copy):
    label(project, 2, "greet")
    anna = copy("anna")
    importing(Utterance("hello", None, (Slot(0, 5, "word"),))).into(anna)
    assert merge(project, anna) == {"filled": 1, "present": 1}
    label(anna, 2, "chat")
    assert merge(project, anna) == {"corrected": 1, "present": 1}


def test_a_label_made_during_the_merge_stands(project, copy):
    anna = copy("anna")
    label(anna, 2, "greet")
    counts = merge(project, anna, progress=lambda done: done == 1 and label(project, 2, "mine"))
    assert counts == {"conflicting": 1, "present": 1}
    assert project.row(2).utterance.intents == ("mine",)


def test_a_stopped_merge_changes_nothing(project, copy):
    anna, before, token = copy("anna"), snapshot(project), CancelToken()
    label(anna, 2, "greet")
    with pytest.raises(Cancelled):
        merge(project, anna, cancel=token, progress=lambda done: done == 1 and token.cancel())
    assert snapshot(project) == before


def test_two_colleagues_in_one_import(project, copy):
    anna, ben = copy("anna"), copy("ben")
    for each, intent in ((anna, "greet"), (ben, "chat")):
        label(each, 2, intent)
        add(each, Utterance("new", (intent,)))
    assert merge(project, anna, ben) == {"new": 1, "filled": 1, "conflicting": 2, "present": 2}
    assert sorted(map(sorted, opinions(project).values())) == [["anna", "ben"]] * 2


def test_labels_accepted_in_bulk_do_not_pass_for_checked_ones(project, copy):
    anna = copy("anna")
    label(project, 2, "greet")
    anna.apply(edits.SetManyLabels({2: (None, [Slot(0, 5, "word")])}))
    merge(project, anna)
    assert (project.row(2).state, project.row(2).how) == ("labelled", "bulk")


def test_a_damaged_copy_is_refused_whole(project, copy):
    anna, before = copy("anna"), snapshot(project)
    label(anna, 2, "greet")
    with anna.database.writing() as connection:
        connection.exec_driver_sql("""UPDATE utterances SET slots = '[["x",0,99]]' WHERE id = 2""")
    with pytest.raises(ProjectError, match=r"anna\.slotsmith is damaged"):
        merge(project, anna)
    assert snapshot(project) == before


def test_data_files_with_authors_are_opinions(project):
    add(project, OSLO, Utterance("hello", ("greet",)))
    for _ in range(2):
        importing(OSLO, Utterance("hello", ("chat",), ()), author="anna").into(project)
    said = opinions(project)
    assert said[1] == {"me": OSLO, "anna": OSLO}
    assert said[2] == {"me": Utterance("hello", ("greet",)), "anna": Utterance("hello", ("chat",), ())}
    assert len(project.conflicts(2)) == project.counts().conflicts == 1


@pytest.mark.parametrize("way", ["file", "batch"])
def test_a_second_opinion_on_imported_labels_counts(project, tmp_path, way):
    greeting, chat = Utterance("hello", ("greet",), ()), Utterance("hello", ("chat",), ())
    importing(OSLO, greeting).into(project)
    if way == "file":
        importing(OSLO, chat, author="anna").into(project)
    else:
        HandOut([1, 2], tmp_path / "b.slotsmith", "anna", blind=True).of(project)
        with Project.open(tmp_path / "b.slotsmith") as batch:
            for row_id, row in enumerate((OSLO, chat), 1):
                batch.apply(edits.SetLabels(row_id, row.intents, row.slots))
            merge(project, batch)
    expected = {1: {IMPORTED: OSLO, "anna": OSLO}, 2: {IMPORTED: greeting, "anna": chat}}
    assert opinions(project) == expected
    project.apply(ResolveAll(take_theirs=True))
    assert opinions(project) == expected


def test_a_nameless_file_that_came_later_is_no_opinion(project):
    add(project, OSLO)
    importing(replace(OSLO, intents=("go",))).into(project)
    project.apply(ResolveAll(take_theirs=False))
    assert opinions(project) == {}


@pytest.mark.parametrize(("theirs", "intents", "left"), [(False, ("fly",), 0), (True, ("go",), 1)])
def test_resolving_all_at_once(project, theirs, intents, left):
    others = [replace(HELLO, intents=(name,)) for name in "abc"]
    importing(OSLO, Utterance(OSLO.text, ("go",)), *others).into(project)
    project.apply(ResolveAll(theirs))
    assert project.row(1).utterance == replace(OSLO, intents=intents)
    assert project.counts().conflicts == left
    assert uses(project)[intents[0]] == 1
