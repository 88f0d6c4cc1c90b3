"""`tables` and `init`."""

import codecs
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from gen.cli import console
from gen.cli.menu import Commands, command, lazily
from gen.cli.options import Tables, Templates
from gen.cli.printing import Look
from gen.dice.faces import format_faces
from gen.errors import Place, UserError
from gen.files import BUILT_IN_TABLES, BUILT_IN_TEMPLATES, user_folders, write_atomically
from gen.tables.library import Library
from gen.tables.slots import texts_in
from gen.text import counted, slug

Names = Annotated[list[str], typer.Argument(metavar="NAME...", help="Names of tables.", show_default=False)]
Force = Annotated[bool, typer.Option("--force", help="Replace the file if it exists.")]


def overview(context: typer.Context) -> None:
    """Browse, check, import and export tables.

    Examples:
      cyberprep tables list job/ice
      cyberprep tables check
      cyberprep tables import rumours.txt --out tables/rumours.yaml
    """
    console.result(context.get_help())


def group() -> Any:
    functions = {"list": "list_", "show": "show", "check": "check", "import": "import_", "export": "export"}
    return command("tables", overview, Commands(lazily(**{name: f"tables:{one}" for name, one in functions.items()})))


def list_(
    part: Annotated[
        str, typer.Argument(metavar="[TEXT]", help="Only names with this in them.", show_default=False)
    ] = "",
    *,
    form: Annotated[Literal["text", "json"], typer.Option("--format", help="Columns, or JSON.")] = "text",
    tables: Tables,
) -> None:
    """List the tables, yours and the built-in ones.

    Examples:
      cyberprep tables list floor/premise
    """
    library = tables.load()
    found = [library[name] for name in library.names() if part.lower() in name]
    if form == "json":
        console.result_json(
            [{"name": t.name, "rows": len(t.rows), "dice": t.dice, "file": t.place.file} for t in found]
        )
    elif found:
        console.columns((table.name, len(table.rows), table.dice or "list", table.place.file) for table in found)
    else:
        raise UserError(f"No table has '{part}' in its name.")


def show(
    names: Names,
    *,
    form: Annotated[
        Literal["text", "pdf", "html", "md"], typer.Option("--format", help="Files are numbered for real dice.")
    ] = "text",
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where a file goes; - is standard output.")] = Path("out"),
    look: Look,
    tables: Tables,
) -> None:
    """Show tables' rows, or print them to roll on with real dice.

    Examples:
      cyberprep tables show job/patron
      cyberprep tables show job/twist job/meet --format pdf
    """
    library = tables.load()
    found = [library[name] for name in names]
    if form != "text":
        from gen.publish.printed_tables import printed

        files = printed(found, form, look.style)
        if str(out) == "-":
            console.result_bytes(files[0].content)
        for suffix, content in files if str(out) != "-" else ():
            write_atomically(path := out / f"tables-{slug(found[0].name)}{suffix}", content)
            console.result(str(path))
        return
    for table in found:
        console.result(f"{table.name} ({table.dice or 'list'}; {table.place})")
        for number, row in enumerate(table.rows, 1):
            console.result(f"{format_faces(row.faces) or number:>6}  {row.text}")
            extras = row.fields | {"weight": "" if row.weight == 1 else f"{row.weight:g}", "tags": sorted(row.tags)}
            for name, value in extras.items():
                if value:
                    console.result(f"{'':8}{name}: {', '.join(texts_in(value))}")


def check(
    paths: Annotated[list[Path] | None, typer.Argument(metavar="[PATH]...", help="Further files or folders.")] = None,
    *,
    tables: Tables,
    templates: Templates = None,
) -> None:
    """Report every problem in your tables and sheets, with its file, line and fix.

    Examples:
      cyberprep tables check
      cyberprep tables check downloads/market.yaml
    """
    from gen.publish.trials import all_problems

    library = Library(user_folders([*tables.paths, *(paths or [])], BUILT_IN_TABLES), strict=False)
    problems = all_problems(library, user_folders(templates or [], BUILT_IN_TEMPLATES))
    for problem in problems:
        console.message(f"{'Warning' if problem.warning else 'Error'}: {problem}")
    errors = sum(not problem.warning for problem in problems)
    counts = ((len(library.user_tables), "table"), (errors, "error"), (len(problems) - errors, "warning"))
    console.result("Checked {} of yours: {}, {}.".format(*(counted(*one) for one in counts)))
    raise typer.Exit(bool(errors))


def import_(
    file: Annotated[Path, typer.Argument(metavar="[FILE]", help="The file, or - for standard input.")] = Path("-"),
    out: Annotated[Path, typer.Option(metavar="FILE.yaml", help="Where the YAML goes; - is standard output.")] = Path(
        "-"
    ),
    name: Annotated[str | None, typer.Option(help="The table's name, or a prefix if there are several.")] = None,
    encoding: Annotated[str | None, typer.Option(help="Such as cp1250, for text that is not UTF-8.")] = None,
    force: Force = False,
) -> None:
    """Turn pasted text, a spreadsheet, Markdown, a web page or another tool's file into tables.

    Examples:
      cyberprep tables import rumours.txt --out tables/rumours.yaml
      cyberprep tables import - --name loot --out tables/loot.yaml
    """
    from gen.exchange.importing import import_file

    _refuse_to_replace(out, force)
    imported = import_file(file, name, encoding)
    for problem in imported.problems:
        console.message(f"Warning: {problem}")
    _deliver(imported.yaml.encode(), out)
    for made in imported.tables:
        console.message(f"Imported {made.name}: {made.dice or 'a list'}, {counted(made.rows, 'row')}.")


def export(
    names: Names,
    *,
    to: Annotated[
        Literal["foundry", "foundry-module", "markdown", "csv"],
        typer.Option("--to", "--format", help="The format.", case_sensitive=False),
    ],
    out: Annotated[Path, typer.Option(metavar="FILE", help="Where it goes; - is standard output.")] = Path("-"),
    force: Force = False,
    tables: Tables,
) -> None:
    """Write tables for Foundry, Obsidian or a spreadsheet.

    Examples:
      cyberprep tables export job/meet --to foundry --out meet.json
    """
    from gen.exchange.exporting import export_tables

    _refuse_to_replace(out, force)
    exported = export_tables(tables.load(), names, to, "" if str(out) == "-" else out.stem)
    for note in exported.notes:
        console.message(f"Warning: {note}")
    # Excel needs the mark to know that a file is UTF-8.
    _deliver(codecs.BOM_UTF8 + exported.content if to == "csv" and str(out) != "-" else exported.content, out)


def init(folder: Annotated[Path, typer.Argument(metavar="[DIR]", help="Where to start it.")] = Path()) -> None:
    """Start a folder of commented examples: tables, a sheet, and a schema for editors.

    Examples:
      cyberprep init my-campaign
    """
    starter = BUILT_IN_TEMPLATES / "starter"
    if (folder / "tables").resolve() == BUILT_IN_TABLES:
        raise UserError(
            "These are cyberprep's own tables.", Place(str(folder / "tables")), "Name a new folder: init my-campaign."
        )
    for source in sorted(path for path in starter.rglob("*") if path.is_file()):
        target = folder / source.relative_to(starter)
        if target.exists():
            console.message(f"{target} is already there, and was left as it is.")
        else:
            _deliver(source.read_bytes(), target)
    console.message(f"Next, in {folder.resolve()}: cyberprep make night-market")


def _refuse_to_replace(out: Path, force: bool) -> None:
    if str(out) != "-" and out.exists() and not force:
        raise UserError("It already exists.", Place(str(out)), "Choose another name, or add --force to replace it.")


def _deliver(content: bytes, out: Path) -> None:
    if str(out) == "-":
        console.result_bytes(content)
    else:
        write_atomically(out, content)
        console.result(str(out))
