"""The first format, from an empty file."""

from alembic.operations import Operations

_SCHEMA = """
CREATE TABLE header (
    uid BLOB NOT NULL, revision INTEGER NOT NULL, current_run INTEGER,
    PRIMARY KEY (uid), FOREIGN KEY(current_run) REFERENCES runs (id) ON DELETE SET NULL
);
CREATE TABLE settings (name TEXT NOT NULL, value JSON NOT NULL, PRIMARY KEY (name));
CREATE TABLE batches (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    source TEXT NOT NULL, hidden BOOLEAN NOT NULL, session TEXT NOT NULL
);
CREATE TABLE utterances (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    batch INTEGER DEFAULT 0 NOT NULL, hash INTEGER NOT NULL, occurrences INTEGER DEFAULT 1 NOT NULL,
    split TEXT, marked BOOLEAN DEFAULT 0 NOT NULL, pinned BOOLEAN DEFAULT 0 NOT NULL,
    how TEXT, intents TEXT, slots TEXT, folded TEXT NOT NULL, text TEXT NOT NULL, question TEXT,
    author TEXT, labelled_at FLOAT, uid BLOB DEFAULT (randomblob(16)) NOT NULL, meta TEXT,
    known INTEGER GENERATED ALWAYS AS ((intents IS NOT NULL) + (slots IS NOT NULL)) VIRTUAL
);
CREATE INDEX utterances_hash ON utterances (hash);
CREATE INDEX utterances_known ON utterances (known, id, batch);
CREATE INDEX utterances_test ON utterances (known) WHERE split = 'test';
CREATE INDEX utterances_chosen ON utterances (known) WHERE marked OR pinned;
CREATE TABLE conflicts (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    utterance INTEGER NOT NULL, intents TEXT, slots TEXT, author TEXT, source TEXT,
    resolved BOOLEAN DEFAULT 0 NOT NULL,
    FOREIGN KEY(utterance) REFERENCES utterances (id) DEFERRABLE INITIALLY DEFERRED
);
CREATE INDEX conflicts_utterance ON conflicts (utterance);
CREATE TABLE labels (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL, name TEXT NOT NULL, colour INTEGER NOT NULL, hotkey TEXT,
    description TEXT DEFAULT '' NOT NULL, uses INTEGER DEFAULT 0 NOT NULL,
    UNIQUE (kind, name)
);
CREATE TABLE totals (
    id INTEGER NOT NULL, name TEXT NOT NULL, rows INTEGER NOT NULL, PRIMARY KEY (id), UNIQUE (name)
);
CREATE TABLE word_lists (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    label TEXT, entries JSON NOT NULL, patterns JSON NOT NULL, UNIQUE (label)
);
CREATE TABLE runs (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL, status TEXT NOT NULL, started_at FLOAT NOT NULL, session TEXT NOT NULL,
    folder TEXT NOT NULL, fingerprint TEXT NOT NULL, conflicted INTEGER NOT NULL, left_out INTEGER NOT NULL,
    everything BOOLEAN NOT NULL, comparison TEXT, scores_from INTEGER, error TEXT,
    settings JSON NOT NULL, summary JSON, trained JSON NOT NULL,
    FOREIGN KEY(scores_from) REFERENCES runs (id) ON DELETE SET NULL
);
CREATE TABLE results (
    run INTEGER NOT NULL, position INTEGER NOT NULL, utterance INTEGER,
    tested BOOLEAN NOT NULL, pinned BOOLEAN NOT NULL, gold TEXT NOT NULL, predicted TEXT NOT NULL,
    PRIMARY KEY (run, position), FOREIGN KEY(run) REFERENCES runs (id) ON DELETE CASCADE
);
INSERT INTO header (uid, revision) VALUES (randomblob(16), 0)
"""


def upgrade(op: Operations) -> None:
    for statement in _SCHEMA.split(";"):
        op.execute(statement)
