"""A report as one HTML file that needs no other file, no script and no network."""

from collections.abc import Iterator, Sequence
from html import escape
from importlib.resources import files
from pathlib import Path

from slotsmith.atomic import replacing
from slotsmith.errors import DataError, reason
from slotsmith.evaluation.advice import counted
from slotsmith.evaluation.labels import NO_INTENT, intent_names, kind_name, matrix_axis
from slotsmith.evaluation.report import TITLES, Report
from slotsmith.evaluation.scores import percent, sureness
from slotsmith.evaluation.tables import Table, detail_tables
from slotsmith.utterance import Prediction, Slot, Utterance

MATRIX_SIZE = 24


def write_html(
    report: Report, title: str, path: Path, warnings: Sequence[str] = (), untested: Report | None = None
) -> None:
    """Replaces an existing file only if it is an HTML file.

    `untested` is about pinned rows that were not held out. They are listed, and are in no score.
    """
    if path.exists() and not (path.is_file() and path.suffix.lower() in (".html", ".htm")):
        raise DataError(f"{path} exists and is not an HTML file, so the report will not replace it.")
    page = "\n".join(_page(report, escape(title), warnings, untested))
    try:
        with replacing(path) as draft:
            draft.write_text(page, encoding="utf-8", errors="replace")
    except OSError as error:
        raise DataError(f"The report could not be written to {path}: {reason(error)}") from error


def _page(report: Report, title: str, warnings: Sequence[str], untested: Report | None) -> Iterator[str]:
    style = files(__package__).joinpath("report.css").read_text(encoding="utf-8")
    yield f"""<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title><style>{style}</style></head><body>
<h1>{title}</h1><p class="muted">Slotsmith test report on {counted(report.rows, "utterance")}</p>
<div class="scores">"""
    for key, estimate in report.leading.items():
        value = percent(estimate.value if estimate else None)
        interval = f"95% interval {estimate.interval}" if estimate else "Nothing to measure it on"
        yield f'<div class="score">{TITLES[key]}<b>{value}</b><span class="muted">{interval}</span></div>'
    yield "</div>"
    yield from (f'<p class="caution">{escape(caution)}</p>' for caution in (*warnings, *report.cautions))
    if report.advice:
        items = "".join(f"<li>{escape(advice.text)}</li>" for advice in report.advice)
        yield f"<section><h2>What to do next</h2><ul>{items}</ul></section>"
    yield from _frames(report, "Pinned utterances", report.pinned)
    if untested:
        yield from _frames(untested, "Pinned utterances that were not held out", range(len(untested.gold)))
    yield from _matrix(report)
    yield from map(_table, detail_tables(report))
    yield from _frames(report, "Wrong utterances", report.wrong)
    yield "</body></html>"


def _table(table: Table) -> str:
    def row(tag: str, cells: Sequence[str]) -> str:
        kinds = ["" if column < table.names else ' class="number"' for column in range(len(cells))]
        parts = (f"<{tag}{kind}>{escape(cell)}</{tag}>" for kind, cell in zip(kinds, cells, strict=True))
        return f"<tr>{''.join(parts)}</tr>"

    body = "\n".join(row("td", cells) for cells in table.rows)
    return (
        f'<section><h2>{table.title}</h2><div class="scroll"><table>'
        f"<thead>{row('th', table.header)}</thead><tbody>{body}</tbody></table></div></section>"
    )


def _matrix(report: Report) -> Iterator[str]:
    if not report.confused:
        return
    axis = matrix_axis(report.confusions, MATRIX_SIZE)
    names = [escape(name or NO_INTENT) for name in axis]
    fullest = len(report.confused[0][1])
    shown = f"The {len(axis)} most confused intents. " if len(report.intents) > len(axis) else ""
    yield (
        f'<section><h2>Confusion matrix</h2><p class="muted">{shown}Rows are labels and columns are '
        "predictions. Click a cell off the diagonal to list its utterances.</p>"
        '<div class="scroll" style="max-height:none"><table class="matrix"><thead><tr><th></th>'
    )
    yield "".join(f'<th scope="col"><span>{name}</span></th>' for name in names) + "</tr></thead><tbody>"
    lists = []
    for y, labelled in enumerate(axis):
        yield f'<tr><th scope="row">{names[y]}</th>'
        for x, found in enumerate(axis):
            rows = report.confusions.get((labelled, found), ())
            if not rows:
                yield "<td></td>"
            elif x == y:
                yield f'<td class="right">{len(rows)}</td>'
            else:
                anchor, heading = f"cell-{y}-{x}", f"Labelled {names[y]}, predicted {names[x]}"
                yield (
                    f'<td class="wrong" style="--heat:{0.2 + 0.4 * len(rows) / fullest:.0%}">'
                    f'<a href="#{anchor}" title="{heading}">{len(rows)}</a></td>'
                )
                items = "".join(_item(report.gold[index]) for index in rows)
                lists.append(f'<div class="cell" id="{anchor}"><h2>{heading}</h2><ul>{items}</ul></div>')
        yield "</tr>"
    yield f"</tbody></table></div>{''.join(lists)}</section>"


def _question(row: Utterance) -> str:
    return "" if row.question is None else f'<bdi class="question">{escape(row.question)}</bdi>'


def _item(row: Utterance) -> str:
    return f"<li>{_question(row)}<bdi>{escape(row.text)}</bdi></li>"


def _frames(report: Report, title: str, rows: Sequence[int]) -> Iterator[str]:
    if not rows:
        return
    yield (
        f'<section><h2>{title} ({len(rows):,})</h2><div class="scroll"><table class="frames"><thead><tr>'
        '<th>Labelled</th><th>Predicted</th><th class="number">Confidence</th></tr></thead><tbody>'
    )
    for index in rows:
        gold, predicted = report.gold[index], report.predicted[index]
        errors = report.slot_errors.get(index, ())
        intents_wrong = report.intents_right[index] is False
        labelled = _marked(gold, [error.labelled for error in errors])
        found = _marked(predicted, [error.predicted for error in errors])
        if gold.intents is not None or predicted.intent_scores:
            labelled += _intents(gold, intents_wrong)
            found += _intents(predicted, intents_wrong)
        outcome = "Right" if report.frames_right[index] else "Wrong"
        sure = "" if (chance := sureness(predicted)) is None else f"{chance:.0%}"
        if gold.question is not None:
            yield f'<tr class="asked"><td colspan="3">{_question(gold)}</td></tr>'
        yield (
            f'<tr><td>{labelled}</td><td>{found}</td><td class="number">{sure}'
            f'<span class="intents">{outcome}</span></td></tr>'
        )
    yield "</tbody></table></div></section>"


def _marked(row: Utterance | Prediction, wrong_slots: Sequence[Slot | None]) -> str:
    pieces, position = [], 0
    for slot in row.slots or ():
        pieces += [
            escape(row.text[position : slot.start]),
            '<mark class="wrong">' if slot in wrong_slots else "<mark>",
            escape(row.text[slot.start : slot.end]),
            f"<small><bdi>{escape(kind_name(slot.kind))}</bdi></small></mark>",
        ]
        position = slot.end
    return f'<div class="text" dir="auto">{"".join(pieces)}{escape(row.text[position:])}</div>'


def _intents(row: Utterance | Prediction, wrong: bool) -> str:
    intents = "(not labelled)" if row.intents is None else intent_names(row.intents)
    return f'<span class="intents{" wrong" if wrong else ""}">{escape(intents)}</span>'
