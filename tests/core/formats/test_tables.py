import datetime
from zipfile import ZipFile

import openpyxl
import pytest
from openpyxl.xml.constants import SHARED_STRINGS

from slotsmith import Utterance
from slotsmith.errors import DataError
from slotsmith.formats import ALL_SHEETS, NO_COLUMN, Ambiguous, Reading, read_utterances, write_utterances
from tests.core.formats.files import brief, read, save

ROWS = [("hello there", ("greet",), None), ("fly to Oslo, please", ("book",), None)]
CHINESE = "文本,意图\n我想订一张去北京的机票,订票\n今天天气怎么样,查天气\n"
JAPANESE = "発話,インテント\n東京までの切符を予約したい,予約\n今日の天気はどうですか,天気\n"


def workbook(path, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(path)
    return book


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (CHINESE, "gb18030"),
        (JAPANESE, "shift_jis"),
        (CHINESE, "utf-8-sig"),
        (JAPANESE, "utf-16"),
        ("text,intent\nein Café in Köln,suchen\nich möchte “das”,kaufen\n", "cp1252"),
    ],
)
def test_encodings_give_the_same_rows(text, encoding, tmp_path):
    rows, _ = read(save(tmp_path, "a.csv", text.replace("\n", "\r\n").encode(encoding)))
    assert rows == [(line.split(",")[0], (line.split(",")[1],), None) for line in text.splitlines()[1:]]


@pytest.mark.parametrize(
    "text",
    [
        'text,intent\nhello there,greet\n"fly to Oslo, please",book',
        "Intent;Utterance\rgreet;hello there\rbook;fly to Oslo, please\r",
        "id\tUser message\tIntent name\n1\thello there\tgreet\n2\tfly to Oslo, please\tbook\n",
        "sep=|\nquery|label\nhello there|greet\n|\n\nfly to Oslo, please|book\n",
        "Chat log\nExported,today\n\ntext, intent\nhello there, greet\n"
        'text, intent\n"fly to Oslo, please", book\n',
        'hello there,greet\n"fly to Oslo, please",book\n',
        "greet\thello there\nbook\tfly to Oslo, please\n",
        'My bot\n\nhello there,greet\n"fly to Oslo, please",book\n',
        "| text | intent |\n|:---|---|\n| hello there | greet |\n| fly to Oslo, please | book |\n",
        '```csv\ntext,intent\nhello there,greet\n"fly to Oslo, please",book\n```\n',
    ],
)
def test_the_ways_people_save_a_table(text, tmp_path):
    rows, reading = read(save(tmp_path, "a.csv", text))
    assert (rows, reading.unreadable) == (ROWS, [])


@pytest.mark.parametrize("word", ["007", "NA", "null", "yes", "no", "12:30"])
def test_words_that_look_like_values_stay_text(word, tmp_path):
    for name, text in [
        ("a.csv", f"text,intent\n{word},{word}\n"),
        ("a.yml", f"nlu:\n- intent: {word}\n  examples: |\n    - {word}\n"),
        ("b.yml", f"nlu:\n- intent: {word}\n  examples:\n  - text: {word}\n"),
    ]:
        assert read(save(tmp_path, name, text))[0] == [(word, (word,), None)]


@pytest.mark.parametrize(
    "text",
    [
        "text,intent\nfly to [New York](city),book\nhi,greet\n",
        "text,intent\nfly to [city : New York],book\nhi,greet\n",
        "text,intent,slots\nfly to New York,book,fly to [New York](city)\nhi,greet,\n",
        "text,intent,slots\nfly to New York,book,go to [New York](city)\nhi,greet,hi\n",
        "text,label,tags\nfly to New York,book,O O B-city I-city\nhi,greet,O\n",
        "text,intent,entities\nfly to New York,book,city=New York\nhi,greet,\n",
        "text;intent;slots\nfly to New York;book;[{'start': 7, 'end': 15, 'label': 'city'}]\nhi;greet;[]\n",
        "text;intent;slots\nfly to New York;book;[(7, 15, 'city')]\nhi;greet;[]\n",
        "fly to New York,O O B-city I-city,book\nhi,O,greet\n",
    ],
)
def test_slots_as_markup_tags_or_values(text, tmp_path):
    expected = [("fly to New York", ("book",), [("New York", "city")]), ("hi", ("greet",), [])]
    assert read(save(tmp_path, "a.csv", text))[0] == expected


def test_chinese_tags_go_by_character_and_a_link_is_no_slot(tmp_path):
    assert read(save(tmp_path, "a.csv", "句子,槽位\n去杭州,O B-城市 I-城市\n"))[0][0][2] == [("杭州", "城市")]
    link = "see [this](https://example.com)"
    assert read(save(tmp_path, "a.csv", f"text,intent\n{link},\n"))[0] == [(link, None, None)]


def test_a_stray_quote_costs_only_its_own_row(tmp_path):
    text = 'text,intent\n"open,a\nfine,b\n"Hi" he said,c\nhello, you,d\nlast,e\n"cut sh'
    rows, reading = read(save(tmp_path, "a.csv", text))
    assert [row[0] for row in rows] == ["fine", '"Hi" he said', "last"]
    assert [problem.line for problem in reading.unreadable] == [2, 5, 7]


def test_lines_count_breaks_inside_cells(tmp_path):
    path = save(tmp_path, "a.csv", 'text,intent\n"one\r\ntwo",a\n\nthree,b\n')
    assert [(row.line, row.utterance.text) for row in Reading(path)] == [(2, "one\r\ntwo"), (5, "three")]


def test_an_ambiguous_column_is_asked_for(tmp_path):
    path = save(tmp_path, "a.csv", "text,utterance,intent\nhi,hello,greet\n")
    with pytest.raises(Ambiguous, match="--text-column") as caught:
        read(path)
    assert (caught.value.option, caught.value.choices) == ("text_column", ("text", "utterance"))
    assert read(path, text_column="Utterance", intent_column=NO_COLUMN)[0] == [("hello", None, None)]
    assert read(path, text_column="1")[0] == [("hi", ("greet",), None)]
    with pytest.raises(Ambiguous, match="no column 'body'"):
        read(path, text_column="body")


def test_an_unknown_header_is_not_taken_for_an_utterance(tmp_path):
    path = save(
        tmp_path, "a.csv", "Frage,Anliegen\n" + "".join(f"satz nummer {n},i{n % 2}\n" for n in range(8))
    )
    with pytest.raises(Ambiguous, match="may be a header"):
        read(path)
    assert read(path, text_column="Frage")[0][0] == ("satz nummer 0", ("i0",), None)
    assert len(read(path, text_column="1")[0]) == 9


def test_a_filter_keeps_one_speakers_turns(tmp_path):
    table = save(tmp_path, "a.csv", "speaker,message\nCustomer,my card is lost\nagent,sorry\n")
    lines = save(
        tmp_path, "a.jsonl", '{"speaker": "customer", "message": "my card is lost"}\n{"message": "sorry"}'
    )
    for path in (table, lines):
        rows, reading = read(path, where=("speaker", "customer"))
        assert (rows, reading.filtered) == ([("my card is lost", None, None)], 1)
        with pytest.raises(DataError, match="No row has 'bot' in 'speaker'"):
            read(path, where=("speaker", "bot"))
    assert read_utterances(table)[1].meta == {"speaker": "agent"}


def test_pasted_cells_are_a_table_and_pasted_prose_is_not():
    def pasted(text):
        return [brief(row.utterance) for row in Reading.of_text(text)]

    assert pasted("hello there\tgreet\r\nfly to Oslo, please\tbook\r\n") == ROWS
    assert pasted("Question,can I pay\nhello\nbye\n")[0] == ("Question,can I pay", None, None)
    assert pasted("yes, please\nno, thanks\n") == [("yes, please", None, None), ("no, thanks", None, None)]


def test_several_sheets_are_asked_about(tmp_path):
    path = tmp_path / "a.xlsx"
    table = [["Our bot"], [], ["text", "intent"], ["hi", "greet"]]
    workbook(path, Notes=[["Fill this in"]], English=table, Empty=[])
    assert read(path)[0] == [("hi", ("greet",), None)]
    workbook(path, English=table, 中文=[["文本", "意图"], ["你好", "问候"]])
    with pytest.raises(Ambiguous, match="--sheet") as caught:
        read(path)
    assert caught.value.choices == ("English", "中文", ALL_SHEETS)
    assert read(path, sheet="中文")[0] == [("你好", ("问候",), None)]
    assert len(read(path, sheet=ALL_SHEETS)[0]) == 2


def test_cells_read_as_excel_shows_them(tmp_path):
    path = tmp_path / "a.xlsx"
    values = [7, 2.0, 0.5, True, datetime.time(12, 30), datetime.date(2024, 5, 1)]
    book = workbook(path, Sheet=[["text", "intent"], *([value, "say"] for value in values)])
    sheet = book["Sheet"]
    sheet["A2"].number_format, sheet["A4"].number_format = "000", "0%"
    sheet.merge_cells("B2:B7")
    book.save(path)
    assert read(path)[0] == [
        (text, ("say",), None) for text in ("007", "2", "50%", "TRUE", "12:30", "2024-05-01")
    ]


def test_a_title_that_a_spreadsheet_padded_is_no_utterance(tmp_path):
    rows = [["Our bot", ""], ["hello there", "greet"], ["fly to Oslo, please", "book"]]
    workbook(tmp_path / "a.xlsx", Sheet=rows)
    for path in (tmp_path / "a.xlsx", save(tmp_path, "a.csv", "\n".join(map(";".join, rows)))):
        found, reading = read(path)
        assert (found, [problem.line for problem in reading.problems]) == (ROWS, [1])
        assert read(path, header=False)[0] == [("Our bot", None, None), *ROWS]
    partly_labelled = save(tmp_path, "b.csv", "good day,\nhello there,greet\nhi you,greet\nsee you,\n")
    assert len(read(partly_labelled)[0]) == 4


@pytest.mark.parametrize("header", ["Satz;Absicht", "Äußerung;Intent", "texto;intención", "문장;의도"])
def test_headers_in_other_languages(header, tmp_path):
    assert read(save(tmp_path, "a.csv", f"{header}\nhello there;greet\nfly to Oslo, please;book"))[0] == ROWS


@pytest.mark.parametrize("cell", ["book, play", "book;play", "play|book", "book、play", "['book', 'play']"])
def test_a_cell_that_lists_intents(cell, tmp_path):
    path = save(tmp_path, "a.csv", f'text,intent\nfly,book\nsing,play\nboth,"{cell}"\n')
    assert read(path)[0][2] == ("both", ("book", "play"), None)


def test_a_comma_can_be_part_of_an_intent_s_name(tmp_path):
    path = save(tmp_path, "a.csv", 'text,intent\nmy bill,Billing\npay me,"Billing, refunds"\n')
    assert read(path)[0][1][1] == ("Billing, refunds",)
    rows = [Utterance("one", ("a",)), Utterance("two", ("b",)), Utterance("three", ("a, b",))]
    write_utterances(rows, tmp_path / "own.csv")
    assert read_utterances(tmp_path / "own.csv") == rows


def test_shared_strings_join_their_runs_and_leave_out_furigana(tmp_path):
    """As Excel itself saves text, which openpyxl does not."""
    workbook(tmp_path / "a.xlsx", Sheet=[["発話", None, "意図"], ["first", None, "second"]])
    strings = (
        '<sst xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main">'
        "<si><r><rPr><b/></rPr><t>東京</t></r><r><t>まで</t></r><rPh><t>トウキョウ</t></rPh></si>"
        "<si><t>予約</t><rPh><t>ヨヤク</t></rPh></si></sst>"
    )
    with ZipFile(tmp_path / "a.xlsx") as plain, ZipFile(tmp_path / "b.xlsx", "w") as excel:
        for name in set(plain.namelist()) - {"xl/sharedStrings.xml"}:
            part = plain.read(name).decode()
            for index, word in enumerate(("first", "second")):
                part = part.replace(f'"inlineStr"><is><t>{word}</t></is>', f'"s"><v>{index}</v>')
            listed = f'<Override PartName="/xl/sharedStrings.xml" ContentType="{SHARED_STRINGS}"/></Types>'
            excel.writestr(name, part.replace("</Types>", listed))
        excel.writestr("xl/sharedStrings.xml", strings)
    assert read(tmp_path / "b.xlsx")[0] == [("東京まで", ("予約",), None)]


@pytest.mark.parametrize("name", ["a.csv", "a.txt"])
@pytest.mark.parametrize(
    "text",
    [
        "文本，意图\n你好，我要订票，订票\n会下雨吗，天气\n",
        "我的语料\n\n标签， 问题\n订票， 你好，我要订票\n天气，会下雨吗\n",
        "编号，用户问题，意图\n1，你好，我要订票，订票\n2，会下雨吗，天气\n3，，订票\n",
        "文本，订票，天气\n你好，我要订票，1，0\n会下雨吗，0，1\n，1，0\n",
    ],
)
def test_full_width_commas_under_a_header(text, name, tmp_path):
    rows, reading = read(save(tmp_path, name, text))
    assert rows == [("你好，我要订票", ("订票",), None), ("会下雨吗", ("天气",), None)]
    assert reading.unreadable == []


@pytest.mark.parametrize("name", ["a.csv", "a.txt"])
@pytest.mark.parametrize("first", ["你好，请问", "问题，怎么解决", "这个问题，怎么分类", "句子，太长了"])
def test_chinese_sentences_are_not_cut_at_their_commas(first, name, tmp_path):
    lines = [first, "我要订票，谢谢", "帮我退票，谢谢", "查一下天气，谢谢"]
    assert read(save(tmp_path, name, "\n".join(lines)))[0] == [(line, None, None) for line in lines]


def test_a_full_width_row_that_could_be_cut_two_ways_is_reported(tmp_path):
    rows, reading = read(
        save(tmp_path, "a.txt", "文本，意图\n买票，订票\n买票看天气，订票，天气\n好的，再见，\n")
    )
    assert [row[0] for row in rows] == ["买票", "好的，再见"]
    assert [problem.line for problem in reading.unreadable] == [3]
