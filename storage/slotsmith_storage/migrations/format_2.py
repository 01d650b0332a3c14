"""Sharing: the lineage of rows and labels, and batches that are handed out."""

from alembic.operations import Operations

from slotsmith.training.split import row_hash
from slotsmith_storage.connecting import driver

_SCHEMA = """
ALTER TABLE utterances ADD COLUMN past TEXT;
CREATE INDEX utterances_asked ON utterances (id) WHERE question IS NOT NULL;
ALTER TABLE conflicts ADD COLUMN how TEXT;
ALTER TABLE conflicts ADD COLUMN labelled_at FLOAT;
ALTER TABLE conflicts ADD COLUMN beside FLOAT;
ALTER TABLE conflicts ADD COLUMN text TEXT;
ALTER TABLE conflicts ADD COLUMN question TEXT;
CREATE INDEX conflicts_open ON conflicts (utterance) WHERE resolved = 0;
CREATE TABLE deleted (id INTEGER NOT NULL, uid BLOB NOT NULL, past TEXT NOT NULL, PRIMARY KEY (id));
CREATE TABLE renames (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    uid BLOB DEFAULT (randomblob(16)) NOT NULL, kind TEXT NOT NULL, name TEXT NOT NULL, became TEXT NOT NULL
);
CREATE TABLE handouts (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    code TEXT NOT NULL, person TEXT NOT NULL, file TEXT NOT NULL, made_at FLOAT NOT NULL,
    renames INTEGER NOT NULL, UNIQUE (code)
);
CREATE TABLE handed (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    handout INTEGER NOT NULL, utterance INTEGER NOT NULL, held BOOLEAN NOT NULL,
    returned BOOLEAN DEFAULT 0 NOT NULL, sheet TEXT
);
CREATE INDEX handed_handout ON handed (handout);
CREATE INDEX handed_held ON handed (utterance) WHERE held = 1
"""


def upgrade(op: Operations) -> None:
    for statement in _SCHEMA.split(";"):
        op.execute(statement.strip())
    # A short reply is now split together with its question.
    driver(op.get_bind()).create_function("row_hash", 2, row_hash, deterministic=True)
    op.execute("UPDATE utterances SET hash = row_hash(text, question) WHERE question IS NOT NULL")
