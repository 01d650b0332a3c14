"""`slotsmith launcher`"""

from typing import Annotated

import typer

from slotsmith_cli.console import say


def launcher(remove: Annotated[bool, typer.Option("--remove", help="Take it out again.")] = False) -> None:
    """Add Slotsmith to this user's applications menu.

    Example: slotsmith launcher
    """
    from slotsmith_gui import launcher

    say(f"Removed {launcher.remove()}" if remove else f"Added {launcher.add()}")
