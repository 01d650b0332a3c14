"""The schema. A change here needs a new module in `migrations` and a higher FORMAT_VERSION."""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Computed,
    Float,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
    text,
)

APPLICATION_ID = int.from_bytes(b"Slot")
FORMAT_VERSION = 2

metadata = MetaData()

# One row. `revision` rises with every edit, undo and redo, whichever process made it.
header = Table(
    "header",
    metadata,
    Column("uid", LargeBinary, primary_key=True),
    Column("revision", Integer, nullable=False),
    Column("current_run", Integer, ForeignKey("runs.id", ondelete="SET NULL")),
)

settings = Table(
    "settings",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", JSON, nullable=False),
)

# One import. Its new rows are hidden until it is published, and again once it is undone.
batches = Table(
    "batches",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("source", Text, nullable=False),
    Column("hidden", Boolean, nullable=False),
    Column("session", Text, nullable=False),
    sqlite_autoincrement=True,
)

# Labels are in the row, as `codec` writes them, so one row is one version of one utterance.
# The short columns come first: SQLite reads a record from the left, and filters scan them.
utterances = Table(
    "utterances",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("batch", Integer, nullable=False, server_default=text("0")),  # 0: typed in
    Column("hash", Integer, nullable=False),  # `row_hash`: finds twins and draws the test fifth
    Column("occurrences", Integer, nullable=False, server_default=text("1")),
    Column("split", Text),  # as imported
    Column("marked", Boolean, nullable=False, server_default=text("0")),
    Column("pinned", Boolean, nullable=False, server_default=text("0")),
    Column("how", Text),
    Column("intents", Text),
    Column("slots", Text),
    Column("folded", Text, nullable=False),  # text and question as search sees them
    Column("text", Text, nullable=False),
    Column("question", Text),
    Column("author", Text),
    Column("labelled_at", Float),
    Column("uid", LargeBinary, nullable=False, server_default=text("(randomblob(16))")),
    Column("meta", Text),
    Column("known", Integer, Computed("(intents IS NOT NULL) + (slots IS NOT NULL)", persisted=False)),
    Column("past", Text),  # see `lineage`
    Index("utterances_hash", "hash"),
    Index("utterances_known", "known", "id", "batch"),
    Index("utterances_test", "known", sqlite_where=text("split = 'test'")),
    Index("utterances_chosen", "known", sqlite_where=text("marked OR pinned")),
    Index("utterances_asked", "id", sqlite_where=text("question IS NOT NULL")),
    sqlite_autoincrement=True,
)

# Other labels for a row. Resolved ones stay: importing their file again raises nothing, and agreement
# between people is measured on them.
conflicts = Table(
    "conflicts",
    metadata,
    Column("id", Integer, primary_key=True),
    Column(
        "utterance",
        Integer,
        ForeignKey("utterances.id", deferrable=True, initially="DEFERRED"),
        nullable=False,
    ),
    Column("intents", Text),
    Column("slots", Text),
    Column("author", Text),
    Column("source", Text),
    Column("resolved", Boolean, nullable=False, server_default=text("0")),
    Column("how", Text),
    Column("labelled_at", Float),
    # A version that agrees with its row stands beside it for as long as the row's `labelled_at` is this.
    Column("beside", Float),
    # Only where the wording is not the row's. The slots are then those of this text.
    Column("text", Text),
    Column("question", Text),
    Index("conflicts_utterance", "utterance"),
    Index("conflicts_open", "utterance", sqlite_where=text("resolved = 0")),
    sqlite_autoincrement=True,
)

# What is left of a deleted row, so that merging an older copy does not bring it back. It holds no text.
deleted = Table(
    "deleted",
    metadata,
    Column("id", Integer, primary_key=True),  # the row's
    Column("uid", LargeBinary, nullable=False),
    Column("past", Text, nullable=False),
)

# Every rename and merge of a label, for reading copies that still use the old name.
renames = Table(
    "renames",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("uid", LargeBinary, nullable=False, server_default=text("(randomblob(16))")),
    Column("kind", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("became", Text, nullable=False),
    sqlite_autoincrement=True,
)

# A batch of rows that was given to somebody.
handouts = Table(
    "handouts",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("code", Text, nullable=False, unique=True),  # the batch's file carries it
    Column("person", Text, nullable=False),
    Column("file", Text, nullable=False),
    Column("made_at", Float, nullable=False),
    Column("renames", Integer, nullable=False),  # the last one before it went out
    sqlite_autoincrement=True,
)

# A row of a batch. It outlives the row, so `utterance` is no foreign key.
handed = Table(
    "handed",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("handout", Integer, nullable=False),
    Column("utterance", Integer, nullable=False),
    Column("held", Boolean, nullable=False),  # kept out of the queue
    Column("returned", Boolean, nullable=False, server_default=text("0")),
    # A spreadsheet cannot carry a row's lineage, so that stays here.
    Column("sheet", Text),
    Index("handed_handout", "handout"),
    Index("handed_held", "utterance", sqlite_where=text("held = 1")),
    sqlite_autoincrement=True,
)

labels = Table(
    "labels",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("colour", Integer, nullable=False),
    Column("hotkey", Text),
    Column("description", Text, nullable=False, server_default=""),
    Column("uses", Integer, nullable=False, server_default=text("0")),
    UniqueConstraint("kind", "name"),
    sqlite_autoincrement=True,
)

# Row counts by state, kept up by every edit so that nobody scans a million rows for a status line.
totals = Table(
    "totals",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("name", Text, nullable=False, unique=True),
    Column("rows", Integer, nullable=False),
)

word_lists = Table(
    "word_lists",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("label", Text, unique=True),
    Column("entries", JSON, nullable=False),
    Column("patterns", JSON, nullable=False),
    sqlite_autoincrement=True,
)

runs = Table(
    "runs",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("name", Text, nullable=False),
    Column("status", Text, nullable=False),
    Column("started_at", Float, nullable=False),
    Column("session", Text, nullable=False),
    Column("folder", Text, nullable=False),  # inside the models folder, so that both can be moved
    Column("fingerprint", Text, nullable=False),
    Column("conflicted", Integer, nullable=False),
    Column("left_out", Integer, nullable=False),
    Column("everything", Boolean, nullable=False),
    Column("comparison", Text),
    Column("scores_from", Integer, ForeignKey("runs.id", ondelete="SET NULL")),
    Column("error", Text),
    Column("settings", JSON, nullable=False),
    Column("summary", JSON(none_as_null=True)),
    Column("trained", JSON, nullable=False),  # its rows' ids and hashes, and its labels' counts
    sqlite_autoincrement=True,
)

# A row as it was when a run predicted it. It outlives the row, so `utterance` is no foreign key.
results = Table(
    "results",
    metadata,
    Column("run", Integer, ForeignKey("runs.id", ondelete="CASCADE"), primary_key=True),
    Column("position", Integer, primary_key=True),
    Column("utterance", Integer),
    Column("tested", Boolean, nullable=False),
    Column("pinned", Boolean, nullable=False),
    Column("gold", Text, nullable=False),
    Column("predicted", Text, nullable=False),
)

# What undo restores. Runs and settings are not edits.
UNDOABLE = (batches, utterances, conflicts, labels, totals, word_lists, deleted, renames, handouts, handed)
