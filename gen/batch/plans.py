"""A campaign plan: a YAML list of sheets and saved documents."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from gen import limits
from gen.batch.items import Item, series
from gen.document.model import load
from gen.errors import Place, Problem, UserError, nearest, quoted, raise_errors
from gen.files import read_text
from gen.games.catalogue import find_sheet
from gen.games.sheet import Option
from gen.tables.nodes import Node, read_yaml

_KEYS = ("title", "seed", "sheets")
_COUNT = Option("count", "", 1, (1, limits.SHEETS))


class Plan(NamedTuple):
    title: str
    seed: str
    items: list[Item]


def read_plan(path: Path, seed: str | None, templates: Sequence[Path]) -> Plan:
    """With no seed given or written, the file's name is the seed, so that a plan always gives one book."""
    problems: list[Problem] = []
    root = read_yaml(read_text(path), str(path), problems)
    settings = {key.lower(): node for key, node in root.value.items()} if isinstance(root.value, dict) else {}
    for key, node in settings.items():
        if key not in _KEYS or (key != "sheets" and not isinstance(node.value, str)):
            fix = nearest(key, set(_KEYS) - {key}, "It takes a title and a seed, as text, and a list of sheets.")
            problems.append(Problem(f"A plan cannot use {quoted(key)} like this.", Place(str(path), node.line), fix))
    entries = settings["sheets"].value if "sheets" in settings else None
    if not isinstance(entries, list) or not entries:
        problems.append(Problem("A plan needs 'sheets:'.", Place(str(path)), "Under it, put lines like '- floor'."))
    raise_errors(problems)
    texts = {"title": path.stem.replace("-", " ").capitalize(), "seed": path.stem} | {
        key: str(node.value) for key, node in settings.items() if key != "sheets"
    }
    seed = texts["seed"] if seed is None else seed
    items: list[Item] = []
    for number, entry in enumerate(entries if isinstance(entries, list) else (), 1):
        try:
            items += _items(entry, f"{seed}-{number}", path.parent, templates)
        except UserError as error:
            problems += error.at(Place(str(path), entry.line)).problems
        if len(items) > limits.SHEETS:
            raise UserError(f"The plan is over the limit of {limits.SHEETS:,} sheets.", Place(str(path), entry.line))
    raise_errors(problems)
    return Plan(texts["title"], seed, items)


def _items(entry: Node, seed: str, folder: Path, templates: Sequence[Path]) -> list[Item]:
    typed = entry.unwrapped()
    if isinstance(typed, str):
        typed = {"file" if typed.lower().endswith(".json") else "sheet": typed}
    if isinstance(typed, dict) and isinstance(typed.get("options"), dict):
        typed |= typed.pop("options")
    if not isinstance(typed, dict) or not all(isinstance(value, str) for value in typed.values()):
        raise UserError("An entry is a sheet's name, a saved document, or 'sheet:' with its options as text.")
    fields = {key.lower().strip("-").replace("-", "_"): value for key, value in typed.items()}
    if fields.keys() == {"file"}:
        load(folder / fields["file"])
        return [Item(file=folder / fields["file"])]
    if "sheet" not in fields:
        raise UserError("An entry needs 'sheet:', or 'file:' and nothing else.")
    sheet, count = find_sheet(fields.pop("sheet").lower(), templates), fields.pop("count", None)
    seed = fields.pop("seed", seed)
    options = sheet.checked_options(fields)
    return (
        series(sheet.name, seed, int(_COUNT.checked(count) or 1), options)
        if count
        else [Item(sheet.name, seed, options)]
    )
