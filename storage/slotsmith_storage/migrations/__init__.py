"""Upgrading a project of an older format. Imported only for such a file, as Alembic is slow to load.

Step N takes format N - 1 to N with Alembic's operations. The file's `user_version` is the only record of
where it stands. A step spells out its own tables and never imports `tables`, which moves on.
"""

from collections.abc import Callable
from pathlib import Path

from alembic.migration import MigrationContext
from alembic.operations import Operations
from sqlalchemy import Connection

from slotsmith_storage.database import transaction
from slotsmith_storage.errors import ProjectError
from slotsmith_storage.migrations import format_1, format_2

STEPS: list[Callable[[Operations], None]] = [format_1.upgrade, format_2.upgrade]


def upgrade(connection: Connection, path: Path) -> None:
    """All the steps or none. `path` is for messages."""
    # Rebuilding a table drops the old one, which would delete its children. This works only outside BEGIN.
    connection.exec_driver_sql("PRAGMA foreign_keys = OFF")
    try:
        with transaction(connection):
            operations = Operations(MigrationContext.configure(connection))
            # Read again: another process may have upgraded the file meanwhile.
            for step in STEPS[_version(connection) :]:
                step(operations)
            if connection.exec_driver_sql("PRAGMA foreign_key_check").first():
                raise ProjectError(f"{path} is damaged and cannot be upgraded. It has not been changed.")
            connection.exec_driver_sql(f"PRAGMA user_version = {len(STEPS)}")
    finally:
        connection.exec_driver_sql("PRAGMA foreign_keys = ON")


def _version(connection: Connection) -> int:
    return int(connection.exec_driver_sql("PRAGMA user_version").scalar_one())
