"""Training events on stderr."""

from slotsmith.training.events import Notice, Progress
from slotsmith_cli.console import Show, note, warn


def duration(seconds: float) -> str:
    if seconds < 9.95:
        return f"{seconds:.1f} s"
    minutes, rest = divmod(round(seconds), 60)
    return f"{minutes} min {rest} s" if minutes else f"{rest} s"


class Reporter:
    """`prefix` says which of several trainings this is."""

    def __init__(self, show: Show, prefix: str = "") -> None:
        self._show = show
        self._prefix = prefix

    def take(self, event: object) -> None:
        if isinstance(event, Progress):
            fraction = event.done / event.total if event.total else None
            left = "" if event.seconds_left is None else f"({duration(event.seconds_left)} left)"
            self._show(f"{self._prefix}{event.stage.capitalize()}", fraction, left)
        elif isinstance(event, Notice):
            (warn if event.warning else note)(f"{self._prefix}{event.message}")
