"""The forms of building: which suit a kind of site, and their sketches."""

from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from gen.errors import Place, Problem, UserError, nearest, quoted
from gen.files import read_text
from gen.maps.buildings.checking import check_sketch
from gen.maps.buildings.sketch import Sketch, SketchError, read_sketch
from gen.tables.drawing import Entry
from gen.tables.library import Library
from gen.tables.model import Row, name_key
from gen.tables.nodes import Node, read_yaml
from gen.tables.roller import Roller
from gen.text import listed, slug

FORMS = "job/form"


def forms_for(roller: Roller, kind: Entry) -> list[str]:
    """A kind that no form lists, and that lists none, may be in any that stays put."""
    forms, own = roller.rows(FORMS), {*map(name_key, kind.texts("forms"))}
    for name in own - {name_key(form.text) for form in forms}:
        raise UserError(f"There is no form {quoted(name)}.", kind.row.place, nearest(name, [one.text for one in forms]))
    suited = [
        form
        for form in forms
        if name_key(form.text) in own or name_key(kind.text) in map(name_key, form.texts("kinds"))
    ]
    usual = [form for form in forms if "vehicle" not in form.row.tags]
    if not own and not any(roller.library.is_built_in(form.table, form.row) for form in suited):
        suited += [form for form in usual if form not in suited]
    return [form.text for form in suited or forms]


def form_named(roller: Roller, name: str, kind: Entry | None) -> str:
    form = roller.lookup(FORMS, name).text
    if kind and form not in (suited := forms_for(roller, kind)):
        kinds = [one.text for one in roller.rows("job/site-kind") if form in forms_for(roller, one)]
        fix = f"Use --form {listed(suited, 'or')}" + (f"; or --kind {listed(kinds, 'or')}." if kinds else ".")
        raise UserError(f"The kind {quoted(kind.text)} does not go with the form {quoted(form)}.", fix=fix)
    return form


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
