"""A form's sketches, read from its table, with any mistake traced to its line."""

from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from gen.errors import Place, Problem, UserError, quoted
from gen.files import read_text
from gen.games.job.forms import FORMS
from gen.maps.buildings.checking import check_sketch
from gen.maps.buildings.sketch import Sketch, SketchError, read_sketch
from gen.tables.library import Library
from gen.tables.model import Row
from gen.tables.nodes import Node, read_yaml
from gen.text import slug


def sketches_table(form: str) -> str:
    return f"{FORMS}/{slug(form)}"


@lru_cache(maxsize=256)
def sketch_of(row: Row, form: Row, *, checked: bool) -> Sketch:
    """`checked` also looks for what would stop it from making a building."""
    shared = form.fields.get("key") or {}
    if not isinstance(shared, dict):
        raise UserError("'key' takes named lines.", form.place, "Write it as {w: staff rooms}.")
    try:
        sketch = read_sketch(row.fields, shared)
        if checked:
            check_sketch(sketch)
    except SketchError as error:
        raise error.at(_line_of(row, error.steps)) from None
    return sketch


def sketch_problems(library: Library) -> Iterator[Problem]:
    """In the user's own forms."""
    if not any(name.startswith(FORMS) for name in library.user_tables):
        return
    for form in library[FORMS].rows:
        name = sketches_table(form.text)
        if not library.find(name) and name not in library.broken:
            yield Problem(f"The form {quoted(form.text)} has no sketches.", form.place, f"Add the table {name}.")
        for row in library.user_tables[name].rows if name in library.user_tables else ():
            try:
                sketch_of(row, form, checked=True)
            except UserError as error:
                yield from error.problems


def _line_of(row: Row, steps: tuple[str | int, ...]) -> Place:
    """Rows keep only their first line, so the file is read again for the line of a field."""
    path = Path(row.place.file)
    text = read_text(path) if path.is_file() else ""
    node = next(_mappings_at(read_yaml(text, row.place.file, []), row.place.line), None)
    line = row.place.line
    for step in steps:
        inner = node.value if node else None
        if isinstance(inner, str) and isinstance(step, int):
            in_block = text.splitlines()[line - 1].rstrip().endswith(("|", "|-", ">"))
            return Place(row.place.file, line + 1 + step if in_block else line)
        items = dict(enumerate(inner)) if isinstance(inner, list) else inner
        node = items.get(step) if isinstance(items, dict) else None  # type: ignore[arg-type]
        line = node.line if node else line
    return Place(row.place.file, line)


def _mappings_at(node: Node, line: int) -> Iterator[Node]:
    if isinstance(node.value, dict) and node.line == line and "storeys" in node.value:
        yield node
    if not isinstance(node.value, str):
        for inner in node.value.values() if isinstance(node.value, dict) else node.value:
            yield from _mappings_at(inner, line)
