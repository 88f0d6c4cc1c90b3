"""From a sheet and a seed to a document, and from a document to each reader's view."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path

from gen.dice.address import key_of
from gen.document.model import Data, Document, fingerprint
from gen.document.parts import with_texts
from gen.document.view import View
from gen.errors import UserError
from gen.games.catalogue import find_sheet
from gen.games.sheet import Sheet
from gen.tables import secrecy
from gen.tables.library import Library
from gen.tables.roller import Journal, Memory, Roller

_CODE_LETTERS = "ACDEFHJKMNPRTVWXY3479"
# What reading data of the wrong shape raises.
SHAPE_ERRORS = (LookupError, TypeError, ValueError, AttributeError, ArithmeticError)


def run(sheet: Sheet, seed: str, options: Data, library: Library, memory: Memory) -> tuple[Data, Data, Journal]:
    """The data, the public form of texts that quote a secret, and the record of the draws."""
    journal = Journal(library, seed, memory)
    public: Data = {}

    def finished(path: str, text: str) -> str:
        if not secrecy.has_secret(text):
            return text
        public[path] = secrecy.withheld(text)
        return secrecy.revealed(text)

    return with_texts(sheet.generate(Roller(journal), options), finished), public, journal


def generate(sheet: Sheet, seed: str, options: Data, library: Library) -> Document:
    options = sheet.checked_options(options)
    data, public, journal = run(sheet, seed, options, library, Memory())
    key = key_of("code", sheet.name, seed, sorted(options.items()))
    return Document(
        sheet=sheet.name,
        seed=seed,
        options=options,
        code="".join(_CODE_LETTERS[key // len(_CODE_LETTERS) ** place % len(_CODE_LETTERS)] for place in range(5)),
        command=_command(sheet, seed, options, library),
        data=data,
        credits=list(journal.credits),
        public=public,
        definition=sheet.definition,
        generated=fingerprint(data),
        origins=list(journal.origins.values()),
    ).sealed()


def offer(sheet: Sheet, seed: str, options: Data, library: Library) -> tuple[list[str], str]:
    """What the players hear before they decide, and the command that makes the rest."""
    options = sheet.checked_options(options)
    lines = import_module(sheet.offer).offer(Roller(Journal(library, seed, Memory())), **options)
    return [secrecy.withheld(line) for line in lines], _command(sheet, seed, options, library)


def sheet_of(document: Document) -> Sheet:
    if document.definition:
        return Sheet(document.sheet, "", "gen.games.yaml_sheet", definition=document.definition)
    return find_sheet(document.sheet)


def view_of(document: Document, *, gm: bool) -> View | None:
    """None if the sheet has no players' copy."""
    if gm:
        command = document.command
        return View(document.sheet, True, document.code, document.data, document.credits, command, document.changed)
    with blaming_hand_edits(document):
        without_secrets = with_texts(document.data, lambda path, text: document.public.get(path, text))
        data = sheet_of(document).players(without_secrets)
    return View(document.sheet, False, document.code, data, document.credits) if data else None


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


def _command(sheet: Sheet, seed: str, options: Data, library: Library) -> str:
    return command_line([*([] if sheet.example else ["make"]), sheet.name], sheet, seed, options, library)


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
    return f'"{word}"' if " " in word and re.fullmatch(r"[\w /,.'-]+", word) else shlex.quote(word)
