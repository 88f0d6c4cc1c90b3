"""`cloak read` and `cloak play`."""

from pathlib import Path
from typing import Annotated, Any, Literal

import typer
from msgspec import UNSET

from gen.cli import cloak_screen, console
from gen.cli.options import Seed, Tables, seed_or_fresh
from gen.cli.printing import Look, Printing
from gen.cli.sheets import options_of
from gen.document.model import Document, load
from gen.errors import Place, UserError
from gen.files import write_atomically
from gen.games.catalogue import find_sheet
from gen.games.cloak.game import Choice, Game
from gen.games.cloak.model import JournalEntry
from gen.games.cloak.move import BURNED, Move, characters_of, legal_ends
from gen.publish import generating, output
from gen.tables.roller import Journal, Memory, Roller
from gen.text import plain

_SetUp: Any = options_of(find_sheet("cloak"))


def read(
    uuid: Annotated[str, typer.Argument(metavar="UUID", help="With or without dashes.", show_default=False)],
    value: Annotated[int, typer.Option(min=0, max=32, help="The value of cloak or dagger.", show_default=False)],
    burned: Annotated[int, typer.Option(min=0, max=31, help="How many characters are already burned.")] = 0,
    flaw: Annotated[str | None, typer.Option(help="hesitancy, egomania or paranoia, whose letters cost risk.")] = None,
    form: Annotated[Literal["text", "json"], typer.Option("--format", help="Columns, or JSON.")] = "text",
    *,
    tables: Tables,
) -> None:
    """List every legal way to end a move and the risk that it adds, leaving aside any stored copy.

    Examples:
      cyberprep cloak read b2915c07-7a18-4b36-8e07-52c9d3a61f70 --value 3 --flaw hesitancy
    """
    ends = legal_ends(Move(BURNED * burned + characters_of(uuid)[burned:], value))
    roller = Roller(Journal(tables.load(), "", Memory()))
    letters = roller.lookup("cloak/setup/flaw", flaw).texts("letters") if flaw else []
    if form == "json":
        risks = (end.risks(letters) for end in ends)
        console.result_json(
            [
                {**end.summary(), "risk": sum(risk.values()), "risk_from": risk}
                for end, risk in zip(ends, risks, strict=True)
            ]
        )
        return
    results = ("failure", "success, 1 box", "success, 2 boxes")
    rows = [
        (end.read, end.total, results[end.boxes], end.letters.count("c"), " ".join(end.letters), _risk(end, letters))
        for end in ends
    ]
    console.columns([("Read", "Total", "Result", "Scenes", "Letters", "Risk"), *rows])


def _risk(end: Move, letters: list[str]) -> str:
    return ", ".join(f"+{risk} {cause.replace('_uuid', ' UUID')}" for cause, risk in end.risks(letters).items() if risk)


def play(
    file: Annotated[Path | None, typer.Argument(metavar="[FILE]", help="A saved game, or a kit’s JSON.")] = None,
    *,
    options: _SetUp,
    seed: Seed = None,
    printing: Printing,
    look: Look,
    tables: Tables,
) -> None:
    """Play a whole game in the terminal. It is saved after every step, and ends as a printed chronicle.

    Examples:
      cyberprep cloak play --wing dominant --group vanguard
      cyberprep cloak play out/cloak-7.game.json
    """
    if printing.piped:
        raise typer.BadParameter("a game is saved to a folder.", param_hint="--out")
    if file and (seed is not None or any(options.values.values())):
        raise typer.BadParameter("a saved game or kit already has its seed and set-up.", param_hint="FILE")
    if file:
        document = load(file)
    else:
        document = generating.generate(find_sheet("cloak"), seed_or_fresh(seed), options.values, tables.load())
    path, document = _saved_game(document, file, printing.out)
    with generating.blaming_hand_edits(document):
        game = Game(document.data)
        cloak_screen.introduce(game)
        console.message(f"Saving to {path}. To carry on later: cyberprep cloak play {path}")
        try:
            while _step(game, document, path):
                pass
        except (EOFError, KeyboardInterrupt):
            console.message(f"\nSaved in {path}.")
            return
    console.result("\nThe group is broken." if game.state.ending == "loss" else "\nThe revolution has begun.")
    order = printing.order(look.style)
    formats = tuple(form for form in order.formats if form != "json")
    printing.report(
        output.write(document, output.Order(formats, "gm", order.style), printing.out or path.parent, path.stem)
    )


def _saved_game(document: Document, file: Path | None, out: Path | None) -> tuple[Path, Document]:
    """A game never overwrites its kit or another game: the same seed carries the earlier one on."""
    if document.sheet != "cloak":
        raise UserError(f"This is a {document.sheet} sheet, not a game of cloak.", Place(str(file)))
    if file and document.data.get("game"):
        return file, document
    path = (out or (file.parent if file else Path("out"))) / f"{output.stem_of(document)}.game.json"
    if not path.exists():
        return path, document
    earlier = load(path)
    if (earlier.seed, earlier.options) != (document.seed, document.options):
        raise UserError("A game with another set-up is saved here.", Place(str(path)), "Use another --seed or --out.")
    console.message("Carrying on the game that was saved with this seed.")
    return path, earlier


def _save(game: Game, document: Document, path: Path) -> None:
    game.save()
    write_atomically(path, document.sealed().to_json().encode())


def _step(game: Game, document: Document, path: Path) -> bool:
    """Save, then take one answer. False once there is nothing left to ask."""
    _save(game, document, path)
    if entry := game.unwritten:
        about = f": {entry.about}" if entry.about else ""
        console.result(f"\n-- {entry.kind.upper()}{about} --")
        console.paragraph(plain(entry.prompt))
        console.result("(Write, then leave an empty line.)")
        _write(game, entry, document, path)
        return True
    choices, moves = game.choices(), len(game.state.moves)
    if choices:
        (choices[0] if len(choices) == 1 and game.state.move else _ask(game, choices)).take()
    if len(game.state.moves) > moves:
        cloak_screen.show_result(game)
    return bool(choices)


def _write(game: Game, entry: JournalEntry, document: Document, path: Path) -> None:
    """Each line is saved as a draft, so that a kill loses none."""
    draft = entry.draft = entry.draft or []
    for line in draft:
        console.result(f"| {line}")
    while line := input("| ").encode(errors="replace").decode().strip():
        draft.append(line)
        _save(game, document, path)
    entry.text, entry.draft = "\n".join(draft), UNSET


def _ask(game: Game, choices: list[Choice]) -> Choice:
    cloak_screen.show_state(game)
    numbered = {str(number): choice for number, choice in enumerate(choices, 1)}
    for number, choice in numbered.items():
        console.paragraph(plain(cloak_screen.label(game, choice)), f"{number:>3}. ")
    while (typed := input("> ").strip(" .")) not in numbered:
        if typed.lower() in ("q", "quit"):
            raise EOFError
        console.result(f"Type a number from 1 to {len(choices)}, or q to stop for now.")
    return numbered[typed]
