"""One YAML file to tables, with every problem in it."""

import re
from bisect import bisect_left, bisect_right
from dataclasses import dataclass, field
from typing import Any

from gen import limits
from gen.dice.expression import looks_like_dice, parse
from gen.dice.faces import OPEN, format_faces, parse_faces
from gen.errors import Place, Problem, UserError, nearest, quoted
from gen.tables.model import Row, Table, name_key
from gen.tables.nodes import QUOTE_IT, Node, no_break_space, read_yaml

ABOUT = "_about"
ABOUT_KEYS = ("title", "credit", "license", "given", "defaults")
TABLE_KEYS = ("rows", "dice", "extend", "title", "credit", "deal", "defaults")
ROW_KEYS = ("text", "weight", "tags", "secret")
_TRUTH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


@dataclass
class TableFile:
    tables: list[Table] = field(default_factory=list)
    about: dict[str, Any] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    broken: set[str] = field(default_factory=set)  # Names of tables too faulty to build.


def read_tables(text: str, file: str, credit: str = "") -> TableFile:
    reader = _Reader(file, credit)
    try:
        reader.read(read_yaml(text, file, reader.result.problems))
    except UserError as error:
        reader.result.problems += error.problems
    problems = reader.result.problems
    if (odd := no_break_space(text, file)) and odd not in problems:
        problems.insert(0, odd._replace(warning=all(problem.warning for problem in problems)))
    return reader.result


def credit_line(about: dict[str, Any]) -> str:
    parts = [str(about[key]).rstrip(".") for key in ("credit", "license") if about.get(key)]
    return " ".join(part if part.endswith(("?", "!")) else f"{part}." for part in parts)


def face_problems(table: Table) -> list[Problem]:
    """Totals of the dice that have no row, and faces that have two."""
    from gen.dice.odds import totals

    if table.dice is None:
        return []
    possible = totals(parse(table.dice))
    problems, gaps = [], []
    covered, holder = -OPEN - 1, None
    for low, high, row in [*table.spans, (OPEN + 1, OPEN + 1, None)]:
        if row and holder and low <= covered:
            both = format_faces([(low, min(high, covered))])
            cause = f"In '{table.name}', {both} has two rows, on lines {holder.place.line} and {row.place.line}."
            problems.append(Problem(cause, row.place, "Give each face to one row."))
        if missed := possible[bisect_right(possible, covered) : bisect_left(possible, low)]:
            gaps.append((missed[0], missed[-1]))
        if high > covered:
            covered, holder = high, row
    if gaps:
        cause = f"In '{table.name}', {format_faces(gaps[:20])} has no row."
        problems.append(Problem(cause, table.place, f"Add one, or change the dice from {table.dice}."))
    return problems


class _Reader:
    def __init__(self, file: str, credit: str) -> None:
        self.file, self.credit = file, credit
        self.result = TableFile()

    def at(self, node: Node) -> Place:
        return Place(self.file, node.line)

    def read(self, root: Node) -> None:
        if not isinstance(root.value, dict):
            raise UserError("This holds no named table.", self.at(root), "Put a line like 'weather:' above the rows.")
        if about := root.value.pop(ABOUT, None):
            settings = self.settings(about, ABOUT_KEYS, f"'{ABOUT}'")
            self.result.about = {key: node.unwrapped() for key, node in settings.items()}
            self.credit = credit_line(self.result.about) or self.credit
        for name, node in root.value.items():
            try:
                self.result.tables.append(self.table(name, node))
            except UserError as error:
                self.result.problems += error.at(self.at(node)).problems
                self.result.broken.add(name_key(name))

    def settings(self, node: Node, known: tuple[str, ...], owner: str) -> dict[str, Node]:
        if not isinstance(node.value, dict):
            raise UserError(f"{owner} takes {', '.join(known)}.", self.at(node))
        settings = {key.lower(): value for key, value in node.value.items()}
        for key, value in settings.items():
            if key not in known:
                fix = nearest(key, known, "Put rows under 'rows:', with a 'dice:' line if they have faces.")
                raise UserError(f"{owner} has no setting {quoted(key)}.", self.at(value), fix)
        return settings

    def table(self, name: str, node: Node) -> Table:
        if not re.fullmatch(r"\w[\w /'’&()-]*", name) or looks_like_dice(name):
            fix = "Use letters, digits, hyphens and slashes, in a name that does not read as dice."
            raise UserError(f"{quoted(name)} cannot be a table's name.", fix=fix)
        is_mapping = isinstance(node.value, dict)
        settings = self.settings(node, TABLE_KEYS, f"The table '{name}'") if is_mapping else {"rows": node}
        table = Table(name, self.at(node), [], self.word(settings, "dice") or None, self.word(settings, "title"))
        table.extend = self.truth(settings, "extend", False)
        table.deal = self.truth(settings, "deal", True)
        if defaults := settings.get("defaults"):
            if not isinstance(defaults.value, dict):
                raise UserError("'defaults' takes fields, such as 'hp: 4'.", self.at(defaults))
            table.defaults = {key.lower(): value for key, value in defaults.unwrapped().items()}
        before = len(self.result.problems)
        self.fill(table, settings.get("rows", Node("", node.line)), self.word(settings, "credit") or self.credit)
        if len(self.result.problems) == before:
            if not any(row.weight for row in table.rows):
                raise UserError(f"The table '{name}' has no rows to draw.", fix="Add lines that start with '- '.")
            if not table.extend:
                self.result.problems += face_problems(table)
        return table

    def word(self, settings: dict[str, Node], key: str) -> str:
        value = settings[key].value if key in settings else ""
        if not isinstance(value, str):
            raise UserError(f"'{key}' takes one line of text.", self.at(settings[key]), "Put it in double quotes.")
        return value

    def truth(self, settings: dict[str, Node], key: str, default: bool) -> bool:
        word = self.word(settings, key).lower()
        if word and word not in _TRUTH:
            raise UserError(f"'{key}' is true or false, not {quoted(word)}.", self.at(settings[key]))
        return _TRUTH.get(word, default)

    def fill(self, table: Table, rows: Node, credit: str) -> None:
        from gen.dice.odds import totals

        if not isinstance(rows.value, str) and len(rows.value) > limits.ROWS:
            raise UserError(f"The table '{table.name}' is over the limit of {limits.ROWS:,} rows.")
        possible = totals(parse(table.dice)) if table.dice else range(1, 101)
        if isinstance(rows.value, dict):
            if not table.dice and not table.extend:
                raise UserError(
                    f"The rows of '{table.name}' have faces but no dice.", fix="Add a line like 'dice: d6'."
                )
            pairs = list(rows.value.items())
        else:
            if isinstance(rows.value, str) and re.match(r"[-–—•]", rows.value):
                fix = "Start each row with a plain hyphen and a space."
                raise UserError(f"The rows of '{table.name}' run together as one.", fix=fix)
            nodes = [node for node in (rows.value if isinstance(rows.value, list) else [rows]) if node.value != ""]
            if table.dice and len(nodes) != len(possible[: limits.ROWS + 1]):
                cause = f"'{table.name}' lists {len(nodes)} rows, which is not one for each total of {table.dice}."
                raise UserError(cause, fix="Give the rows faces, such as '1-2: rats', or delete the 'dice' line.")
            pairs = [(str(possible[index]) if table.dice else "", node) for index, node in enumerate(nodes)]
        for faces, node in pairs:
            try:
                row = self.row(node)
                row.credit = credit
                if faces or table.dice:
                    row.faces = tuple(parse_faces(faces, possible[0], possible[-1]))
                    if row.weight != 1:
                        raise UserError("A row with faces takes no weight.", fix="Give it more faces instead.")
                table.rows.append(row)
            except UserError as error:
                self.result.problems += error.at(self.at(node)).problems

    def row(self, node: Node) -> Row:
        if isinstance(node.value, str):
            return Row(node.value, self.at(node))
        if isinstance(node.value, list):
            raise UserError("YAML reads this row as a list.", fix=QUOTE_IT)
        fields = {key.lower(): value for key, value in node.value.items()}
        if node.typed and fields.keys().isdisjoint(ROW_KEYS):
            return Row(node.typed.strip(), self.at(node))
        if "text" not in fields and not any(key in fields for key in ("title", "name")):
            raise UserError("This row has fields but no 'text'.", fix=f"Add 'text: ...'. If it is all text: {QUOTE_IT}")
        row = Row(self.word(fields, "text") or self.word(fields, "title") or self.word(fields, "name"), self.at(node))
        if weight := self.word(fields, "weight"):
            if not re.fullmatch(r"([0-9]{1,12}(\.[0-9]{0,12})?|\.[0-9]{1,12})(e-0?[0-9])?", weight):
                raise UserError(f"The weight {quoted(weight)} is not a plain number.", fix="Write 3 or 0.5.")
            row.weight = float(weight)
        if "tags" in fields:
            tags = fields["tags"].unwrapped()
            tags = tags.split(",") if isinstance(tags, str) else tags
            if not isinstance(tags, list) or not all(isinstance(tag, str) for tag in tags):
                raise UserError("'tags' takes a list of words.", fix="Write tags: [one, two].")
            row.tags = frozenset(name_key(tag) for tag in tags if tag.strip())
        row.fields = {key: value.unwrapped() for key, value in fields.items() if key not in ROW_KEYS[:3]}
        return row
