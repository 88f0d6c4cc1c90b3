"""Reading a sheet that is pure data: a YAML file saying what to draw."""

import re
from collections.abc import Iterator
from pathlib import Path

from gen.data import Data
from gen.dice.expression import may_be_dice
from gen.errors import Place, Problem, UserError, nearest, quoted, raise_errors
from gen.files import BUILT_IN_TEMPLATES, read_text
from gen.games.sheet import Sheet
from gen.tables.model import name_key
from gen.tables.nodes import Node, read_yaml
from gen.tables.slots import Slot, pieces

MODULE = "gen.games.yaml_drawing"
_KINDS = {"people": "person", "places": "place", "things": "thing"}
_KEYS = ("title", "summary", "credit", "fields", *_KINDS)


def read_sheet(path: Path) -> Sheet:
    file = f"templates/{path.name}" if path.parent == BUILT_IN_TEMPLATES else path.as_posix()
    problems: list[Problem] = []
    root = read_yaml(read_text(path), file, problems)
    settings = {key.lower(): node for key, node in root.value.items()} if isinstance(root.value, dict) else {}
    for key, node in settings.items():
        if key not in _KEYS:
            fix = nearest(key, _KEYS, "Put what the sheet draws under 'fields:'.")
            problems.append(Problem(f"A sheet has no setting {quoted(key)}.", Place(file, node.line), fix))
        elif key not in ("fields", *_KINDS) and not isinstance(node.value, str):
            problems.append(
                Problem(f"'{key}' takes one line of text.", Place(file, node.line), "Put it in double quotes.")
            )
    if "fields" not in settings or not isinstance(settings["fields"].value, dict):
        problems.append(
            Problem("A sheet needs 'fields:'.", Place(file), "Under it, put lines like 'weather: ${weather}'.")
        )
    raise_errors(problems)
    texts = {key: str(settings[key].value) if key in settings else "" for key in _KEYS[:3]}
    title = settings.get("title", Node(path.stem.replace("-", " ").capitalize(), 1))
    definition = {"file": file, "title": _recipe(title, file), "fields": _recipe(settings["fields"], file)["fields"]}
    if homes := [home for key in _KINDS if key in settings for home in _homes(key, settings[key], definition)]:
        definition["homes"] = homes
    warnings = [problem for problem in problems if problem.warning]
    summary = texts["summary"] or str(title.value)
    return Sheet(path.stem, summary, MODULE, definition=definition | {"credit": texts["credit"]}, warnings=warnings)


def _homes(key: str, node: Node, definition: Data) -> Iterator[list[str]]:
    """The pattern and kind of each field that the setting names."""
    names = [one.value for one in node.value] if isinstance(node.value, list) else [node.value]
    place = Place(definition["file"], node.line)
    if not all(isinstance(name, str) for name in names):
        raise UserError(f"'{key}' takes the names of fields.", place, f"Write '{key}: [boss, guests]'.")
    for name in filter(None, (part.strip() for typed in names for part in re.split("[,;]", str(typed)))):
        recipe, steps = definition, []
        for step in name.split("."):
            known = {field.casefold(): field for field in recipe.get("fields", ())}
            if step.casefold() not in known:
                raise UserError(f"There is no field {quoted(name)}.", place, nearest(step, known))
            steps.append(known[step.casefold()])
            recipe = recipe["fields"][steps[-1]]
            while "each" in recipe or recipe.get("items"):
                recipe, steps = recipe.get("each") or recipe["items"][0], [*steps, "*"]
        if "text" not in recipe.get("fields", {}).get("name", ()):
            fix = 'Make it a group, such as {name: "${names/person}", wants: a lift home}.'
            raise UserError(f"{quoted(name)} needs a 'name' of its own to be one of the {key}.", place, fix)
        yield [".".join(steps), _KINDS[key]]


def _recipe(node: Node, file: str) -> Data:
    """What to draw, in a form that is saved with the document so that it can be rerolled anywhere."""
    if isinstance(node.value, str) or (node.typed and " " in next(iter(node.value))):  # type: ignore[operator]
        text = node.value if isinstance(node.value, str) else node.typed
        try:
            pieces(text)
        except UserError as error:
            raise error.at(Place(file, node.line)) from None
        return {"text": text, "line": node.line}
    if isinstance(node.value, list):
        return {"items": [_recipe(item, file) for item in node.value]}
    if "each" in node.value or ("count" in node.value and len(node.value) == 2 and nearest("each", node.value)):
        count = node.value.get("count", Node("", node.line)).value
        count = count.removeprefix("${").removesuffix("}") if isinstance(count, str) else ""
        if node.value.keys() != {"count", "each"} or not may_be_dice(count):
            fix = 'Write {count: 4, each: "${table}"}. The count is a number or dice.'
            raise UserError("This list needs a 'count' and an 'each', and nothing else.", Place(file, node.line), fix)
        return {"count": count, "each": _recipe(node.value["each"], file), "line": node.line}
    for name, item in node.value.items():
        if "." in name or not name:
            raise UserError(f"{quoted(name)} cannot be a field's name.", Place(file, item.line), "Leave out the dot.")
    return {"fields": {name: _recipe(item, file) for name, item in node.value.items()}}


def names_given(recipe: Data) -> Iterator[str]:
    """The fields and bound results of a sheet, which the rows that it draws may use."""
    for name, inner in recipe.get("fields", {}).items():
        yield name_key(name)
        yield from names_given(inner)
    for inner in [*recipe.get("items", []), *([recipe["each"]] if "each" in recipe else [])]:
        yield from names_given(inner)
    yield from (piece.bind for piece in pieces(recipe.get("text", "")) if isinstance(piece, Slot) and piece.bind)
