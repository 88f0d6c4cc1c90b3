"""The folder that is served: its documents by name, its tables, and which sheet the players are shown."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from secrets import token_urlsafe

from markupsafe import Markup

from gen.campaign.folder import BEGINNING, JOBS
from gen.document.model import Document, load
from gen.errors import Place, Problem, UserError, quoted
from gen.files import BUILT_IN_TABLES, BUILT_IN_TEMPLATES, read_text, stamp_of, write_atomically
from gen.games.table_view import TableView
from gen.publish.generating import blaming_hand_edits, table_view_of, view_of
from gen.publish.linking import linked
from gen.publish.worlds import Opened, opened
from gen.render.html import Fragment, fragment_of, refuse_what_reaches_out
from gen.render.style import Style
from gen.tables.built_in import forget_built_in
from gen.tables.library import Library
from gen.text import plain
from gen.web.controls import Controls, with_box_names

_OWN = ".cyberprep"
_TOKEN_BYTES, _PAPERS_HELD = 16, 6


class MissingError(UserError):
    """What was asked for is not here."""


@dataclass(eq=False)
class Paper:
    """A saved document as it stood at one moment, with all that is worked out from it."""

    name: str
    file: Path
    version: str
    document: Document
    style: Style

    @cached_property
    def opened(self) -> Opened:
        return opened(self.document)

    @cached_property
    def table(self) -> TableView:
        return table_view_of(self.document)

    @cached_property
    def for_gm(self) -> Fragment:
        fragment = self._printed(gm=True)
        assert fragment
        labels = {sight.id: sight.label for sight in self.table.sights}
        html = linked(fragment.html, self.opened, self.document, labels, Controls(self.table.sights).added_to)
        return fragment._replace(html=Markup(with_box_names(html, "")))

    @cached_property
    def for_players(self) -> Fragment | None:
        return self._printed(gm=False)

    def _printed(self, *, gm: bool) -> Fragment | None:
        try:
            with blaming_hand_edits(self.document):
                view = view_of(self.document, gm=gm)
                fragment = fragment_of(view, self.style, "html") if view else None
        except UserError as error:
            raise error.at(Place(str(self.file))) from None
        refuse_what_reaches_out(fragment.html if fragment else "")
        return fragment


class Shelf:
    def __init__(self, folder: Path, tables: Sequence[Path] = (), templates: Sequence[Path] = ()) -> None:
        self.folder, self._tables, self._templates = folder, tables, templates
        self._papers: dict[str, tuple[int, Paper]] = {}

    @property
    def is_campaign(self) -> bool:
        return (self.folder / BEGINNING).is_file()

    @property
    def places(self) -> list[Path]:
        """Where documents are kept. New ones go in the first."""
        return [self.folder / "out", self.folder / JOBS] if self.is_campaign else [self.folder]

    @property
    def tables(self) -> tuple[Path, ...]:
        return self._with_own(self._tables, BUILT_IN_TABLES)

    @property
    def style(self) -> Style:
        return Style(templates=self._with_own(self._templates, BUILT_IN_TEMPLATES))

    def names(self) -> list[str]:
        """The latest first."""
        files = [file for place in self.places for file in place.glob("*.json") if self._is_document(file)]
        return [self.name_of(file) for file in sorted(files, key=lambda file: -file.stat().st_mtime_ns)]

    def name_of(self, file: Path) -> str:
        return file.relative_to(self.folder).as_posix().removesuffix(".json")

    def file(self, name: str) -> Path:
        file = self.folder / f"{name}.json"
        if file.parent not in self.places or not self._is_document(file):
            raise MissingError(f"There is no sheet called {quoted(name)} in {self.folder}.")
        return file

    def holds(self, path: Path) -> bool:
        return "\0" not in str(path) and path.resolve().is_relative_to(self.folder.resolve())

    def inside(self, path: Path) -> Path:
        if not self.holds(path):
            raise UserError("This is outside the folder that is being served.", Place(str(path)), "Copy it in.")
        return path

    def paper(self, name: str) -> Paper:
        file = self.file(name)
        version, (sources, kept) = stamp_of(file), self._papers.get(name, (0, None))
        if not kept or (kept.version, sources) != (version, self._templates_stamp()):
            self._hold(kept := Paper(name, file, version, load(file), self.style))
        return kept

    def remember(self, paper: Paper) -> None:
        """One that has just been saved, under the lock, so that it need not be read and printed again."""
        paper.version = stamp_of(paper.file)
        self._hold(paper)

    def spine(self, name: str) -> tuple[str, str, str]:
        """Its title, its kind and its version, which is all that a shelf shows."""
        file = self.file(name)
        return _spine(file, stamp_of(file))

    def library(self) -> Library:
        library = self._lenient_library()
        if errors := [problem for problem in library.problems if not problem.warning]:
            raise UserError.of(errors)
        return library

    def table_names(self) -> list[str]:
        return _names(self._lenient_library())

    def problems(self) -> list[Problem]:
        try:
            return self._lenient_library().problems
        except UserError as error:
            return error.problems

    def sources_stamp(self) -> int:
        return _stamps((BUILT_IN_TABLES, BUILT_IN_TEMPLATES, *self.tables, *self.style.templates))

    @property
    def on_screen(self) -> str:
        return self._kept("screen")

    def put_on_screen(self, name: str) -> None:
        if name != self.on_screen:
            self._keep("screen", name)

    def players_token(self, *, new: bool = False) -> str:
        kept = self._kept("players-token")
        if new or len(kept) < _TOKEN_BYTES or not kept.isascii() or not kept.replace("-", "_").isidentifier():
            self._keep("players-token", kept := f"p{token_urlsafe(_TOKEN_BYTES)}")
        return kept

    def _hold(self, paper: Paper) -> None:
        others = [item for item in self._papers.items() if item[0] != paper.name][-_PAPERS_HELD:]
        self._papers = {**dict(others), paper.name: (self._templates_stamp(), paper)}

    def _templates_stamp(self) -> int:
        return _stamps((BUILT_IN_TEMPLATES, *self.style.templates))

    def _lenient_library(self) -> Library:
        return _library(self.tables, _stamps((BUILT_IN_TABLES, *self.tables)))

    def _with_own(self, given: Sequence[Path], built_in: Path) -> tuple[Path, ...]:
        """In the order that the campaign's commands use. Each is looked for afresh, since it may be new."""
        own = [Path(built_in.name), *([self.folder / built_in.name] if self.is_campaign else [])]
        paths = {path.resolve(): path for path in (*own, *given) if path.exists()}
        return tuple(path for resolved, path in paths.items() if resolved != built_in)

    def _is_document(self, file: Path) -> bool:
        is_other = file.name.startswith(".") or file.name.endswith(".players.json")
        try:
            return not is_other and self.holds(file) and file.is_file()
        except OSError:
            return False

    def _kept(self, name: str) -> str:
        file = self.inside(self.folder / _OWN / name)
        return read_text(file).strip() if file.is_file() else ""

    def _keep(self, name: str, text: str) -> None:
        write_atomically(self.inside(self.folder / _OWN / ".gitignore"), b"*\n")
        (self.folder / _OWN).chmod(0o700)
        write_atomically(self.inside(self.folder / _OWN / name), f"{text}\n".encode())


def _stamps(paths: Sequence[Path]) -> int:
    return hash(tuple((file, stamp_of(file)) for path in paths for file in (path, *path.rglob("*"))))


_names = lru_cache(maxsize=1)(Library.names)


@lru_cache(maxsize=500)
def _spine(file: Path, version: str) -> tuple[str, str, str]:
    document = load(file)
    return plain(document.title), document.sheet, version


@lru_cache(maxsize=1)
def _library(paths: tuple[Path, ...], stamp: int) -> Library:
    forget_built_in()
    return Library(paths, strict=False)
