"""The `slotsmith` command. Each command's module imports what is slow only when the command runs."""

import atexit
import gc
import io
import os
import sys
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from slotsmith.errors import SlotsmithError
from slotsmith_cli import (
    backups,
    check,
    compare,
    deploy,
    disagreements,
    encoders,
    evaluate,
    export,
    importing,
    launcher,
    predict,
    sharing,
    suggest,
    train,
    window,
)
from slotsmith_cli.console import explain, note


class _Commands(TyperGroup):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        """`slotsmith` and `slotsmith PROJECT` open the window. A mistyped command is still an error."""
        if not args or (args[0] not in self.commands and _is_path(args[0])):
            args = ["open", *args]
        return super().parse_args(ctx, args)

    def invoke(self, ctx: Any) -> Any:
        try:
            result = super().invoke(ctx)
            sys.stdout.flush()
            return result
        except BrokenPipeError:
            # The reader has seen enough, as `head` does. Python would complain when it flushes at exit.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            raise typer.Exit(0) from None
        except (SlotsmithError, OSError, MemoryError) as error:
            note(f"Error: {explain(error)}")
            raise typer.Exit(1) from None


def _is_path(argument: str) -> bool:
    return argument.lower().endswith(".slotsmith") or os.path.exists(argument)  # noqa: PTH110  (never raises)


app = typer.Typer(
    cls=_Commands, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode="rich"
)


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"slotsmith {version('slotsmith')}")
        raise typer.Exit


@app.callback()
def _slotsmith(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Show the version.")
    ] = False,
) -> None:
    """Label utterances, then train, test and run a joint intent and slot model.

    With no command, or with only a project, it opens the window.

    Example: slotsmith import bot.slotsmith nlu.yml && slotsmith train bot.slotsmith
    """


app.command("open")(window.open_window)
app.command("import")(importing.import_data)
app.command()(export.export)
app.command()(train.train)
app.command()(predict.predict)
app.command()(evaluate.evaluate)
app.command()(compare.compare)
app.command()(suggest.suggest)
app.command()(check.check)
app.command()(sharing.hand_out)
app.command()(sharing.batches)
app.command()(disagreements.conflicts)
app.command()(disagreements.agreement)
app.command()(sharing.prepare)
app.command()(backups.backups)
app.command()(backups.restore)
app.command()(deploy.ship)
app.command()(deploy.serve)
app.command()(encoders.encoders)
app.command()(launcher.launcher)


def main() -> None:
    # A command keeps nearly all that it makes, and the collector would walk it again and again, and at exit.
    gc.set_threshold(20_000)
    atexit.register(gc.freeze)
    # A windowed program on Windows starts with no streams, and libraries write to them without asking.
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, "w"))  # noqa: PTH123, SIM115
    for stream in (sys.stdout, sys.stderr):
        # Records are UTF-8 whatever the locale is, and an odd character in a message is no reason to crash.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    app(prog_name="slotsmith")
