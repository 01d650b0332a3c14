import pytest

from slotsmith.formats import Reading, ReadOptions
from tests.core.formats.files import brief, save


def keys(tmp_path, name, content, **options):
    reading = Reading(save(tmp_path, name, content), ReadOptions(**options))
    return [row.utterance.key for row in reading], reading


@pytest.mark.parametrize(
    ("content", "options", "key"),
    [
        ("question,intent\nWhere is Oslo?,ask", {}, ("Where is Oslo?", None)),
        ("问题,意图\n北京在哪,问路", {}, ("北京在哪", None)),
        ("question,answer\nWhere is Oslo?,In Norway", {}, ("Where is Oslo?", None)),
        ("question,context,intent\nAnd Oslo?,We spoke of Rome,ask", {}, ("And Oslo?", None)),
        ("text,question,intent\nOslo,12,inform", {}, ("Oslo", None)),
        ("Question,Utterance,Intent\nWhere to? ,Oslo,inform", {}, ("Oslo", "Where to?")),
        ("質問,発話,意図\nどちらへ？,東京,inform", {}, ("東京", "どちらへ？")),
        ("question,text\nWhere to?,Oslo", {"question_column": "-"}, ("Oslo", None)),
        ("question,reply\nWhere to?,Oslo", {"text_column": "reply"}, ("Oslo", "Where to?")),
        ("bot,text\nWhere to?,Oslo", {"question_column": "bot"}, ("Oslo", "Where to?")),
        ('{"question": "Where is Oslo?", "intent": "ask"}', {}, ("Where is Oslo?", None)),
        ('{"text": "Oslo", "question": " "}', {}, ("Oslo", None)),
        ('{"text": "Oslo", "bot": "Where to?"}', {"question_column": "bot"}, ("Oslo", "Where to?")),
        ('{"context": "It is Oslo", "question": "Where?"}', {}, ("It is Oslo", "Where?")),
        ('[{"data": {"question": "Where is Oslo?"}}]', {}, ("Where is Oslo?", None)),
        ('[{"text": "Oslo", "question": "Where to?", "annotation_id": 1}]', {}, ("Oslo", "Where to?")),
    ],
)
def test_a_question_column_is_the_utterance_unless_another_is(content, options, key, tmp_path):
    assert keys(tmp_path, "a.csv", content, **options)[0] == [key]


def test_taking_a_column_for_the_question_is_said(tmp_path):
    _, reading = keys(tmp_path, "a.csv", "question,text\nWhere to?,Oslo")
    assert reading.layout.question_column == "question"
    assert "was read as the question" in reading.problems[0].message


def test_a_table_of_passages_questions_and_answers(tmp_path):
    table = "context,question,answer\nIt sails to Oslo,Where?,Oslo\nIt sails to Oslo,Why?,\nIt sails,Who?,Ola"
    assert [brief(row.utterance)[2] for row in Reading(save(tmp_path, "a.csv", table))] == [
        [("Oslo", "answer")],
        [],
        None,
    ]
