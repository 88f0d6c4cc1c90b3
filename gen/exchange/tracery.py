"""Tracery grammars.

A name that we bind reaches only the tables that its row draws from, where Tracery's lasts to the end. So a rule that
sets a variable also gives it as a field, for whoever called that rule to bind in turn.
"""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from gen.exchange.draft import RESERVED, Draft, DraftRow, Reading, link, literal_slot, with_edge_spaces

_FILTERS = {"a": "a", "s": "plural", "capitalize": "cap", "capitalizeAll": "title"}
_FILTERS |= {"uppercase": "upper", "lowercase": "lower"}
_ACTION = r"\[(?:[^\[\]]|\[[^\[\]]*\])*\]"
_PIECE = re.compile(rf"\\(?P<escaped>.)|#(?P<before>(?:{_ACTION})*)(?P<tag>[^#\[\]]*)#|(?P<action>{_ACTION})")
_POP = "POP"


class _Tag(NamedTuple):
    name: str
    modifiers: list[str]
    hidden: bool = False  # It is run only for its actions.


class _Setter(NamedTuple):
    name: str
    value: str


class _Holder(NamedTuple):
    """What is bound for a variable that is somewhere set to a list."""

    name: str
    row: DraftRow
    key: str  # Of the table of its values.
    is_list: bool


_Piece = str | _Tag | _Setter


def is_grammar(value: Any) -> bool:
    """Without a tag or an origin, it is as well read as plain lists."""
    rules = [rule if isinstance(rule, list) else [rule] for rule in value.values()] if isinstance(value, dict) else []
    texts = [text for rule in rules for text in rule if isinstance(text, str)]
    tags = (found["tag"].partition(".")[0] for text in texts for found in _PIECE.finditer(text) if found["tag"])
    return bool(texts) and ("origin" in value or any(tag in value for tag in tags))


def _pieces(rule: str, *, hidden: bool = False) -> Iterator[_Piece]:
    position = 0
    for found in _PIECE.finditer(rule):
        yield "" if hidden else rule[position : found.start()]
        position = found.end()
        if found["escaped"]:
            yield found["escaped"]
        elif found["action"]:
            name, colon, value = found["action"][1:-1].partition(":")
            is_setter = colon and "#" not in name
            yield from [_Setter(name, value)] if is_setter else _pieces(found["action"][1:-1], hidden=True)
        else:
            yield from _pieces(found["before"])
            name, *modifiers = found["tag"].split(".")
            yield _Tag(name, modifiers, hidden) if name else ""
    yield "" if hidden else rule[position:]


def read_grammar(grammar: dict[str, Any]) -> Reading:
    return _Grammar(grammar).reading


class _Grammar:
    def __init__(self, grammar: dict[str, Any]) -> None:
        self.reading, self.rules = Reading(), dict[str, list[list[_Piece]]]()
        for name, given in grammar.items():
            options = given if isinstance(given, list) else [given]
            if all(isinstance(option, str | int | float) for option in options):
                self.rules[name] = [[*_pieces(RESERVED.sub("", str(option)))] for option in options]
            else:
                self.reading.notes.append(f"'{name}' is not a list of texts, and was left out.")
        pieces = [piece for options in self.rules.values() for option in options for piece in option]
        self.values: dict[str, set[str]] = {}
        for setter in (one for one in pieces if isinstance(one, _Setter) and one.value != _POP):
            self.values.setdefault(setter.name, set()).add(setter.value)
        self.variables = {name: _as_variable(name, [*self.values]) for name in self.values}
        self.called = {piece.name for piece in pieces if isinstance(piece, _Tag)}
        self.uses: dict[str, int] = {}
        self._set_by: dict[str, list[str]] = {}
        self.lists: list[_Holder] = []
        drafts = {name: Draft(name, keys=[name]) for name in self.rules}
        self.reading.drafts += drafts.values()
        for name, draft in drafts.items():
            draft.rows = [self._row(name, draft, option) for option in self.rules[name]]
        self._finish_variables()

    def _is_afresh(self, variable: str) -> bool:
        return any("," in value for value in self.values[variable])

    def set_by(self, symbol: str) -> list[str]:
        """The variables that it sets, whichever of its rules is chosen."""
        if symbol not in self._set_by:
            self._set_by[symbol] = []
            options = [self._set_in(option) for option in self.rules.get(symbol, ())]
            self._set_by[symbol] = [name for name in self.variables if options and all(name in one for one in options)]
        return self._set_by[symbol]

    def _set_in(self, rule: list[_Piece]) -> set[str]:
        names: set[str] = set()
        for piece in rule:
            if isinstance(piece, _Setter):
                names = names - {piece.name} if piece.value == _POP else names | {piece.name}
            elif isinstance(piece, _Tag):
                names.update(self.set_by(piece.name))
        return names

    def _row(self, symbol: str, draft: Draft, rule: list[_Piece]) -> DraftRow:
        row = DraftRow(with_edge_spaces(self._text(draft, rule)))
        for name in self.set_by(symbol) if symbol in self.called else ():
            row.fields[self.variables[name]] = literal_slot(self.variables[name])
        return row

    def _text(self, draft: Draft, rule: list[_Piece]) -> str:
        texts, depths = [], dict[str, int]()
        for piece in rule:
            if isinstance(piece, _Setter):
                texts.append(self._setter(draft, piece, depths, rule))
            else:
                texts.append(piece if isinstance(piece, str) else self._tag(draft, piece, depths))
        return "".join(texts)

    def _setter(self, draft: Draft, setter: _Setter, depths: dict[str, int], rule: list[_Piece]) -> str:
        """`depths` says how often this rule has pushed each variable, and not popped it."""
        if setter.name not in self.variables:
            return ""
        variable, depth = self.variables[setter.name], depths.get(setter.name, 0)
        depths[setter.name] = max(0, depth - 1) if setter.value == _POP else depth + 1
        if setter.value == _POP:
            return literal_slot(f"{variable}_{depth - 1} as {variable} | hide") if depth > 1 else ""
        is_popped = depth and _Setter(setter.name, _POP) in rule
        keep = literal_slot(f"{variable} as {variable}_{depth} | hide") if is_popped else ""
        options = [[piece for piece in _pieces(one) if piece] for one in setter.value.split(",")]
        lone = options[0][0] if len(options) == len(options[0]) == 1 else None
        if isinstance(lone, _Tag) and not lone.modifiers and lone.name not in self.variables:
            key = lone.name
        else:
            rows = [DraftRow(with_edge_spaces(self._text(draft, option))) for option in options]
            key = self.reading.choice(draft, rows)
        if self._is_afresh(setter.name):
            self.lists.append(_Holder(setter.name, holder := DraftRow(""), key, len(options) > 1))
            key = self.reading.choice(draft, [holder])
        return keep + link(key, "", f"${{@ as {variable} | hide}}")

    def _tag(self, draft: Draft, tag: _Tag, depths: dict[str, int]) -> str:
        unknown = (name for name in tag.modifiers if name not in _FILTERS)
        draft.notes += [f"The modifier .{name} has no match here, and was dropped." for name in unknown]
        filters = "".join(f" | {_FILTERS[name]}" for name in tag.modifiers if name in _FILTERS)
        filters += " | hide" if tag.hidden else ""
        if tag.name in self.variables and not (tag.name in self.rules and depths.get(tag.name) == 0):
            return self._variable(tag.name, filters)
        if not (names := self.set_by(tag.name)):
            return link(tag.name, tag.name, f"${{@{filters}}}")
        handed_up = (literal_slot(f"called.{self.variables[one]} as {self.variables[one]} | hide") for one in names)
        return link(tag.name, tag.name, f"${{@ as called{filters}}}") + "".join(handed_up)

    def _variable(self, name: str, filters: str) -> str:
        """One that holds a list chooses afresh at each use, so each use has a field of its own."""
        if not self._is_afresh(name) or name in self.rules or any(name in self.set_by(one) for one in self.called):
            return literal_slot(self.variables[name] + filters)
        self.uses[name] = self.uses.get(name, 0) + 1
        return literal_slot(f"{self.variables[name]}.use_{self.uses[name]}{filters}")

    def _finish_variables(self) -> None:
        for name, holder, key, is_list in self.lists:
            # A lone value is expanded once, when it is set.
            holder.text, each = (
                (link(key, key),) * 2 if is_list else (link(key, key, "${@ as once}"), literal_slot("once"))
            )
            holder.fields = {f"use_{number + 1}": each for number in range(self.uses.get(name, 0))}
            if is_list and name not in self.uses and name in self.called:
                self.reading.notes.append(f"'{name}' is set to a list, of which one choice is made and then kept.")
        for name in (name for name in self.variables if name in self.rules):
            # Where nothing has set it, the slot finds this table.
            rows = [DraftRow(link(name, name))]
            self.reading.drafts.append(Draft(self.variables[name], rows=rows, is_variable=True))


def _as_variable(name: str, every: list[str]) -> str:
    """Our names ignore case, and must not hide a table."""
    spelt = re.sub(r"[\W_]", "", name.lower())
    twins = [other for other in every if re.sub(r"[\W_]", "", other.lower()) == spelt]
    return f"my{spelt}{twins.index(name) + 1 if twins[1:] else ''}"
