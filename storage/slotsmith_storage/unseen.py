"""Edits that land on another process's work before this one has looked at it.

A revision is a time in microseconds, so the revisions that another process went through say which
labellings and wordings are its own. Those that it merged from a colleague, or brought back by an undo, are
older, so an edit that knows what the person saw names such rows itself.
"""

import json
from collections.abc import Sequence

from sqlalchemy import Connection

from slotsmith_storage.errors import EditError
from slotsmith_storage.history import Span, touched
from slotsmith_storage.lineage import Past
from slotsmith_storage.tables import batches, utterances

# The running step's rows before (j) and after (u), but for those that it publishes.
_ROWS = (
    f"FROM ({touched(utterances)}) j LEFT JOIN utterances u USING (id) "
    f"WHERE j.batch NOT IN (SELECT id FROM ({touched(batches)}))"
)
_THEIRS = (
    "EXISTS (SELECT 1 FROM json_each(?) WHERE j.labelled_at * 1e6 "
    "BETWEEN json_extract(value, '$[0]') + 1 AND json_extract(value, '$[1]') + 1)"
)


def protect(connection: Connection, spans: Sequence[Span], overtaken: Sequence[int]) -> None:
    """Keep as conflicts the labels of `spans` that the running step wrote over, or else refuse the step."""
    # A renamed label leaves `labelled_at` alone.
    relabelled = "u.labelled_at IS NOT j.labelled_at"
    pasts = connection.exec_driver_sql(
        f"SELECT j.past {_ROWS} AND instr(j.past, 't') AND u.id IS NOT NULL AND ("
        f"(u.text, u.question) IS NOT (j.text, j.question) OR {relabelled} AND u.slots IS NOT j.slots)"
    )
    moments = [moment for past in pasts.scalars() for moment in Past.read(past).wordings[-1:]]
    if any(start < moment <= end + 1 for moment in moments for start, end in spans):
        raise EditError("Another program has just reworded that utterance. Look at it again first.")
    listed = (json.dumps(spans),)
    if connection.exec_driver_sql(f"SELECT 1 {_ROWS} AND u.id IS NULL AND {_THEIRS}", listed).first():
        raise EditError(
            "Another program has just labelled an utterance that this would delete. Look at it again first."
        )
    connection.exec_driver_sql(
        "INSERT INTO conflicts (utterance, intents, slots, author, how, labelled_at, text, question) "
        "SELECT id, j.intents, j.slots, j.author, j.how, j.labelled_at, "
        f"nullif(j.text, u.text), iif(j.text = u.text, NULL, j.question) {_ROWS} "
        f"AND {relabelled} AND (u.intents, u.slots) IS NOT (j.intents, j.slots) "
        f"AND j.labelled_at IS NOT NULL AND ({_THEIRS} OR j.id IN (SELECT value FROM json_each(?)))",
        (*listed, json.dumps(overtaken)),
    )
