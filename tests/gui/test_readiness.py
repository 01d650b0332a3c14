from slotsmith_gui.readiness import readiness
from slotsmith_storage.records import Label


def intents(*counts):
    return [Label("intent", f"n{index}", 0, None, "", count) for index, count in enumerate(counts)]


def test_one_common_intent_does_not_make_up_for_a_rare_one():
    found = readiness(intents(500, 2, 0), 502)
    assert 0.5 < found.share < 1
    assert [label.name for label in found.short] == ["n1"]


def test_a_tail_of_rare_labels_does_not_hold_it_back():
    assert readiness(intents(*[10] * 19, 1), 191).share == 1


def test_nothing_labelled_is_no_progress():
    assert readiness([], 0).share == 0
    assert readiness(intents(10), 10).share == 0.5
