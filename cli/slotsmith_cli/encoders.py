"""`slotsmith encoders`"""

from pathlib import Path
from typing import Annotated

import typer

from slotsmith_cli.console import console, print_json, printable, progress, say
from slotsmith_cli.flags import AsJson


def encoders(
    mirror: Annotated[
        str | None,
        typer.Option(metavar="URL", help="Download from this mirror from now on. '' is Hugging Face."),
    ] = None,
    download: Annotated[str | None, typer.Option(metavar="NAME", help="Fetch it now, for later.")] = None,
    use: Annotated[
        tuple[str, Path] | None,
        typer.Option(metavar="NAME FOLDER", help="Take this encoder from a copy of its files."),
    ] = None,
    remove: Annotated[
        str | None, typer.Option(metavar="NAME", help="Delete its download and caches.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """List the pretrained encoders and their disk use, or change where they come from.

    Example: slotsmith encoders --download multilingual
    """
    from slotsmith.encoders import inventory, origins

    if mirror is not None:
        origins.set_mirror(mirror)
    if remove:
        inventory.remove(inventory.holding(remove))
    if use:
        inventory.use_folder(*use)
    if download:
        _download(download)
    _show(as_json)


def _download(name: str) -> None:
    from slotsmith.cancel import CancelToken
    from slotsmith.encoders.download import fetch
    from slotsmith.encoders.table import find
    from slotsmith_cli.progress import Reporter

    if (info := find(name)).pretrained:
        with progress() as show:
            reporter = Reporter(show)
            for event in fetch(info, CancelToken()):
                reporter.take(event)


def _show(as_json: bool) -> None:
    from rich.table import Column, Table

    from slotsmith.encoders import inventory, origins

    held, mirror = inventory.holdings(), origins.read().mirror
    if as_json:
        rows = [vars(it) | {"folder": it.folder and str(it.folder)} for it in held]
        print_json({"mirror": mirror or None, "encoders": rows})
        return
    sizes = (Column(title, justify="right") for title in ("Download", "Cached"))
    table = Table("Encoder", "Where", *sizes, box=None, pad_edge=False)
    for it in held:
        where = str(it.folder) if it.place == "folder" else it.place
        amounts = (f"{size / 1e6:,.0f} MB" if size else "" for size in (it.download_bytes, it.cache_bytes))
        table.add_row(printable(it.name), printable(where), *amounts)
    console().print(table)
    if mirror:
        say(f"Mirror: {mirror}")
