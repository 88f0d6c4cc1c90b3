"""Checking the user's tables and sheets, down to trying them in the generators that would use them."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from gen.errors import SHAPE_ERRORS, Place, Problem, UserError
from gen.files import BUILT_IN_TEMPLATES
from gen.games.catalogue import definition_files, find_sheet, game_sheets
from gen.games.job.sketches import sketch_problems
from gen.games.sheet import Sheet
from gen.games.yaml_sheet import names_given
from gen.publish.generating import generate, run
from gen.publish.output import Order, files_of
from gen.publish.worlds import faults_in
from gen.render.style import Style
from gen.tables.built_in import built_in
from gen.tables.checking import check
from gen.tables.library import Library
from gen.tables.model import Row, Table, name_key
from gen.tables.roller import Memory, Origin, saved_row

_SEEDS = 30
_SELDOM_VARY = ("dungeon", "crew", "npc")  # In which tables they draw from, or another sheet tries the same ones.
_ROWS_TRIED = 40


def all_problems(library: Library, templates: Sequence[Path]) -> list[Problem]:
    problems: list[Problem] = []
    sheets = []
    for name, file in definition_files(templates).items():
        try:
            sheets += [] if file.parent == BUILT_IN_TEMPLATES else [find_sheet(name, templates)]
        except UserError as error:
            problems += error.problems
    problems += check(library, [name for sheet in sheets for name in names_given(sheet.definition)])
    problems += sketch_problems(library)
    problems += [warning for sheet in sheets for warning in sheet.warnings]
    known = {problem.place for problem in problems if not problem.warning}
    packs = {name.partition("/")[0] for name in library.user_tables if "/" in name}
    games = [sheet for sheet in game_sheets().values() if sheet.module.split(".")[2] in packs or "names" in packs]
    for sheet in [*sheets, *games]:
        problems += [problem for problem in _tried(sheet, library, tuple(templates)) if problem.place not in known]
    unique = {problem[:2]: problem for problem in problems}
    return sorted(unique.values(), key=lambda problem: problem.place or Place(""))


def _tried(sheet: Sheet, library: Library, templates: tuple[Path, ...]) -> Iterator[Problem]:
    """Runs until each of the user's overrides has been drawn from, and then puts each of its rows in that draw."""
    overrides = {name: table for name, table in library.user_tables.items() if built_in(name)}
    untried = {} if sheet.definition else dict(overrides)
    for number in range(_SEEDS):
        if number >= 3 and (not untried or sheet.name in _SELDOM_VARY):
            return
        try:
            journal = run(sheet, str(number), sheet.checked_options({}), library, Memory()).journal
            if not number:
                list(files_of(generate(sheet, "0", {}, library), "html", Order(style=Style(templates=templates)), ""))
        except UserError as error:
            yield from (
                problem
                for problem in error.problems
                if not any(f"'{name}'" in problem.cause for name in library.broken)
            )
            continue
        except SHAPE_ERRORS as error:
            yield _unusable(sheet, next(iter(overrides.values()), None), error)
            return
        for origin in journal.origins.values():
            if table := untried.pop(name_key(origin.get("table", "")), None):
                yield from _each_row(sheet, str(number), library, table, origin)
        untried = {name: table for name, table in untried.items() if name not in journal.consulted}


def _new_rows(table: Table) -> list[Row]:
    """Rows copied from the built-in table are known to work, and trying a whole pack would take minutes."""
    base = built_in(name_key(table.name))
    known = [saved_row(row) for row in base.rows] if base else []
    return [row for row in table.rows if saved_row(row) not in known]


def _each_row(sheet: Sheet, seed: str, library: Library, table: Table, origin: Origin) -> Iterator[Problem]:
    for row in _new_rows(table)[:_ROWS_TRIED]:
        forced = origin | {"row": saved_row(row), "file": row.place.file, "line": row.place.line}
        try:
            made = run(sheet, seed, sheet.checked_options({}), library, Memory([forced]))
            if "needs" in row.fields:
                yield from (Problem(fault, row.place, warning=True) for fault in faults_in(sheet, made.data))
        except UserError as error:
            yield from error.at(row.place).problems
        except SHAPE_ERRORS as error:
            yield _unusable(sheet, table, error)._replace(place=row.place)


def _unusable(sheet: Sheet, table: Table | None, error: Exception) -> Problem:
    fix = "Compare it with the built-in table, which 'tables show' prints from another folder."
    cause = f"it finds no {error}" if isinstance(error, KeyError) else repr(error)
    return Problem(f"The {sheet.name} sheet cannot use these tables: {cause}.", table.place if table else None, fix)
