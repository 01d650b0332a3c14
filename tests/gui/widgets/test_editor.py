import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest

from slotsmith import PredictedSlot, Prediction, Slot, Utterance
from slotsmith_gui.labels import LabelSet
from slotsmith_gui.widgets.editor import UtteranceEditor
from slotsmith_storage.records import Label
from tests.gui.driving import (
    LEFT,
    PLAIN,
    activate,
    click_pill,
    compose,
    drag,
    point,
    press,
    select,
    type_text,
)


@pytest.fixture
def editor(qtbot):
    labels = LabelSet()
    keys = [("intent", "fly", "1"), ("intent", "stay", "2"), ("slot", "city", "c"), ("slot", "date", "d")]
    labels.replace_all(Label(kind, name, index, key, "", 1) for index, (kind, name, key) in enumerate(keys))
    made = UtteranceEditor(labels)
    qtbot.addWidget(made)
    made.resize(900, 600)
    activate(made)
    made.setFocus()
    return made


def spans(editor):
    return [(slot.start, slot.end, slot.label) for slot in editor.result().slots]


@pytest.mark.parametrize(
    ("text", "dragged", "stored"),
    [
        ("🍜𠮷祥寺まで", (1, 4), (1, 4)),
        ("play jazz\u3000now", (5, 10), (5, 9)),
        ("hi\r\nfly to Oslo", (11, 15), (11, 15)),
        ("set oven to180c", (11, 14), (11, 14)),
        ("fly to New York", (8, 13), (7, 15)),
        ("来碗𰻞𰻞面送到 gate 5", (2, 5), (2, 5)),
    ],
)
def test_a_drag_stores_code_points_on_unit_edges(editor, text, dragged, stored):
    editor.load(Utterance(text))
    select(editor.canvas, *dragged)
    type_text("c")
    assert spans(editor) == [(*stored, "city")]


def test_alt_drags_part_of_a_word(editor):
    editor.load(Utterance("Berlinreise"))
    drag(
        editor.canvas,
        point(editor.canvas, 0, 0.2),
        point(editor.canvas, 5, 0.8),
        Qt.KeyboardModifier.AltModifier,
    )
    assert editor.canvas.selection == (0, 6)


def test_neighbouring_slots_stay_two(editor):
    editor.load(Utterance("查成都重庆天气"))
    for span in ((1, 3), (3, 5)):
        select(editor.canvas, *span)
        type_text("c")
    assert spans(editor) == [(1, 3, "city"), (3, 5, "city")]


@pytest.mark.parametrize("words", ["New York", "3 تذاكر", "يوم الجمعة"])
def test_a_drag_in_arabic_stores_what_was_selected(editor, words):
    text = "احجز 3 تذاكر إلى New York يوم الجمعة"
    editor.load(Utterance(text))
    start = text.index(words)
    drag(editor.canvas, point(editor.canvas, start), point(editor.canvas, start + len(words) - 1))
    type_text("c")
    assert spans(editor) == [(start, start + len(words), "city")]


@pytest.mark.parametrize(
    ("text", "at", "word"), [("wake me at 7:30.", 14, "7:30"), ("今日のニュースを", 4, "ニュース")]
)
def test_a_double_click_takes_a_word(editor, text, at, word):
    editor.load(Utterance(text))
    QTest.mouseDClick(editor.canvas, LEFT, PLAIN, point(editor.canvas, at))
    assert text[slice(*editor.canvas.selection)] == word


def test_the_keyboard_selects_tags_resizes_relabels_and_removes(editor):
    editor.load(Utterance("fly to New York on Monday"))
    press("Right", "Right", "Right", "Shift+Right", "Shift+Right", "Shift+Left")
    type_text("c")
    assert spans(editor) == [(7, 15, "city")]
    press("End")
    type_text("d")
    press("Left", "Left", "Shift+Right", "Shift+Right", "Ctrl+Shift+Left")
    assert spans(editor) == [(4, 18, "city"), (19, 25, "date")]
    press("Shift+Left", "Ctrl+Shift+Right")
    type_text("d")
    assert spans(editor) == [(7, 15, "date"), (19, 25, "date")]
    press("End", "Del")
    assert spans(editor) == [(7, 15, "date")]


def test_a_selection_grows_leftward_and_shrinks_again(editor):
    editor.load(Utterance("a b c"))
    press("End", "Shift+Left", "Shift+Left", "Shift+Right")
    assert editor.canvas.selection == (2, 5)


def test_pulling_an_edge_keeps_role_and_value(editor):
    editor.load(Utterance("to New York now", (), (Slot(3, 6, "city", "NYC", "to"), Slot(12, 15, "date"))))
    canvas = editor.canvas
    point(canvas, 0)
    grip = canvas.chip_layout().handles(0)[1] + QPointF(canvas.MARGIN - 3, canvas.MARGIN)
    drag(canvas, grip.toPoint(), point(canvas, 14))
    assert editor.result().slots == (Slot(3, 11, "city", "NYC", "to"), Slot(12, 15, "date"))
    editor.role.setFocus()
    editor.role.selectAll()
    type_text("from")
    press("Return")
    type_text("d")
    assert editor.result().slots[0] == Slot(3, 11, "date", "NYC", "from")


def test_typing_finds_or_creates_labels(editor):
    editor.load(Utterance("fly to Oslo"))
    press("End")
    type_text(" <img src=x>")
    press("Return")
    type_text("R&D")
    press("Return")
    type_text("ST")
    press("Return")
    type_text("st")
    press("Up", "Return")
    assert editor.result() == Utterance("fly to Oslo", ("R&D", "st", "stay"), (Slot(7, 11, "<img src=x>"),))


def test_a_name_that_begins_with_a_labels_key_can_be_typed(editor):
    editor.load(Utterance("paint it red"))
    press("End")
    type_text("colour")
    press("Return")
    assert editor.result() == Utterance("paint it red", None, (Slot(9, 12, "colour"),))


def test_no_intent_is_not_unknown(editor):
    editor.load(Utterance("hello"))
    type_text("12")
    click_pill(editor.chosen, "fly")
    assert editor.result().intents == ("stay",)
    type_text("0")
    assert editor.result().intents == ()
    type_text("11")
    assert editor.result().intents is None


def test_editing_text_moves_slots_and_keeps_what_qt_would_fold(editor):
    text = "\ufeffhi\r\nfly\u00a0to\u2028🍜 Oslo"
    editor.load(Utterance(text, (), (Slot(14, 18, "city"),)))
    editor.edit_text()
    press(*["Backspace"] * 4)
    type_text("Rome now")
    press("Ctrl+Home")
    type_text("oh ")
    press("Return")
    result = editor.result()
    assert result.text == "oh " + text.replace("Oslo", "Rome now")
    assert result.text[result.slots[0].start :].startswith("Rome")
    editor.edit_text()
    type_text("zzz")
    press("Esc")
    assert editor.result() == result
    editor.step(back=True)
    assert not editor.draft.dirty


def test_enter_and_escape_belong_to_a_composing_input_method(editor, qtbot):
    editor.load(Utterance("hello"))
    field = editor.intent_picker.field
    type_text(" 查")
    compose(field, "tian")
    with qtbot.assertNotEmitted(editor.submitted):
        press("Return", "Esc")
    assert (editor.draft.intents, field.text(), field.hasFocus()) == (None, "查", True)
    compose(field, commit="天气")
    press("Return")
    assert editor.draft.intents == ("查天气",)
    editor.edit_text()
    compose(editor.text_box, "ni")
    press("Return", "Esc")
    compose(editor.text_box, commit="你")
    assert (editor.text_box.hasFocus(), editor.draft.text) == (True, "hello你")


def guess(text, intent, *slots):
    found = tuple(
        PredictedSlot(s, e, label, text[s:e], text=text[s:e], confidence=0.9) for s, e, label in slots
    )
    return Prediction(text, (intent,), found, 0.9, {intent: 0.9})


def test_proposals_are_no_labels_until_confirmed(editor):
    text = "fly to Oslo"
    editor.load(Utterance(text))
    editor.propose(guess(text, "fly", (7, 11, "city")))
    assert (editor.draft.dirty, editor.draft.own_work()) == (False, Utterance(text))
    assert [chip.proposed for chip in editor.canvas.chips] == [True]
    assert [pill.state for pill in editor.chosen.pills] == ["proposed"]
    assert editor.result() == Utterance(text, ("fly",), (Slot(7, 11, "city"),))


def test_new_proposals_leave_a_persons_work_alone(editor):
    text = "fly to Oslo today"
    editor.load(Utterance(text))
    editor.propose(guess(text, "fly", (0, 3, "city"), (12, 17, "date")))
    type_text("2")
    press("Home", "Del")
    editor.propose(guess(text, "fly", (0, 3, "city")))
    editor.propose(guess("another row", "fly"))
    assert editor.result() == Utterance(text, ("stay",), (Slot(12, 17, "date"),))


def test_a_long_document_among_a_thousand_intents(editor):
    editor.labels.replace_all(Label("intent", f"topic_{n}", 0, None, "", 1) for n in range(1000))
    text = " ".join(f"word{n}" for n in range(1500))
    editor.load(Utterance(text))
    for name in ("topic 99", "731"):
        type_text(name)
        press("Return")
    assert editor.result().intents == ("topic_731", "topic_99")
    QTest.qWait(50)
    press("End")
    assert editor.canvas.visibleRegion().contains(editor.canvas.selection_rect().center().toPoint())
