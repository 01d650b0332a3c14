"""`slotsmith ship` and `slotsmith serve`"""

from ipaddress import ip_address
from pathlib import Path
from typing import Annotated

import typer

from slotsmith.atomic import refuse_working_folder
from slotsmith_cli.console import note, say, warn
from slotsmith_cli.inputs import ModelArgument, is_project, load_model, model_folder, open_project


def ship(
    model: ModelArgument,
    folder: Annotated[
        Path, typer.Argument(metavar="DIR", help="A new or empty folder, or an earlier shipment to replace.")
    ],
) -> None:
    """Write a self-contained folder that predicts without Slotsmith, torch or Qt.

    Example: slotsmith ship bot.slotsmith bot-model
    """
    refuse_working_folder(folder)
    if is_project(model):
        from slotsmith_storage.shipping import ship_project

        with open_project(model) as project:
            size = ship_project(project, folder)
    else:
        from slotsmith.deploy import shipping

        size = shipping.ship(model_folder(model), folder)
    say(f"Shipped to {folder} ({size / 1e6:.1f} MB). Its README.md says how to run it.")


def serve(
    model: ModelArgument,
    port: Annotated[int, typer.Option(min=0, max=65535, metavar="N", help="0 takes any free one.")] = 8000,
    host: Annotated[
        str, typer.Option(metavar="ADDRESS", help="0.0.0.0 lets other machines in, with no password.")
    ] = "127.0.0.1",
) -> None:
    """Answer over HTTP: POST /predict, POST /model/parse as Rasa does, GET /health and GET /docs.

    Example: slotsmith serve bot.slotsmith --port 5005
    """
    from slotsmith.deploy import server

    loaded = load_model(model)
    with server.listen(host, port) as listener:
        address, port = listener.getsockname()[:2]
        if not ip_address(address).is_loopback:
            warn("Anyone who can reach this port can use the model. There is no password and no encryption.")
        url = f"http://[{address}]:{port}" if ":" in address else f"http://{address}:{port}"
        note(f"Serving on {url} (try it at {url}/docs). Stop with Ctrl+C.")
        server.serve(loaded, listener)
