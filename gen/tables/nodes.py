"""YAML to a tree of text that keeps every value as typed, with its line."""

import re
from dataclasses import dataclass
from typing import Any

import yaml

from gen import limits
from gen.errors import Place, Problem, UserError, quoted

QUOTE_IT = "Put the whole row in double quotes."
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
# In an indent, after a row's hyphen or after a key's colon.
_NO_BREAK_SPACE = re.compile(r"(?m)^ *(?:-|(?:- +)?[\w/+-]+:)?([\xa0\u2007\u202f])")
_CUT_AT_HASH = re.compile(r"\s*#[^\s#]")


@dataclass(slots=True)
class Node:
    value: "str | list[Node] | dict[str, Node]"
    line: int
    typed: str = ""  # A mapping that fills part of one line, as it stands there.
    size: int = 1

    def unwrapped(self) -> Any:
        if isinstance(self.value, str):
            return self.value
        if isinstance(self.value, list):
            return [item.unwrapped() for item in self.value]
        return {key: item.unwrapped() for key, item in self.value.items()}


def read_yaml(text: str, file: str, problems: list[Problem]) -> Node:
    """Faults that leave the rest readable go into `problems`; others are raised."""
    builder = _Builder(text, file, problems)
    try:
        return builder.read()
    except yaml.MarkedYAMLError as error:
        odd = no_break_space(text, file)
        raise UserError.of([odd]) if odd else _explained(error, builder.lines, file) from None
    except yaml.reader.ReaderError:
        control = re.search(r"[\x00-\x08\x0b-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]", text)
        place = Place(file, text.count("\n", 0, control.start()) + 1 if control else 0)
        fix = "Delete it, or save the file as UTF-8."
        raise UserError("There is a control character in the text.", place, fix) from None


def no_break_space(text: str, file: str) -> Problem | None:
    if text.isascii() or not (odd := _NO_BREAK_SPACE.search(text)):
        return None
    cause = f"There is a no-break space (U+{ord(odd[1]):04X}) where YAML needs a plain one."
    fix = "Type that space again. Text copied from a web page or a word processor often has them."
    return Problem(cause, Place(file, text.count("\n", 0, odd.end()) + 1), fix)


def _explained(error: yaml.MarkedYAMLError, lines: list[str], file: str) -> UserError:
    in_one_value = error.context and re.search("scanning|flow", error.context)
    mark = error.context_mark if in_one_value else error.problem_mark
    index = min(mark.line if mark else 0, len(lines) - 1)
    line = lines[index]
    first = next((n for n, text in enumerate(lines) if text.strip() and text.strip()[0] != "#"), 0)
    if first < index and not re.search(r":|^\s*-", lines[first]):
        fix = "If it is a title, start it with '# '. If it is a table's name, end it with a colon."
        return UserError(f"{quoted(lines[first].strip())} is not a table.", Place(file, first + 1), fix)
    if re.match(r" *\t", line):
        fix = "Indent with plain spaces: YAML allows no tabs there."
    else:
        fix = "If it is a row, put its text in double quotes; otherwise check its indentation."
    cause = f"YAML cannot read {quoted(line.strip())} ({error.problem})."
    return UserError(cause, Place(file, index + 1), fix)


class _Builder:
    """Works from parser events, so that a limit is met before the memory is spent."""

    def __init__(self, text: str, file: str, problems: list[Problem]) -> None:
        self.lines = re.split("[\n\x85\u2028\u2029]", text)
        self.file, self.problems = file, problems
        self.next_event = _LOADER(text).get_event
        self.anchors: dict[str, Node] = {}
        self.count = 0

    def read(self) -> Node:
        tables: dict[str, Node] = {}
        whole = Node(tables, 1)
        while not isinstance(event := self.next_event(), yaml.StreamEndEvent):
            if isinstance(event, yaml.NodeEvent):
                node = self.node(event, 0)
                if isinstance(node.value, dict):
                    for key, item in node.value.items():
                        self.put(tables, key, item)
                elif node.value:
                    whole = node
        return whole

    def node(self, event: Any, depth: int) -> Node:
        line, before, kind = event.start_mark.line + 1, self.count, type(event)
        if kind is yaml.AliasEvent:
            return self.alias(event.anchor, line)
        self.grow(1, line)
        if event.tag:
            self.problems.append(Problem("YAML drops a word that starts with '!'.", self.at(line), QUOTE_IT))
        if kind is yaml.ScalarEvent:
            node = self.scalar(event, line)
        elif depth >= limits.DEPTH:
            raise UserError(f"The YAML is nested past the limit of {limits.DEPTH} levels.", self.at(line))
        elif kind is yaml.SequenceStartEvent:
            items = []
            while type(inner := self.next_event()) is not yaml.SequenceEndEvent:
                items.append(self.node(inner, depth + 1))
            node = Node(items, line)
        else:
            node = self.mapping(event, line, depth)
        if event.anchor:
            node.size = self.count - before
            self.anchors[event.anchor] = node
        return node

    def scalar(self, event: Any, line: int) -> Node:
        end = event.end_mark
        if not event.style and end.line < len(self.lines):
            text = self.lines[end.line]
            if _CUT_AT_HASH.match(text, end.column):
                cause = f"The text is cut at '#', which starts a comment: {quoted(text.strip())}."
                self.problems.append(Problem(cause, self.at(end.line + 1), QUOTE_IT, warning=True))
        return Node(event.value.strip(), line)

    def mapping(self, start: Any, line: int, depth: int) -> Node:
        pairs: dict[str, Node] = {}
        last = start
        while type(event := self.next_event()) is not yaml.MappingEndEvent:
            key = self.node(event, depth + 1)
            last = self.next_event()
            value = self.node(last, depth + 1)
            if isinstance(key.value, str):
                self.put(pairs, key.value, Node(value.value, key.line, value.typed))
            else:
                self.problems.append(Problem("YAML reads these brackets as a key.", self.at(line), QUOTE_IT))
        end: Any = (event if start.flow_style else last).end_mark
        one_line = len(pairs) == 1 and end.line + 1 == line and type(last) is yaml.ScalarEvent
        return Node(pairs, line, self.lines[end.line][start.start_mark.column : end.column] if one_line else "")

    def put(self, pairs: dict[str, Node], key: str, value: Node) -> None:
        if key in pairs:
            cause = f"{quoted(key)} is given twice, on lines {pairs[key].line} and {value.line}."
            self.problems.append(Problem(cause, self.at(value.line), "Merge the two, or rename one."))
        else:
            pairs[key] = value

    def alias(self, anchor: str, line: int) -> Node:
        if anchor not in self.anchors:
            raise UserError("YAML reads a row that starts with '*' as a reference.", self.at(line), QUOTE_IT)
        self.grow(self.anchors[anchor].size, line)
        return self.anchors[anchor]

    def grow(self, nodes: int, line: int) -> None:
        self.count += nodes
        if self.count > limits.YAML_NODES:
            cause = f"The file is over the limit of {limits.YAML_NODES:,} YAML nodes, counting aliases."
            raise UserError(cause, self.at(line))

    def at(self, line: int) -> Place:
        return Place(self.file, line)
