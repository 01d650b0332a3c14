"""The label list and the counts, kept in step with the rows."""

from collections import Counter
from collections.abc import Sequence
from string import ascii_lowercase

from sqlalchemy import Connection, func, insert, select
from sqlalchemy.dialects.sqlite import insert as upsert

from slotsmith.limits import check_label_count
from slotsmith_storage import codec
from slotsmith_storage.history import touched
from slotsmith_storage.tables import labels, totals, utterances

# Keys are ("intent", name), ("slot", name), or ("total", a field of Counts).
Tally = Counter[tuple[str, str]]


def count(connection: Connection, rows: str) -> Tally:
    """Tally the rows that the SQL `rows` selects."""
    tally = Tally()
    for intents, has_slots, number in connection.exec_driver_sql(
        f"SELECT intents, slots IS NOT NULL, count(*) FROM ({rows}) GROUP BY 1, 2"
    ):
        tally["total", ("unlabelled", "partly", "labelled")[(intents is not None) + has_slots]] += number
        if intents == codec.NONE:
            tally["total", "no_intent"] += number
        for name in codec.decode_intents(intents) or ():
            tally["intent", name] += number
    for name, number in connection.exec_driver_sql(
        f"SELECT json_extract(s.value, '$[0]'), count(*) FROM ({rows}) r, json_each(r.slots) s GROUP BY 1"
    ):
        tally["slot", name] = number
    return tally


def of_step(connection: Connection) -> Tally:
    """What the running step has added and, as negative numbers, taken away."""

    def side(own: str) -> str:
        # Slots that are the same on both sides cancel out, so they need not be parsed.
        slots = f"CASE WHEN j.slots = u.slots THEN '{codec.NONE}' ELSE {own}.slots END"
        return (
            f"SELECT {own}.intents, {slots} AS slots "
            f"FROM ({touched(utterances)}) j LEFT JOIN utterances u ON u.id = j.id"
        )

    tally = count(connection, f"{side('u')} WHERE u.id IS NOT NULL")
    tally.subtract(count(connection, f"{side('j')} WHERE j.present"))
    return tally


def add(connection: Connection, tally: Tally) -> None:
    """Labels that are new join the list, the commonest first so that they get the best hotkeys."""
    new = []
    for (kind, name), number in tally.most_common():
        if not number:
            continue
        if kind == "total":
            connection.execute(
                upsert(totals)
                .values(name=name, rows=number)
                .on_conflict_do_update(index_elements=["name"], set_={"rows": totals.c.rows + number})
            )
            continue
        counting = "UPDATE labels SET uses = uses + ? WHERE kind = ? AND name = ?"
        if not connection.exec_driver_sql(counting, (number, kind, name)).rowcount and number > 0:
            new.append((kind, name, number))
    if new:
        _create_labels(connection, new)


def create_label(connection: Connection, kind: str, name: str) -> None:
    _create_labels(connection, [(kind, name, 0)])


def _create_labels(connection: Connection, new: Sequence[tuple[str, str, int]]) -> None:
    """Intents get a free digit as their hotkey, and slots a free letter, from their name if possible."""
    check_label_count(range(connection.execute(select(func.count(labels.c.id))).scalar_one() + len(new)))
    taken = set(connection.scalars(select(labels.c.hotkey).where(labels.c.hotkey.is_not(None))))
    highest = select(labels.c.kind, func.max(labels.c.colour)).group_by(labels.c.kind)
    colours = dict(connection.execute(highest).all())
    records = []
    for kind, name, uses in new:
        letters = (letter for letter in name.lower() + ascii_lowercase if letter in ascii_lowercase)
        keys = "123456789" if kind == "intent" else letters
        taken.add(hotkey := next((key for key in keys if key not in taken), None))
        colours[kind] = colours.get(kind, -1) + 1
        records.append({"kind": kind, "name": name, "colour": colours[kind], "hotkey": hotkey, "uses": uses})
    connection.execute(insert(labels), records)
