import ast
import json
import os
import re
import subprocess
import sys
from pathlib import Path
from string import Formatter
from xml.etree import ElementTree

import pytest
from PySide6.QtWidgets import QApplication, QMessageBox

from slotsmith import Utterance
from slotsmith.errors import DataError
from slotsmith.formats import read_utterances
from slotsmith_gui import app, translations
from slotsmith_gui.desktop.language import LanguageMenu
from slotsmith_gui.preferences import Preferences
from slotsmith_gui.translations.messages import in_language
from slotsmith_gui.workers import explain
from tests.gui.driving import add, settle

GUI = Path(__file__).parents[2] / "gui"


@pytest.fixture
def speak():
    font = QApplication.font()
    yield translations.install
    translations.install("en")
    QApplication.setFont(font)


def test_every_string_is_translated_and_compiled():
    command = [sys.executable, GUI / "update_translations.py", "--check"]
    done = subprocess.run(
        command, capture_output=True, encoding="utf-8", env=os.environ | {"PYTHONUTF8": "1"}
    )
    assert done.returncode == 0, done.stdout + done.stderr


def test_every_tr_is_in_the_files_under_its_class():
    """lupdate passes over a variable, and over a call inside an f-string."""
    contexts = ElementTree.parse(translations.FOLDER / "slotsmith_ja.ts").iterfind("context")
    known = {(it.findtext("name"), source.text) for it in contexts for source in it.iter("source")}
    nodes = (node for path in GUI.rglob("*.py") for node in ast.walk(ast.parse(path.read_bytes())))
    asked = {
        (owner.name, getattr(call.args[0], "value", None) or ast.unparse(call))
        for owner in nodes
        if isinstance(owner, ast.ClassDef)
        for call in ast.walk(owner)
        if isinstance(call, ast.Call) and getattr(call.func, "attr", "") == "tr"
    }
    assert asked
    assert asked - known == set()


@pytest.mark.parametrize("code", ["zh_CN", "ja"])
def test_every_message_finds_its_own_template(speak, code):
    speak(code)
    catalogue = ElementTree.parse(translations.FOLDER / f"slotsmith_{code}.ts")
    for entry in catalogue.iterfind("context[name='messages']/message"):
        message, values = "", []
        for words, name, spec, conversion in Formatter().parse(entry.findtext("source")):
            message += words
            if name is not None:
                values.append(f"'v{name}'" if conversion else f"7{name}" if spec else f"v{name}")
                message += values[-1]
        assert in_language(message) == entry.findtext("translation").replace("!m}", "}").format(*values)


@pytest.mark.parametrize(
    ("message", "translated"),
    [
        ("Delete intent “intent”", "删除意图“intent”"),
        ("Rename “Edit text” to “no intent”", "将“Edit text”重命名为“no intent”"),
        ("Label “note: Delete 3 utterances”", "标注“note: Delete 3 utterances”"),
        ("Label “he said “hi”: Delete it”", "标注“he said “hi”: Delete it”"),
        ("Label “{0} 50% {”", "标注“{0} 50% {”"),
        ("Import my examples", "导入 my examples"),
        ("Utterances left out because they have no intent yet: 3", "因尚无意图而未写入的语句：3"),
        ("There is no sheet with data named 'text'.", "找不到含数据的工作表 'text'。"),
        (
            "The slot label “slot” has only 2 examples. Label at least 5, or merge it.",
            "槽位标签“slot”只有 2 个示例。请至少标注 5 个，或将其合并。",
        ),
        ("Import text", "导入 text"),
        ("Label data.csv: It is empty.", "Label data.csv: 内容为空。"),
        ("text, line 3: The token 'a: once' has no tag.", "text 第 3 行：词元 'a: once' 没有标记。"),
        ("Labelled no intent, but it reads like “no intent”.", "标注为无意图，但看起来像“no intent”。"),
        (
            "The slots that most need examples: “slot” (1 of 3 found, 4 in training), “b” (0 of 2 found).",
            "最需要补充示例的槽位：“slot”（3 个中找到 1 个，训练集中有 4 个）、“b”（2 个中找到 0 个）。",
        ),
        ("a library's words: " * 200, "a library's words: " * 200),
    ],
    ids=lambda text: text[:20],
)
def test_the_users_words_pass_through_a_message_untouched(speak, message, translated):
    speak("zh_CN")
    assert in_language(message) == translated


def test_a_real_error_is_translated_only_where_it_is_shown(speak, tmp_path):
    speak("ja")
    (tmp_path / "empty.csv").write_text("")
    with pytest.raises(DataError, match="It is empty") as raised:
        read_utterances(tmp_path / "empty.csv")
    assert explain(raised.value) == "empty.csv: 中身が空です。"


def _squad(**answer):
    question = {"id": "7", "question": "?", "answers": [answer]}
    return json.dumps({"data": [{"paragraphs": [{"context": "1 2 2", "qas": [question]}]}]}).encode()


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("1.json", _squad(text="2", answer_start=0)),
        ("1.json", _squad(text="3", answer_start=9)),
        ("1.json", _squad(text="3")),
        ("1.json", b'[{"text": "\xff"}]'),
        ("1.json", b"[" * 100_000),
        ("1.yml", b"nlu: " + b"[" * 500),
    ],
    ids=["misplaced", "past the end", "no offset", "encoding", "deep JSON", "deep YAML"],
)
def test_an_error_that_is_joined_from_pieces_is_translated_whole(speak, tmp_path, name, content):
    speak("zh_CN")
    (tmp_path / name).write_bytes(content)
    with pytest.raises(DataError) as raised:
        read_utterances(tmp_path / name)
    for line in str(raised.value).splitlines():
        assert not re.search(r"[A-Za-z]{2} [a-z]{2}", in_language(line.strip()))


@pytest.mark.parametrize(
    ("code", "train", "undo", "cancel"),
    [
        ("en", "Train and test", "Undo: Add utterance", "Cancel"),
        ("zh_CN", "训练并测试", "撤销: 添加语句", "取消"),
        ("ja", "学習してテスト", "元に戻す: 発話を追加", "キャンセル"),
    ],
)
def test_the_window_opens_in_the_chosen_language(window, speak, tmp_path, code, train, undo, cancel):
    menu = window.findChild(LanguageMenu)
    next(it for it in menu.actions() if it.text() == translations.LANGUAGES[code]).trigger()
    assert Preferences().language() == code
    assert "next starts" in window.message.text()

    again = app.start(None)
    try:
        again.open_project(tmp_path / "open.slotsmith", create=True)
        view = again.view
        add(view.workspace, Utterance("Delete", ("Train",)))
        for page in ("data", "test", "train"):
            view.show_page(page)
            settle(view)
        again.menus.refresh()
        assert view.page("train").single.start.text() == train
        assert again.menus.actions["undo"].text() == undo
        assert [pill.text for pill in view.label.editor.intent_picker.list.pills][-1] == "Train"
        box = QMessageBox(parent=again)
        assert box.addButton(QMessageBox.StandardButton.Cancel).text().replace("&", "") == cancel
    finally:
        again.close()
        again.deleteLater()


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the system's language is not a variable")
def test_the_first_of_the_systems_languages_that_is_spoken_wins():
    code = "from slotsmith_gui.translations import system_language; print(system_language())"
    for wanted, spoken in (("de:ja:en", "ja"), ("zh_SG", "zh_CN"), ("fr", "en")):
        env = os.environ | {"LANGUAGE": wanted, "LC_ALL": "C.UTF-8"}
        assert subprocess.check_output([sys.executable, "-c", code], env=env, text=True).strip() == spoken
