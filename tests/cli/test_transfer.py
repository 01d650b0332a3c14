"""`import` and `export`."""

import pytest

from slotsmith import Utterance
from tests import tiny
from tests.cli.running import call, records, write


@pytest.fixture
def data(tmp_path):
    return write(tmp_path / "数据.jsonl", tiny.utterances())


@pytest.fixture
def project(tmp_path, data):
    call("import", tmp_path / "bot.slotsmith", data)
    return tmp_path / "bot.slotsmith"


def test_what_goes_in_comes_out(project, data):
    assert f"0 new, {len(tiny.utterances())} already there" in call("import", project, data).stdout
    assert records(call("export", project, "-")) == [row.to_dict() for row in tiny.utterances()]


@pytest.mark.parametrize("name", ["out.yml", "out.csv"])
def test_the_extension_picks_the_format(project, tmp_path, name):
    call("export", project, tmp_path / name)
    assert "0 new" in (summary := call("import", project, tmp_path / name).stdout)
    assert "conflicting" not in summary


def test_a_test_set_and_a_dry_run(project, tmp_path):
    test = write(tmp_path / "test.jsonl", [tiny.utterances()[0], Utterance("new", ())])
    before = project.read_bytes()
    assert "1 new, 1 already there" in call("import", project, test, "--dry-run").stdout
    assert project.read_bytes() == before
    call("import", project, test, "--split", "test")
    assert [r["text"] for r in records(call("export", project, "-")) if "split" in r] == [
        "fly to Oslo",
        "new",
    ]


def test_table_options(tmp_path):
    table = tmp_path / "chat.csv"
    table.write_text("who,a,b\ncustomer,mail me at a@example.com,contact\nagent,of course,reply\n")
    options = ["--text-column", "a", "--intent-column", "b", "--where", "who=customer", "--mask"]
    (row,) = records(call("export", table, "-", *options))
    assert row["intents"] == ["contact"] and "a@example.com" not in row["text"]
    call("export", table, "-", "--where", "who", code=2)


def test_masking_a_project_is_refused_not_ignored(project):
    assert call("export", project, "-", "--mask", code=2).stdout == ""


@pytest.mark.parametrize(
    "line",
    [
        '{"text": "cut',
        '{"text": "abc", "slots": [{"start": 0, "end": 2, "label": "a"}, '
        '{"start": 1, "end": 3, "label": "b"}]}',
        '{"text": "hi", "slots": [{"start": 0, "end": 9, "label": "[/bold]\\u001b[2J"}]}',
    ],
)
def test_a_bad_line_is_named_and_nothing_changes(project, tmp_path, line):
    bad = tmp_path / "bad.jsonl"
    bad.write_text(f'{{"text": "good"}}\n{line}\n{{"text": "fine"}}\n')
    before, files = project.read_bytes(), set(tmp_path.iterdir())
    for target in (project, tmp_path / "new.slotsmith"):
        message = call("import", target, bad, code=1).stderr
        assert "bad.jsonl, line 2" in message and "--skip-bad" in message and "\x1b" not in message
    assert (project.read_bytes(), set(tmp_path.iterdir())) == (before, files)
    assert "2 new, 1 unreadable" in call("import", project, bad, "--skip-bad").stdout


def test_swapped_arguments_and_missing_files(project, data, tmp_path):
    call("import", data, project, code=2)
    assert "gone.csv" in call("import", project, tmp_path / "gone.csv", code=1).stderr


def test_an_export_replaces_no_project_and_no_input(project, data, tmp_path):
    renamed, link = tmp_path / "renamed.jsonl", tmp_path / "link.jsonl"
    renamed.write_bytes(project.read_bytes())
    link.symlink_to(data)
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    for source, out in [(data, project), (data, renamed), (data, data), (data, link), (tmp_path, data)]:
        call("export", source, out, "--format", "jsonl", "--force", code=1)
    assert "--force" in call("export", project, data, code=1).stderr
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before
    assert "without their labels" in call("export", project, data, "--format", "text", "--force").stderr
    assert data.read_text(encoding="utf-8").startswith("fly to Oslo\n")
