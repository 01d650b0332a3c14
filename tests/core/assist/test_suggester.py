from dataclasses import replace

import numpy as np
import pytest

import slotsmith
from slotsmith import Utterance
from slotsmith.assist.disagreement import second_opinions
from slotsmith.assist.learner import Learner
from slotsmith.assist.lexical import LEXICAL_ENCODER
from slotsmith.assist.suggester import Suggester
from slotsmith.cancel import Cancelled, CancelToken
from slotsmith.wordlist import Entry, WordList
from tests.tiny import parse, utterances

GO = CancelToken()
THREE = [
    parse("fly to [Oslo](city)", "fly"),
    parse("play some [jazz](genre)", "play"),
    parse("book a ride with [Uber](service)", "ride"),
]


def learn(rows, word_lists=()):
    return Suggester(LEXICAL_ENCODER).learn(rows, word_lists, GO)


def tagged(suggestion):
    return [(slot.text, slot.label) for slot in suggestion.prediction.slots]


def test_intents_are_suggested_from_the_third_label_and_never_as_none_before():
    assert learn(THREE[:2]).suggest("fly to Lima").labels.intents is None
    suggestion = learn(THREE).suggest("fly to Lima")
    assert suggestion.labels.intents == ("fly",)
    assert tagged(suggestion) == [("Lima", "city")]
    assert suggestion.confidence < 0.5


def test_a_labelled_value_is_found_in_unspaced_text():
    assert ("Uber", "service") in tagged(learn(THREE).suggest("京都までUberで"))


def test_word_lists_are_proposed_with_no_label_at_all_and_bring_their_normal_form():
    cities = WordList("city", (Entry("北京", ("帝都",)),))
    (slot,) = learn([], [cities, WordList(None, (Entry("天气"),))]).suggest("查帝都天气").labels.slots
    assert (slot.start, slot.end, slot.label, slot.value) == (1, 3, "city", "北京")


def test_a_value_that_is_mostly_left_untagged_is_not_proposed():
    rows = [
        parse("play [it](song)", "play"),
        *(parse(f"{verb} it", verb) for verb in ("stop", "skip", "mute")),
    ]
    assert tagged(learn(rows).suggest("skip it")) == []


def test_a_part_that_nobody_has_labelled_is_not_suggested():
    intents_only = learn([replace(row, slots=None) for row in THREE]).suggest("fly to Lima").labels
    assert (intents_only.intents, intents_only.slots) == (("fly",), None)
    slots_only = learn([replace(row, intents=None) for row in THREE]).suggest("fly to Oslo").labels
    assert slots_only.intents is None
    assert [slot.label for slot in slots_only.slots] == ["city"]


def test_several_intents_and_no_intent_are_learnt():
    rows = [*THREE, parse("fly and play", "fly", "play"), parse("what is love")]
    proposer = learn(rows)
    assert proposer.suggest("fly and play").labels.intents == ("fly", "play")
    assert proposer.suggest("what is love").labels.intents == ()


@pytest.mark.parametrize("text", ["\u200b", "[SEP]", "😀", "word " * 600, "'"])
def test_odd_texts_are_learnt_and_answered(text):
    assert learn([*THREE, Utterance(text, ("odd",), ())]).suggest(text).labels.intents == ("odd",)


@pytest.mark.parametrize("few", [0, 10, 1000])
def test_a_model_kept_up_label_by_label_equals_one_fitted_afresh(monkeypatch, few):
    monkeypatch.setattr("slotsmith.assist.learner._FEW_ROWS", few)
    rows = utterances()[::4]
    learner = Learner(LEXICAL_ENCODER)
    learner.fit([*THREE, *rows[:5]], GO)
    stopped = CancelToken()
    stopped.cancel()
    with pytest.raises(Cancelled):
        learner.fit(rows[3:], stopped)
    final = [*rows[2:], parse("wake me at [7](time)", "alarm")]
    kept = learner.fit(final, GO)
    monkeypatch.undo()
    fresh = Learner(LEXICAL_ENCODER).fit(final, GO)
    np.testing.assert_allclose(
        learner.intent_logits(kept, final[0].key).intents, kept.logits(final[0].key).intents
    )
    assert kept.labels == fresh.labels
    for name, weights in fresh.heads.weights.items():
        np.testing.assert_allclose(kept.heads.weights[name], weights, atol=0.02)


def test_calibration_makes_a_model_that_guesses_less_sure():
    rows = [Utterance(f"word{n}x {chr(97 + n % 26) * 3} thing", ("ab"[n * 7 % 11 % 2],)) for n in range(80)]
    suggester = Suggester(LEXICAL_ENCODER)
    texts = [f"other {n} thing" for n in range(30)]
    before = suggester.learn(rows, (), GO)
    after = suggester.calibrate(GO)
    mean = [np.mean([proposer.suggest(text).confidence for text in texts]) for proposer in (before, after)]
    assert mean[1] < min(mean[0], 0.75)
    assert suggester.calibrate(GO) is after


class Blind:
    """Reads every text as the same one, so that the quick model can only guess."""

    def knows(self, text):
        return True

    def encode(self, text):
        encoding = LEXICAL_ENCODER.encode(text)
        flat = {name: np.ones_like(getattr(encoding, name)) for name in ("mean", "peak", "utterance")}
        return replace(encoding, **flat)


def test_a_trained_model_takes_part_only_once_it_has_won_on_enough_unseen_labels(tiny_model):
    model = slotsmith.load(tiny_model)
    rows = [replace(row, slots=None) for row in utterances()]
    suggester = Suggester(Blind())
    suggester.learn(rows, (), GO)
    assert suggester.judge(model, rows[:19], GO).rival is None
    proposer = suggester.judge(model, rows, GO)
    assert (proposer.rival.intents, proposer.rival.slots) == (True, False)
    assert proposer.suggest("weather in Oslo").labels.intents == ("get_weather",)

    renamed = [replace(row, intents=("sky",)) if "get_weather" in row.intents else row for row in rows]
    assert suggester.learn(renamed, (), GO).suggest("weather in Oslo").labels.intents != ("get_weather",)
    assert suggester.judge(None, [], GO).rival is None


def test_a_trained_model_that_does_worse_stays_out(tiny_model):
    swapped = {"book_flight": "play_music", "play_music": "get_weather", "get_weather": "book_flight"}
    rows = [Utterance(row.text, (swapped[row.intents[0]],)) for row in utterances()]
    suggester = Suggester(LEXICAL_ENCODER)
    suggester.learn(rows, (), GO)
    assert suggester.judge(slotsmith.load(tiny_model), rows, GO).rival is None


def test_the_model_disagrees_with_a_wrong_label_that_it_has_learnt():
    wrong = Utterance("book a flight to Bergen", ("play_music",))
    rows = [*(replace(row, slots=None) for row in utterances()), wrong]
    proposer = learn(rows)
    assert proposer.suggest(wrong.text).labels.intents == wrong.intents
    objections = {
        row: said.labels.intents for row, said in second_opinions(proposer, rows, GO) if said.has_intents
    }
    assert objections[wrong] == ("book_flight",)
    assert len(objections) <= 4


def replies(cities):
    return [
        replace(parse(f"[{city}]({label})", intent), question=question)
        for city in cities
        for question, label, intent in (("Where from?", "origin", "start"), ("Where to?", "goal", "end"))
    ]


def test_the_same_reply_is_labelled_by_its_question():
    proposer = learn(replies(["Oslo", "Paris", "Lima", "Rome"]))
    for city in ("Oslo", "Cairo"):
        start, end = (proposer.suggest(city, question) for question in ("Where from?", "Where to?"))
        assert (tagged(start), tagged(end)) == ([(city, "origin")], [(city, "goal")])
        assert (start.labels.intents, end.labels.intents) == (("start",), ("end",))
        assert end.labels.question == "Where to?"


def test_nothing_is_proposed_for_a_question_until_one_has_been_labelled():
    cities = WordList("city", (Entry("Oslo"),))
    labels = learn(THREE, [cities]).suggest("fly to Oslo", "Which word is the verb?").labels
    assert (labels.intents, labels.slots) == (None, None)


def test_a_reply_is_not_doubted_for_its_twin_under_another_question():
    rows = replies(["Oslo", "Paris", "Lima", "Rome", "Cairo", "Bern"])
    opinions = [opinion for _, opinion in second_opinions(learn(rows), rows, GO)]
    assert len(opinions) == len(rows)
    assert not any(opinion.has_intents or opinion.has_slots for opinion in opinions)
