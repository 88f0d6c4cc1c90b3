"""Which files a document becomes, what they are called, and writing them without losing anything."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import NamedTuple

from gen.document import texts
from gen.document.model import Document, fingerprint
from gen.document.parts import texts_by_holder
from gen.document.view import View
from gen.errors import UserError, quoted
from gen.files import write_atomically
from gen.maps.lettering import unprintable
from gen.marks import finished, withheld
from gen.publish.earlier_copies import belongs_to_another_seed, players_ending
from gen.publish.generating import blaming_hand_edits, view_of
from gen.render.formats import rendered
from gen.render.style import SMALLEST_GRID, Style
from gen.text import slug

_LONGEST_NAME, _LETTERS_NAMED = 50, 40


@dataclass(frozen=True)
class Order:
    """What to make of a document."""

    formats: tuple[str, ...] = ("pdf", "html", "json")
    audience: str = "both"
    style: Style = field(default_factory=Style)


@dataclass
class Receipt:
    paths: list[Path] = field(default_factory=list)
    messages: list[str] = field(default_factory=list)
    failure: UserError | None = None  # Why no PDF could be made, when the rest could.


def stem_of(document: Document) -> str:
    return stem_for(document.sheet, document.seed)


def stem_for(sheet: str, seed: str) -> str:
    safe = re.sub(r"[^\w-]+", "-", seed)
    if len(safe) > _LONGEST_NAME or not safe.strip("-"):
        safe = f"{safe[:_LONGEST_NAME].strip('-')}-{fingerprint(seed)[:8]}".lstrip("-")
    return f"{sheet}-{safe}"


def players_stem(view: View) -> str:
    return f"{slug(view.title)[:_LONGEST_NAME] or 'sheet'}{players_ending(view.code)}"


def views_of(document: Document, audience: str) -> list[View]:
    wanted = [view_of(document, gm=gm) for gm in (True, False) if audience in ("both", "gm" if gm else "players")]
    if not any(wanted):
        raise UserError(f"This {document.sheet} sheet has no secrets, and so no players' copy.", fix="Use --for gm.")
    return [view for view in wanted if view]


def files_of(document: Document, form: str, order: Order, stem: str) -> Iterator[tuple[str, bytes]]:
    """Names and contents for one format, the main one first."""
    with blaming_hand_edits(document):
        if form == "json" and order.audience != "players":
            yield f"{stem}.json", document.to_json().encode()
        elif form == "uvtt":
            from gen.publish.exports import uvtt_files

            # It has no secrets in it, whoever it is for.
            view = view_of(document, gm=False) or views_of(document, "gm")[0]
            yield from uvtt_files(document, players_stem(view), order.style)
        else:
            # The game master's module holds the players' handouts.
            audience = "gm" if (form, order.audience) == ("foundry", "both") else order.audience
            for view in views_of(document, audience):
                yield from _files_of_view(document, view, form, stem if view.gm else players_stem(view), order.style)


def _files_of_view(document: Document, view: View, form: str, stem: str, style: Style) -> Iterator[tuple[str, bytes]]:
    if form not in ("foundry", "obsidian"):
        yield from ((stem + suffix, content) for suffix, content in rendered(view, form, style))
    if form in ("foundry", "obsidian") or (form == "png" and view.gm):
        from gen.publish import exports

        if form == "png":
            yield from exports.storey_pictures(document, stem, style)
        else:
            yield from (exports.foundry_files if form == "foundry" else exports.vault_files)(
                document, view, stem, style
            )


def warnings_for(document: Document, order: Order) -> list[str]:
    secrecy = [] if order.audience == "gm" else secrecy_warnings(document)
    return [*_continuity_warnings(document), *secrecy, *_glyph_warnings(document, order), *_grid_warnings(order)]


def _continuity_warnings(document: Document) -> list[str]:
    """Only a user's rows can fail the check when they are rolled. What was changed since is for `check` to find."""
    if document.changed:
        return []
    from gen.publish.worlds import faults_of

    return [f"Warning: {fault}" for fault in faults_of(document)]


def secrecy_warnings(document: Document) -> list[str]:
    if not texts.has_secrets(document.marks) or not document.changed:
        return []
    own = texts.own_texts(document.data, document.rolled_texts)
    marked = texts_by_holder(texts.with_marks(document.data, document.marks, document.rolled_texts))
    hidden = [finished(text) for some in marked.values() for text in some if not withheld(text)]
    cause = "is withheld from the players, since it took the place of a secret. 'edit' can give it to them."
    return [f"Warning: {quoted(text)} {cause}" for text in hidden if text in own]


def _glyph_warnings(document: Document, order: Order) -> list[str]:
    drawn = {"pdf", "png", "foundry", "obsidian"}.intersection(order.formats)
    if not (lacking := unprintable(json.dumps(document.data, ensure_ascii=False)) if drawn else []):
        return []
    from gen.render.pdf import without_any_font

    missing = without_any_font(lacking, order.style)
    named = ", ".join(f"{character} (U+{ord(character):04X})" for character in missing[:_LETTERS_NAMED])
    more = f" and {len(missing) - _LETTERS_NAMED:,} more" if missing[_LETTERS_NAMED:] else ""
    fix = "Install one that has, such as Noto Sans CJK or Noto Emoji."
    return [f"Warning: no font on this computer has {named}{more}, which will not print. {fix}"] if missing else []


def _grid_warnings(order: Order) -> list[str]:
    if order.style.pixels >= SMALLEST_GRID or {"uvtt", "foundry"}.isdisjoint(order.formats):
        return []
    instead = f" Its module has {SMALLEST_GRID}." if "foundry" in order.formats else ""
    return [f"Warning: Foundry needs --pixels of at least {SMALLEST_GRID} to a square.{instead}"]


class Files(NamedTuple):
    """A document in every format that was asked for, not yet written."""

    stem: str
    contents: dict[str, bytes]
    warnings: list[str]
    failure: UserError | None
    seed: str | None  # If the stem was made from it.

    def renamed(self, stem: str) -> "Files":
        names = {
            name: stem + name.removeprefix(self.stem) for name in self.contents if name.startswith(f"{self.stem}.")
        }
        return self._replace(stem=stem, contents={names.get(name, name): one for name, one in self.contents.items()})


def files_for(document: Document, order: Order, stem: str | None = None) -> Files:
    from gen.render.pdf import PangoMissingError

    seed = None if stem else document.seed
    stem, failure = stem or stem_of(document), None
    contents: dict[str, bytes] = {}
    for form in order.formats:
        try:
            contents |= dict(files_of(document, form, order, stem))
        except PangoMissingError as error:
            failure = error
    warnings = warnings_for(document, order)
    if order.style.layout == "trifold":
        unfolded = [name for name in contents if name.endswith(".pdf") and ".trifold" not in name]
        warnings += [f"{name} would not fit on six panels, so it is on ordinary pages." for name in unfolded]
    return Files(stem, contents, warnings, failure, seed)


def store(files: Files, folder: Path) -> Receipt:
    """The document is written first, so that no copy is ever newer than what it was printed from."""
    if files.seed is not None and belongs_to_another_seed(folder / files.stem, files.seed):
        files = files.renamed(f"{files.stem}-{fingerprint(files.seed)[:8]}")
    receipt = Receipt([folder / name for name in files.contents], list(files.warnings), files.failure)
    saved = f"{files.stem}.json"
    if saved in files.contents and (kept := _keep_if_different(folder / saved, files.contents[saved])):
        receipt.messages.append(f"A different {saved} was already there. It is kept as {kept}.")
    for name in sorted(files.contents, key=lambda name: name != saved):
        write_atomically(folder / name, files.contents[name])
    return receipt


def write(document: Document, order: Order, folder: Path, stem: str | None = None) -> Receipt:
    """Everything is rendered before anything is written, so a mistake leaves the folder as it was."""
    return store(files_for(document, order, stem), folder)


def _keep_if_different(path: Path, content: bytes) -> Path | None:
    earlier = path.read_bytes() if path.is_file() else content
    if earlier == content or _same_json(earlier, content):
        return None
    names = (path.with_suffix(f".kept-{number}.json") for number in count(1))
    kept = next(name for name in names if not name.exists() or name.read_bytes() == earlier)
    write_atomically(kept, earlier)
    return kept


def _same_json(one: bytes, other: bytes) -> bool:
    try:
        return bool(json.loads(one) == json.loads(other))
    except (ValueError, RecursionError):
        return False
