"""Calling the command as a user does, in this process or in a new one."""

import json
import subprocess
import sys

from typer.testing import CliRunner

from slotsmith_cli.main import app
from tests.storage.filling import lines

COMMAND = [sys.executable, "-m", "slotsmith_cli"]


def call(*args, code=0, input=None):
    result = CliRunner().invoke(app, list(map(str, args)), input=input, catch_exceptions=False)
    assert result.exit_code == code, result.output
    return result


def records(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def write(path, utterances):
    path.write_text(lines(utterances), encoding="utf-8")
    return path


def modules_after(*args, input=""):
    """The top-level modules that a new process has loaded by the end of the command."""
    script = (
        "import atexit, sys; from slotsmith_cli.main import main; "
        "atexit.register(lambda: print('\\n', *{name.split('.')[0] for name in sys.modules})); main()"
    )
    done = subprocess.run(
        [sys.executable, "-c", script, *map(str, args)],
        input=input,
        capture_output=True,
        text=True,
        check=True,
    )
    return set(done.stdout.splitlines()[-1].split())
