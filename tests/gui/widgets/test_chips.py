from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtGui import QFont

from slotsmith import Slot
from slotsmith.text.units import units
from slotsmith_gui.labels import LabelSet
from slotsmith_gui.widgets.chips import ChipLayout, chips_for

FONT = QFont()
FONT.setPixelSize(24)
WORDS = ["fly", "Oslo", " ", "\r\n", "\n", "\t", "🍜", "𠮷", "北京", "42", "\u00a0", "<b>", "é"]


def lay_out(text, slots=(), width=2000):
    return ChipLayout(text, chips_for(LabelSet(), slots), FONT, width)


@given(st.lists(st.sampled_from([*WORDS, "שלום", "دبي"]), min_size=1, max_size=12), st.data())
def test_every_unit_is_found_where_it_is_drawn(words, data):
    text = "".join(words)
    spans = units(text)
    tagged = data.draw(st.lists(st.sampled_from(spans), unique=True)) if spans else []
    layout = lay_out(text, [Slot(*span, "label") for span in tagged], width=700)
    for start, end in spans:
        for rect in layout.rects(start, end):
            assert start <= layout.char_at(rect.center()) < end
        assert layout.rects(start, end)


def test_right_to_left_text_keeps_its_order_around_chips():
    text = "احجز 3 تذاكر إلى New York يوم الجمعة"
    words = [(0, 4), (5, 6), (7, 12), (13, 16), (21, 25), (17, 20), (26, 29), (30, 36)]
    for slots in ([], [Slot(5, 6, "count"), Slot(17, 25, "city"), Slot(30, 36, "date")]):
        layout = lay_out(text, slots)
        lefts = [layout.rects(*word)[0].left() for word in words]
        assert lefts == sorted(lefts, reverse=True)
        assert all(len(layout.chip_rects(index)) == 1 for index in range(len(slots)))


def test_a_long_chip_wraps_and_crlf_is_one_break():
    assert len(lay_out("a long way from home", [Slot(2, 20, "song")], width=150).chip_rects(0)) > 1
    layout = lay_out("hi\r\nthere")
    assert layout.height == 2 * layout.line_height


def test_a_proposal_never_covers_a_label_and_is_marked():
    chips = chips_for(LabelSet(), [Slot(0, 4, "a", role="to")], [Slot(2, 6, "b"), Slot(7, 9, "c")])
    assert [chip.name for chip in chips] == ["a · to", "c?"]
