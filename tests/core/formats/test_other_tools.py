import pytest

from slotsmith import Slot
from slotsmith.errors import DataError
from slotsmith.formats import Ambiguous, read_utterances
from slotsmith.wordlist import Entry, WordList
from tests.core.formats.files import read, save

TEXT = "🍜 in New York"
FOUND = (TEXT, ("eat",), [("New York", "city")])
CHUNKS = [{"text": "🍜 in "}, {"text": "New York", "entity": "city"}]
LABELS = {"start": 5, "end": 13, "text": "New York", "labels": ["city"]}
CHOICE = {"from_name": "intent", "value": {"choices": ["eat"]}}
RECORD = {"text": TEXT, "intent": "eat"}


def task(*results, **more):
    return {"data": {"body": TEXT}, "annotations": [{"result": results}], **more}


@pytest.mark.parametrize(
    ("format", "content"),
    [
        ("rasa", 'nlu:\r- intent: eat\r  examples: |\r    - 🍜 in [New York]{"entity": "city"}\r'),
        ("rasa", "##intent:eat\n* 🍜 in [New York](city) <!-- a\ncomment -->\n"),
        (
            "rasa",
            {
                "rasa_nlu_data": {
                    "common_examples": [{**RECORD, "entities": [{"start": 5, "end": 13, "entity": "city"}]}]
                }
            },
        ),
        (
            "luis",
            {
                "luis_schema_version": "7",
                "utterances": [{**RECORD, "entities": [{"entity": "city", "startPos": 6, "endPos": 13}]}],
            },
        ),
        ("clu", [{**RECORD, "entities": [{"category": "city", "offset": 6, "length": 8}]}]),
        ("snips", {"eat": [{"data": CHUNKS}]}),
        ("snips", {"intents": {"eat": {"utterances": [{"data": CHUNKS}]}}}),
        ("massive", {"utt": TEXT, "annot_utt": "🍜 in  [city : New York] ", "intent": "eat"}),
        ("doccano", {"text": TEXT, "cats": ["eat"], "entities": [[5, 13, "city"]]}),
        (
            "doccano",
            {
                "text": TEXT,
                "label": ["eat"],
                "entities": [{"start_offset": 6, "end_offset": 14, "label": "city"}],
            },
        ),
        (
            "label-studio",
            task(
                {"value": LABELS},
                {"type": "relation"},
                {"from_name": "tone", "value": {"choices": ["calm"]}},
                CHOICE,
            ),
        ),
        ("label-studio", [task(CHOICE, {"value": {**LABELS, "start": 6, "end": 14}})]),
        ("label-studio", [{**RECORD, "tone": "calm", "spans": [LABELS], "annotation_id": 1}]),
        ("smp", [{**RECORD, "domain": "food", "slots": {"city": "new york"}}]),
        ("nlupp", [{"text": TEXT, "intents": ["eat"], "slots": {"city": {"span": [5, 13]}}}]),
        (
            "jsonl",
            [{"utterance": TEXT, "label": "eat", "slots": [{"start": 5.0, "end": "13", "label": "city"}]}],
        ),
        ("conll", "🍜 O\nin  O\nNew B-city\nYork I-city\neat\n"),
        (
            "conll",
            "-DOCSTART- O\n\n# intent = eat\n🍜 X B-NP O\nin X O O\nNew X B-NP I-city\nYork X I-NP I-city\n",
        ),
        (
            "conll",
            f"# text-en = no\n# text = {TEXT}\n# intent = eat\n# slots: 0:1:old\n"
            "1\t🍜\teat\tO\n2\tin\teat\tO\n3\tNew York\teat\tS-city\n",
        ),
    ],
)
def test_each_format_is_recognised_by_content_alone(format, content, tmp_path):
    rows, reading = read(save(tmp_path, "data", content))
    assert (rows, reading.format) == ([FOUND], format)


def test_chinese_characters_with_their_intents_in_another_file(tmp_path):
    save(tmp_path, "ch.train", "去0 O\n哈0 B-city\n尔1 M-city\n滨2 E-city\n京0 S-city\n\n# O\n好 O\n")
    save(tmp_path, "ch.train.intent", "go\nchat\n")
    assert read(tmp_path)[0] == [
        ("去哈尔滨京", ("go",), [("哈尔滨", "city"), ("京", "city")]),
        ("#好", ("chat",), []),
    ]


def test_seq_files_must_line_up(tmp_path):
    save(tmp_path, "seq.in", "to  Oslo\nhi there\n")
    save(tmp_path, "seq.out", "O B-city\nO\n")
    save(tmp_path, "label", "go#ask\ngreet\n")
    rows, reading = read(tmp_path)
    assert rows == [("to Oslo", ("ask", "go"), [("Oslo", "city")])]
    assert "line 2: There are 2 tokens but 1 tags" in str(reading.unreadable[0])
    save(tmp_path, "label", "go\n")
    with pytest.raises(DataError, match="label beside it has 1"):
        read(tmp_path)


def test_rasa_keeps_roles_values_synonyms_lookups_and_regexes(tmp_path):
    path = save(
        tmp_path,
        "nlu.yml",
        """nlu:
- synonym: Oslo
  examples: |
    - Christiania
- intent: go+ask
  examples: |
    - [Oslo]{"entity": "city", "role": "from", "group": "1"} to [NYC](city:New York) [sic]
    not an example
    - [a]{"entity": broken}
- synonym: yes
  examples: |
    - yep
- lookup: city
  examples: |
    - Rome
- regex: zip
  examples: |
    - [0-9]{5}
""",
    )
    _, reading = read(path)
    (row,) = reading
    assert (row.line, row.utterance.text, row.utterance.intents) == (7, "Oslo to NYC [sic]", ("ask", "go"))
    assert row.utterance.slots == (Slot(0, 4, "city", role="from"), Slot(8, 11, "city", "New York"))
    assert [(problem.line, problem.unreadable) for problem in reading.problems] == [(8, False), (9, True)]
    assert reading.word_lists == [
        WordList("city", (Entry("Oslo", ("Christiania",)), Entry("New York", ("NYC",)), Entry("Rome"))),
        WordList(None, (Entry("yes", ("yep",)),)),
        WordList("zip", patterns=("[0-9]{5}",)),
    ]


def test_luis_keeps_the_innermost_spans_and_its_lists(tmp_path):
    size = {"entity": "size", "startPos": 0, "endPos": 2}
    app = {
        "luis_schema_version": "7.0.0",
        "entities": [
            {"name": "order", "children": [{"name": "size", "features": [{"featureName": "sizes"}]}]}
        ],
        "phraselists": [{"name": "sizes", "words": "big,small"}],
        "closedLists": [{"name": "food", "subLists": [{"canonicalForm": "pizza", "list": ["pie"]}]}],
        "utterances": [
            {
                "text": "big pie",
                "intent": "None",
                "entities": [{"entity": "order", "startPos": 0, "endPos": 6, "children": [size]}],
            }
        ],
    }
    rows, reading = read(save(tmp_path, "app.json", app))
    assert rows == [("big pie", (), [("big", "size")])]
    assert "'order' overlaps" in reading.problems[0].message
    assert reading.word_lists == [
        WordList("food", (Entry("pizza", ("pie",)),)),
        WordList("size", (Entry("big"), Entry("small"))),
    ]


def test_dialogflow_files_lists_under_the_slots_name(tmp_path):
    chunks = [
        {"text": "me", "meta": "@sys.ignore", "alias": "x"},
        {"text": " to "},
        {"text": "Oslo", "meta": "@place", "alias": "to"},
    ]
    save(tmp_path, "agent.json", {"language": "en"})
    save(tmp_path, "intents/go_now.json", {"name": "go/now"})
    save(
        tmp_path,
        "intents/go_now_usersays_en.json",
        [{"data": chunks}, {"data": [{"text": "@a:b"}], "isTemplate": True}],
    )
    save(tmp_path, "intents/old.json", {"name": "old", "userSays": [{"data": [{"text": "hi"}]}]})
    save(tmp_path, "intents/other.json", {"name": "other", "fallbackIntent": True})
    save(tmp_path, "intents/other_usersays_en.json", [{"data": [{"text": "blah"}]}])
    save(tmp_path, "entities/place_entries_en.json", [{"value": "Oslo", "synonyms": ["Oslo", "OSL"]}])
    rows, reading = read(tmp_path)
    assert rows == [("me to Oslo", ("go/now",), [("Oslo", "to")]), ("hi", ("old",), []), ("blah", (), [])]
    assert reading.word_lists == [WordList("to", (Entry("Oslo", ("OSL",)),))]
    assert ["template" in problem.message for problem in reading.problems] == [True]


def test_label_studio_dialogues_cancelled_work_and_choice_groups(tmp_path):
    span = {"start": "1", "end": "1", "startOffset": 3, "endOffset": 7, "paragraphlabels": ["city"]}
    turns = [{"author": "bot", "text": "where?"}, {"author": "me", "text": "to Oslo"}]
    dialogue = {**task({"value": span}), "data": {"chat": turns}}
    assert read(save(tmp_path, "a", dialogue), where=("author", "me"))[0] == [
        ("to Oslo", None, [("Oslo", "city")])
    ]
    cancelled = task(annotations=[{"result": [CHOICE], "was_cancelled": True}])
    assert read(save(tmp_path, "a", cancelled))[0] == [(TEXT, None, None)]
    path = save(
        tmp_path, "a", task({**CHOICE, "from_name": "q1"}, {"from_name": "q2", "value": {"choices": ["b"]}})
    )
    with pytest.raises(Ambiguous, match="--intent-column: 'q1', 'q2'"):
        read(path)
    assert read(path, intent_column="q2")[0] == [(TEXT, ("b",), None)]


def test_smp_places_the_longest_value_first_and_can_add_the_domain(tmp_path):
    slots = {"city": "佛山", "stop": "佛山汽车站", "day": "明天"}
    path = save(
        tmp_path, "a.json", [{"text": "佛山汽车站到佛山", "domain": "bus", "intent": "QUERY", "slots": slots}]
    )
    rows, reading = read(path, intent_column="domain.intent")
    assert rows == [("佛山汽车站到佛山", ("bus.QUERY",), [("佛山汽车站", "stop"), ("佛山", "city")])]
    assert "'明天' is not in the text" in reading.problems[0].message


def test_templates_have_intents_and_no_spans(tmp_path):
    intent = {"name": "go", "slots": [{"name": "to", "type": "City"}], "samples": ["go to {to}"]}
    types = [{"name": "City", "values": [{"name": {"value": "Oslo"}}]}]
    skill = {"interactionModel": {"languageModel": {"intents": [intent], "types": types}}}
    rows, reading = read(save(tmp_path, "a", skill))
    assert (rows, reading.word_lists) == ([("go to {to}", ("go",), None)], [WordList("to", (Entry("Oslo"),))])
    bot = {"resource": {"intents": [{"name": "go", "sampleUtterances": ["go"]}]}}
    assert read(save(tmp_path, "a", bot))[0] == [("go", ("go",), None)]


def test_clinc_keeps_splits_and_its_null_class(tmp_path):
    splits = {"train": [["a", "x"]], "val": [["b", "x"]], "oos_test": [["c", "oos"]]}
    found = [(row.intents, row.split) for row in read_utterances(save(tmp_path, "a", splits))]
    assert found == [(("x",), "train"), (("x",), None), ((), "test")]
