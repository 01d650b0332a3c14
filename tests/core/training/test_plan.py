import pytest

from slotsmith import Slot, Utterance
from slotsmith.errors import DataError, SettingsError
from slotsmith.training.plan import plan
from slotsmith.training.settings import Settings
from tests import tiny

ROWS = tiny.utterances()


def test_auto_follows_the_text_and_says_why():
    english = plan([row for row in ROWS if row.text.isascii()], Settings())
    assert english.encoder == "e5"
    assert "English" in english.reason
    assert plan(ROWS, Settings()).encoder == "multilingual"


def test_thorough_keeps_every_layer_and_trains_longer():
    english = [row for row in ROWS if row.text.isascii()]
    standard, thorough = (plan(english, Settings(effort=effort)) for effort in ("standard", "thorough"))
    assert (standard.shape.depth, thorough.shape.depth) == (6, 12)
    assert thorough.steps == pytest.approx(2 * standard.steps, abs=1)


def test_advanced_values_reach_the_plan():
    advanced = {"width": "512", "Depth": "6", "heads": "8", "learning-rate": "1e-4", "steps": "7"}
    made = plan(ROWS, Settings("transformer", advanced=advanced))
    assert (made.shape.width, made.shape.depth, made.shape.heads) == (512, 6, 8)
    assert (made.learning_rate, made.steps) == (1e-4, 7)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        (Settings("e6"), "Unknown encoder 'e6'"),
        (Settings("./no/such/folder"), "Unknown encoder"),
        (Settings("biblosan", frozen=True), "cannot be frozen"),
        (Settings(advanced={"colour": "red"}), "Unknown setting 'colour'"),
        (Settings("e5", advanced={"width": "64"}), "width is not a setting of e5"),
        (Settings("minilm", advanced={"depth": "7"}), "depth is 7, but minilm has only 6"),
        (Settings("transformer", advanced={"heads": "5"}), r"heads \(5\) must divide width"),
        (Settings("conv-attention", advanced={"kernels": "3,4,5"}), "kernels must be three different odd"),
        (Settings("biblosan", advanced={"block": "0"}), "block must be a whole number from 2"),
        (Settings(advanced={"learning_rate": "nan"}), "learning_rate must be"),
        (Settings(advanced={"batch_size": "2.5"}), "batch_size must be"),
        (Settings(effort="quick", advanced={"steps": "5"}), "steps does not apply"),
    ],
)
def test_impossible_settings_are_refused_by_name(settings, message):
    with pytest.raises(SettingsError, match=message):
        plan(ROWS, settings)


@pytest.mark.parametrize("rows", [[], [Utterance("hi")], [Utterance("hi", (), ())]])
def test_nothing_to_learn_is_refused(rows):
    with pytest.raises(DataError, match="nothing to"):
        plan(rows, Settings())


def test_auto_picks_a_reading_model_only_for_questions_about_english_passages():
    def asked(text):
        return [Utterance(f"{text} {n}", slots=(Slot(0, 2, "answer"),), question="Who?") for n in range(2000)]

    passage = asked("We went to the harbour and it was cold there. " * 4)
    reading = plan(passage, Settings())
    assert (reading.encoder, reading.steps * reading.batch_size) == ("distilbert-squad", len(passage))
    assert plan(passage, Settings(effort="quick")).encoder == "e5"
    assert plan(asked("We want to go to the harbour"), Settings()).encoder == "e5"
    assert plan(asked("我们去了港口，那里很冷。" * 4), Settings()).encoder == "multilingual"
