"""Cooperative stopping of long work."""

import threading


class Cancelled(Exception):
    """Raised inside long work once its token is cancelled."""


class CancelToken:
    """Set on one thread, checked on another."""

    def __init__(self) -> None:
        self._event = threading.Event()

    def cancel(self) -> None:
        self._event.set()

    @property
    def cancelled(self) -> bool:
        return self._event.is_set()

    def check(self) -> None:
        if self._event.is_set():
            raise Cancelled
