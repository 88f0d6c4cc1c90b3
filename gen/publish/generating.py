"""From a sheet and a seed to a document, and from a document to each reader's view."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, cast

from gen import marks
from gen.data import Data
from gen.dice.address import key_of
from gen.document import texts
from gen.document.identities import Ids
from gen.document.model import Document, fingerprint
from gen.document.parts import with_texts
from gen.document.view import View
from gen.errors import SHAPE_ERRORS, UserError, quoted
from gen.games.catalogue import find_sheet
from gen.games.sheet import Sheet
from gen.tables.dealing import Dealer
from gen.tables.library import Library
from gen.tables.roller import Journal, Memory, Roller

if TYPE_CHECKING:
    from gen.games.playing import Game
    from gen.games.table_view import TableView

_CODE_LETTERS = "ACDEFHJKMNPRTVWXY3479"
_DRAWS_FOR_PICKS = 30_000  # About 300 jobs or floors.
_ATTEMPTS_FOR_PICKS = 400


class Run(NamedTuple):
    data: Data  # With its marks.
    ids: Ids
    journal: Journal


def run(sheet: Sheet, seed: str, options: Data, library: Library, memory: Memory) -> Run:
    journal, ids = Journal(library, seed, memory), Ids()
    data = with_texts(sheet.generate(Roller(journal), ids, options), lambda _, text: text)
    ids.give(data, sheet.homes)
    return Run(data, ids, journal)


def seed_for(seed: str, pick_attempt: int) -> str:
    return f"{seed}\0{pick_attempt}" if pick_attempt else seed


def generate(
    sheet: Sheet, seed: str, options: Data, library: Library, picks: Sequence[str] = (), dealer: Dealer | None = None
) -> Document:
    """With a `dealer` that other sheets have used it cannot be rebuilt alone, and so has no command."""
    options = sheet.checked_options(options)
    attempt, made = _run_with_picks(sheet, seed, options, library, picks, dealer)
    finished = texts.finish(made.data)
    return Document(
        sheet=sheet.name,
        seed=seed,
        options=options,
        code=code_for(sheet.name, seed, sorted(options.items()), *picks, *(["dealt"] if dealer else ())),
        command="" if dealer else _command(sheet, seed, options, library, picks),
        credits=list(made.journal.credits),
        definition=sheet.definition,
        generated=fingerprint(finished.data),
        last_ids=made.ids.last,
        picks=list(picks),
        pick_attempt=attempt,
        origins=list(made.journal.origins.values()),
        **finished._asdict(),
    ).sealed()


def code_for(*facts: object) -> str:
    key = key_of("code", *facts)
    return "".join(_CODE_LETTERS[key // len(_CODE_LETTERS) ** place % len(_CODE_LETTERS)] for place in range(5))


def _memory_of(picks: Sequence[str], library: Library) -> Memory:
    if not picks:
        return Memory()
    from gen.tables.picking import read_pick

    return Memory(picks=[(pick.table.name, pick.row) for pick in (read_pick(typed, library) for typed in picks)])


def _run_with_picks(
    sheet: Sheet, seed: str, options: Data, library: Library, picks: Sequence[str], dealer: Dealer | None = None
) -> tuple[int, Run]:
    """A row is used only where it fits, so if the seed's own sheet has no place for one, others are tried."""
    memory, draws = _memory_of(picks, library), 0
    memory.dealer = dealer
    for attempt in range(_ATTEMPTS_FOR_PICKS):
        made = run(sheet, seed_for(seed, attempt), options, library, memory)
        if not made.journal.unused_picks:
            return attempt, made
        draws += len(made.journal.origins)
        unused = made.journal.unused_picks[0]
        pack, slash, _ = unused[0].partition("/")
        drawn_packs = {origin.get("table", "").partition("/")[0] for origin in made.journal.origins.values()}
        if draws > _DRAWS_FOR_PICKS or (slash and pack not in drawn_packs and attempt > 3):
            break
    cause = f"No {sheet.name} sheet with these options had a place for {quoted(picks[memory.picks.index(unused)])}."
    raise UserError(cause, fix="Loosen the other options, or see which tables it draws from with 'explain'.")


def offer(sheet: Sheet, seed: str, options: Data, library: Library, picks: Sequence[str] = ()) -> tuple[list[str], str]:
    """What the players hear before they decide, and the command that makes the rest."""
    options = sheet.checked_options(options)
    attempt = _run_with_picks(sheet, seed, options, library, picks)[0] if picks else 0
    journal = Journal(library, seed_for(seed, attempt), _memory_of(picks, library))
    lines = import_module(sheet.offer).offer(Roller(journal), **options)
    return [marks.withheld(line) for line in lines], _command(sheet, seed, options, library, picks)


def sheet_of(document: Document) -> Sheet:
    if document.definition:
        return Sheet(document.sheet, "", "gen.games.yaml_drawing", definition=document.definition)
    return find_sheet(document.sheet)


def view_of(document: Document, *, gm: bool) -> View | None:
    """None if the sheet has no players' copy."""
    sheet = sheet_of(document)
    with blaming_hand_edits(document):
        data = sheet.settled(document.data) if gm else sheet.players(_withheld(document, sheet))
    if not gm and not data:
        return None
    view = View(sheet.name, gm, document.code, data or {}, document.credits, template=sheet.template)
    view = replace(view, helpers=sheet.template_names())
    return replace(view, command=document.command, changed=document.changed) if gm else view


def table_view_of(document: Document) -> "TableView":
    """A sheet that is not played on a map has only its title."""
    from gen.games.table_view import TableView

    sheet = sheet_of(document)
    with blaming_hand_edits(document):
        data = _withheld(document, sheet)
        if sheet.played_by:
            return cast(TableView, import_module(f"{sheet.played_by}.table").table_view(data))
        return TableView(str((sheet.players(data) or data).get("title") or sheet.name))


def game_of(document: Document) -> "Game":
    from gen.games.playing import Game

    sheet = sheet_of(document)
    with blaming_hand_edits(document):
        return (
            import_module(f"{sheet.played_by}.play").game(sheet.settled(document.data)) if sheet.played_by else Game()
        )


def _withheld(document: Document, sheet: Sheet) -> Data:
    """Its data, less the secrets that its texts quote."""
    data = document.data
    if texts.has_secrets(document.marks):
        marked = texts.with_marks(data, document.marks, document.rolled_texts)
        data = with_texts(marked, lambda _, text: marks.withheld(text))
    return sheet.settled(data)


@contextmanager
def blaming_hand_edits(document: Document) -> Iterator[None]:
    """Data of the wrong shape is our bug in a fresh document, and the user's slip in a changed one."""
    try:
        yield
    except SHAPE_ERRORS as error:
        if not document.hand_edited:
            raise
        what = f"{error} is missing" if isinstance(error, KeyError) else str(error)
        fix = "Put back what was removed or changed in the JSON file."
        raise UserError(
            f"The document's data has been edited into a shape that does not fit: {what}.", fix=fix
        ) from None


def _command(sheet: Sheet, seed: str, options: Data, library: Library, picks: Sequence[str]) -> str:
    line = command_line(
        [*([] if sheet.example and not sheet.template else ["make"]), sheet.name], sheet, seed, options, library
    )
    return " ".join([line, *(f"--pick {_shell_word(pick)}" for pick in picks)])


def command_line(start: list[str], sheet: Sheet | None, seed: str, options: Data, library: Library) -> str:
    words = ["cyberprep", *start, "--seed", seed]
    for option in sheet.options if sheet else ():
        if options[option.name] != option.default:
            words += [option.flag, str(options[option.name])]
    for path in library.paths:
        if path != Path("tables"):
            words += ["--tables", path.as_posix()]
    return " ".join(map(_shell_word, words))


def _shell_word(word: str) -> str:
    import shlex

    # Double quotes work in every shell, Windows included, when nothing in them is special.
    return f'"{word}"' if " " in word and re.fullmatch(r"[\w /,.'=-]+", word) else shlex.quote(word)
