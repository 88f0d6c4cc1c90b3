"""`serve`."""

import gc
import sys
from pathlib import Path
from typing import Annotated

import typer

from gen.cli import console
from gen.cli.options import Tables, Templates
from gen.errors import Place, UserError
from gen.files import BUILT_IN_TEMPLATES, user_folders

_USUAL_PORT = 8642
_FOLDER_HELP = "Saved documents, or a campaign.  [default: this folder if it is a campaign, or else out]"


def serve(
    folder: Annotated[Path | None, typer.Argument(metavar="[FOLDER]", help=_FOLDER_HELP, show_default=False)] = None,
    *,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any that is free.")] = _USUAL_PORT,
    show: Annotated[bool, typer.Option("--open", help="Open the game master’s page.")] = False,
    lan: Annotated[bool, typer.Option("--lan", help="Let other machines see the players’ screen.")] = False,
    new_tokens: Annotated[bool, typer.Option("--new-tokens", help="Change the players’ address.")] = False,
    templates: Templates = None,
    tables: Tables,
) -> None:
    """Prepare by clicking, and run the game from a browser. It prints your address, and then the players'.

    Examples:
      cyberprep serve --open
      cyberprep serve thursdays --lan
    """
    from secrets import token_urlsafe

    from gen.campaign.folder import BEGINNING
    from gen.web import serving
    from gen.web.asking import Served
    from gen.web.guard import Access
    from gen.web.shelf import Shelf

    if folder and not folder.is_dir() and folder != Path("out"):
        raise UserError("There is no such folder.", Place(str(folder)))
    folder = folder or (Path() if Path(BEGINNING).is_file() else Path("out"))
    shelf = Shelf(folder, tables.paths, user_folders(templates or [], BUILT_IN_TEMPLATES))
    addresses = serving.own_addresses() if lan else ()
    with serving.listen(port, lan=lan) as listener:
        access, port = (
            Access(token_urlsafe(24), shelf.players_token(new=new_tokens), addresses),
            listener.getsockname()[1],
        )
        gm = f"http://{serving.LOOPBACK}:{port}{access.gm_path}/"
        players, *others = (f"http://{one}:{port}{access.players_path}/" for one in addresses or [serving.LOOPBACK])
        console.result(gm)
        console.result(players)
        sys.stdout.flush()
        if lan:
            _show_code(players, others)
        console.message("The first address is yours, and the second is the players'. Ctrl-C stops.")
        if show:
            _open(gm)
        gc.set_threshold(50_000)  # Other commands are over before their garbage matters.
        serving.run(Served(shelf, access, players), listener)


def _show_code(address: str, others: list[str]) -> None:
    import segno

    segno.make(address).terminal(sys.stderr, compact=True)
    if others:
        console.message(f"If the players cannot reach it, try: {' or '.join(others)}")


def _open(address: str) -> None:
    """Some browsers do not return until the page has loaded."""
    import webbrowser
    from threading import Thread

    Thread(target=webbrowser.open, args=[address], daemon=True).start()
