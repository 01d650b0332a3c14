import random

from slotsmith import Slot, Utterance
from slotsmith.training.augment import Swapper, unseen_by_test
from slotsmith.training.compose import Composer, composing_gain
from slotsmith.wordlist import Entry, WordList
from tests import tiny

ROWS = tiny.utterances()


def values(row):
    return [row.text[slot.start : slot.end] for slot in row.slots]


def test_swapped_values_come_from_the_label_its_word_list_and_its_script():
    lists = [WordList("city", (Entry("Quito", ("UIO",)),))]
    swapper = Swapper(ROWS, lists, random.Random(0))
    swapped = [swapper.swap(tiny.parse("fly to [Oslo](city) now", "book_flight")) for _ in range(400)]
    assert {values(row)[0] for row in swapped} == {*tiny.CITIES, "Quito", "UIO"}
    assert all(row.text == f"fly to {values(row)[0]} now" for row in swapped)


def test_composed_rows_keep_their_slots_and_their_language():
    composer = Composer(ROWS, (), random.Random(0))
    known = {*tiny.CITIES, *tiny.GENRES, *tiny.ZH_CITIES, *tiny.ZH_GENRES}
    for row in ROWS:
        joined = composer.extend(row, most=3)
        assert len(joined.intents) == len(joined.slots) > 1
        assert set(values(joined)) <= known
        assert joined.text.isascii() if row.text.isascii() else " " not in joined.text


def test_own_conjunctions_and_unknown_slots():
    first, second = tiny.parse("play [jazz](genre).", "play"), Utterance("stop", ("stop",))
    joined = Composer([second], ["und dann"], random.Random(0)).extend(first, most=2)
    assert joined == Utterance("play jazz und dann stop", ("play", "stop"), None)


def test_composing_is_tried_only_where_rows_can_show_a_gain():
    assert composing_gain(ROWS, ()) is None
    composer = Composer(ROWS, (), random.Random(1))
    assert composing_gain([*ROWS, *(composer.extend(row, 3) for row in ROWS[::5])], ()) > 0
    # Two intents that are sides of one request are not two requests joined.
    sides = [Utterance(f"trip to {city}", ("book_flight", "get_weather")) for city in tiny.CITIES]
    assert composing_gain([*ROWS, *sides], ()) == 0


def test_a_closed_form_fit_sees_each_listed_value_once():
    swapper = Swapper(ROWS, [WordList("genre", (Entry("jazz", ("be bop", "swing")),))], random.Random(0))
    made = [(ROWS[index], row) for index, row in swapper.showing_listed(ROWS) if row.text.isascii()]
    assert sorted(values(row)[0] for _, row in made) == ["be bop", "swing"]
    assert all(row.text == host.text.replace(values(host)[0], values(row)[0]) for host, row in made)


def test_a_test_rows_inline_synonym_is_not_swapped_in():
    lists = [WordList("city", (Entry("New York", ("NYC", "big apple")), Entry("Quito")))]
    test = [Utterance("to NYC", (), (Slot(3, 6, "city", "New York"),)), tiny.parse("to [Quito](city)")]
    assert unseen_by_test(lists, test) == [WordList("city", (Entry("big apple"), Entry("Quito")))]
