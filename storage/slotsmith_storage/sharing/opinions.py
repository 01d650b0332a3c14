"""What each person said of the rows that several labelled."""

from collections import defaultdict

from sqlalchemy import func, or_, select

from slotsmith.utterance import Utterance
from slotsmith_storage import codec, queries
from slotsmith_storage.project import PAGE, Project
from slotsmith_storage.tables import conflicts, utterances

# Stands for whoever made labels that were in the project with no author.
IMPORTED = "(imported)"


def opinions(project: Project) -> dict[int, dict[str, Utterance]]:
    """By row and by person: the first labels that met another person's.

    Resolving a conflict changes none of them. A correction is not among them, as whoever made it had seen
    the labels that it replaced.
    """
    signed = select(conflicts.c.utterance.label("id")).where(conflicts.c.author.is_not(None))
    with project.database.reading() as connection:
        ids = queries.id_list(connection, signed.distinct())
    # A nameless version from a later file is on record only where it disagreed, which would skew the figures.
    counts = or_(conflicts.c.author.is_not(None), conflicts.c.source.is_(None))
    person = func.coalesce(conflicts.c.author, IMPORTED)
    query = (
        select(
            conflicts.c.utterance, person, *conflicts.c["intents", "slots"], *utterances.c["text", "question"]
        )
        .join_from(conflicts, utterances)
        .where(counts, conflicts.c.text.is_(None), queries.VISIBLE)
        .order_by(conflicts.c.labelled_at, conflicts.c.id)
    )
    found: dict[int, dict[str, Utterance]] = defaultdict(dict)
    for start in range(0, len(ids), PAGE):
        with project.database.reading() as connection:
            records = connection.execute(query.where(queries.among(ids[start : start + PAGE]))).all()
        for row_id, author, intents, slots, text, question in records:
            if author not in found[row_id]:
                labels = codec.decode_intents(intents), codec.decode_slots(slots)
                found[row_id][author] = Utterance(text, *labels, None, question)
    return {row_id: said for row_id, said in found.items() if len(said) > 1}
