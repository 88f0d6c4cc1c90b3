"""A sheet that is pure data: a YAML file saying what to draw."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from gen import limits
from gen.dice.expression import looks_like_dice
from gen.errors import Place, Problem, UserError, nearest, quoted, raise_errors
from gen.files import BUILT_IN_TEMPLATES, read_text
from gen.games.sheet import Data, Sheet
from gen.marks import as_secret
from gen.tables.drawing import Entry
from gen.tables.model import name_key
from gen.tables.nodes import Node, read_yaml
from gen.tables.roller import Roller
from gen.tables.slots import Slot, pieces

_KEYS = ("title", "summary", "credit", "fields")


def read_sheet(path: Path) -> Sheet:
    file = f"templates/{path.name}" if path.parent == BUILT_IN_TEMPLATES else path.as_posix()
    problems: list[Problem] = []
    root = read_yaml(read_text(path), file, problems)
    settings = {key.lower(): node for key, node in root.value.items()} if isinstance(root.value, dict) else {}
    for key, node in settings.items():
        if key not in _KEYS:
            fix = nearest(key, _KEYS, "Put what the sheet draws under 'fields:'.")
            problems.append(Problem(f"A sheet has no setting {quoted(key)}.", Place(file, node.line), fix))
        elif key != "fields" and not isinstance(node.value, str):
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
    warnings = [problem for problem in problems if problem.warning]
    summary = texts["summary"] or str(title.value)
    return Sheet(path.stem, summary, __name__, definition=definition | {"credit": texts["credit"]}, warnings=warnings)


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
        if node.value.keys() != {"count", "each"} or not looks_like_dice(count):
            fix = 'Write {count: 4, each: "${table}"}. The count is a number or dice.'
            raise UserError("This list needs a 'count' and an 'each', and nothing else.", Place(file, node.line), fix)
        return {"count": count, "each": _recipe(node.value["each"], file), "line": node.line}
    for name, item in node.value.items():
        if "." in name or not name:
            raise UserError(f"{quoted(name)} cannot be a field's name.", Place(file, item.line), "Leave out the dot.")
    return {"fields": {name: _recipe(item, file) for name, item in node.value.items()}}


def generate(roller: Roller, definition: Data) -> Data:
    if definition["credit"]:
        roller.journal.credits[definition["credit"]] = None
    drawing = _Drawing(definition["file"])
    fields, scope = drawing.fields(roller, definition["fields"], "", secret=False)
    title = drawing.value(roller.given(**scope), definition["title"], "title", secret=False)[0]
    return {"title": title, **fields}


class _Drawing:
    def __init__(self, file: str) -> None:
        self.file, self.drawn = file, 0

    def fields(
        self, roller: Roller, recipes: Data, prefix: str, *, secret: bool
    ) -> tuple[Data, dict[str, Entry | str]]:
        """Later fields can use what earlier ones bound with `as`, and those fields by name if no table has it."""
        values: Data = {}
        scope: dict[str, Entry | str] = {}
        for name, recipe in recipes.items():
            hidden = secret or name.lower() == "secret"
            values[name], bound = self.value(roller.given(**scope), recipe, prefix + name, secret=hidden)
            if isinstance(values[name], str) and not roller.library.find(name):
                scope[name_key(name)] = as_secret(values[name]) if hidden else values[name]
            scope |= bound
        return values, scope

    def value(self, roller: Roller, recipe: Data, path: str, *, secret: bool) -> tuple[Any, dict[str, Entry | str]]:
        self.drawn += 1
        place = Place(self.file, recipe.get("line", 0))
        if self.drawn > limits.DRAWS:
            raise UserError(f"The sheet is over the limit of {limits.DRAWS:,} draws.", place)
        if "fields" in recipe:
            return self.fields(roller, recipe["fields"], f"{path}.", secret=secret)[0], {}
        if "text" not in recipe:
            count = min(roller.roll(f"count.{path}", recipe["count"]), limits.DRAWS + 1) if "count" in recipe else 0
            items = recipe.get("items") or [recipe.get("each")] * count
            return [self.value(roller, item, f"{path}.{n}", secret=secret)[0] for n, item in enumerate(items)], {}
        entry = roller.fill(path, recipe["text"], place)
        # A row drawn whole brings its secret along, for the game master alone.
        secrets = [row["secret"] for row in entry.drawn if row["secret"]] if ".secret" not in recipe["text"] else []
        text = " ".join([entry.text, *(as_secret(f"**Secret:** {text}") for text in secrets)])
        return roller.edited(path, text), entry.bound


def players(data: Data) -> Data:
    def shown(value: Any) -> Any:
        if isinstance(value, dict):
            return {name: shown(item) for name, item in value.items() if name.lower() != "secret"}
        return [shown(item) for item in value] if isinstance(value, list) else value

    return dict(shown(data))


def names_given(recipe: Data) -> Iterator[str]:
    """The fields and bound results of a sheet, which the rows that it draws may use."""
    for name, inner in recipe.get("fields", {}).items():
        yield name_key(name)
        yield from names_given(inner)
    for inner in [*recipe.get("items", []), *([recipe["each"]] if "each" in recipe else [])]:
        yield from names_given(inner)
    yield from (piece.bind for piece in pieces(recipe.get("text", "")) if isinstance(piece, Slot) and piece.bind)
