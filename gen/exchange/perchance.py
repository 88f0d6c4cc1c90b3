"""Perchance's lists, weights, references and ranges. Its scripting is kept as text."""

import re
from fractions import Fraction

from gen.exchange.draft import Draft, DraftRow, Reading, link, literal_slot, with_edge_spaces
from gen.exchange.mending import flat_die

_FILTERS = {"pluralForm": "plural", "titleCase": "title", "upperCase": "upper", "lowerCase": "lower"}
_FILTERS |= {"sentenceCase": "cap", "selectOne": "", "evaluateItem": ""}
_NAME = r"[A-Za-z_$][\w$]*"
_WEIGHT = re.compile(r"\s*\^\s*(\d{1,9}(?:\.\d{1,9})?|\.\d{1,9})(?:/([1-9]\d{0,8}))?\s*$")
_REFERENCE = re.compile(rf"(?:\{{([aA])\}} )?\[(?:({_NAME}) *= *)?({_NAME}(?:\.{_NAME})*)\]")
_BRACES = re.compile(r"(?<!\$)\{([^{}]*)\}")
_ESCAPE, _KEPT = re.compile(r"\\([][{}|^=\\/s])"), 0xF0000


def is_perchance(text: str) -> bool:
    """Bare names, each with indented items under it that have no bullets or numbers."""
    lines = [line for line in map(_uncommented, text.split("\n")) if line.strip()]
    items = [line.strip() for line in lines if line[0].isspace()]
    heads = [line for line in lines if not line[0].isspace()]
    is_marked = sum(bool(re.match(r"[-*•]\s|\d+(-\d+)?[.):]?\s", item)) for item in items) * 2 > len(items)
    is_named = all(re.fullmatch(rf"{_NAME}\s*(=.*)?", head) for head in heads)
    return bool(items and heads) and is_named and not is_marked and not lines[0][0].isspace()


def _uncommented(line: str) -> str:
    return re.sub(r"(^|\s)//.*", "", line).rstrip()


def read_perchance(text: str) -> Reading:
    """An item with items under it is a list too, which a reference reaches with a dot."""
    reading, above = Reading(), list[tuple[int, Draft]]()
    lines = [(n, line.expandtabs(2)) for n, line in enumerate(map(_uncommented, text.split("\n")), 1) if line.strip()]
    depths = [*(len(line) - len(line.lstrip()) for _, line in lines), 0]
    for index, (number, line) in enumerate(lines):
        above = [(depth, draft) for depth, draft in above if depth < depths[index]]
        item, parent = line.strip(), above[-1][1] if above else None
        weight = _WEIGHT.search(item)
        item, named = item[: weight.start()] if weight else item, re.fullmatch(rf"({_NAME}) *= *(.*)", item)
        if parent and not named:
            parent.rows.append(DraftRow(item, weight=_weight(weight)))
        if named or not parent or depths[index + 1] > depths[index]:
            name = named[1] if named else item
            key = f"{parent.keys[0]}.{name}" if parent else name
            reading.drafts.append(draft := Draft(name, line=number, keys=[key], parent=parent))
            draft.rows += [DraftRow(named[2])] if named else []
            above.append((depths[index], draft))
    lists = {draft.keys[0] for draft in reading.drafts}
    for draft in [*reading.drafts]:
        for row in draft.rows:
            row.text = _Item(reading, draft, lists).converted(row.text)
    reading.drafts = [
        draft for draft in reading.drafts if draft.rows or not any(one.parent is draft for one in reading.drafts)
    ]
    return reading


def _weight(found: re.Match[str] | None) -> float:
    return float(Fraction(found[1]) / int(found[2] or 1)) if found else 1


class _Item:
    def __init__(self, reading: Reading, draft: Draft, lists: set[str]) -> None:
        self.reading, self.draft, self.lists = reading, draft, lists
        self.bound: set[str] = set()
        self.done: list[str] = []  # Links, which wait here so that their own braces are not read again.

    def converted(self, text: str) -> str:
        text = _REFERENCE.sub(self.reference, _ESCAPE.sub(lambda mark: chr(_KEPT + ord(mark[1])), text))
        for _ in range(20):
            text = _BRACES.sub(self.braces, text)
        if script := re.search(r"\^?\[[^\]]*\]", text):
            self.draft.notes.append(f"{self.finished(script[0])[:60]} cannot be worked out here, and is kept as text.")
        return self.finished(text)

    def later(self, text: str) -> str:
        self.done.append(text)
        return f"\ufdd0{len(self.done) - 1}\ufdd1"

    def finished(self, text: str) -> str:
        text = re.sub("\ufdd0(\\d+)\ufdd1", lambda place: self.done[int(place[1])], text).replace(
            chr(_KEPT + ord("s")), " "
        )
        return with_edge_spaces(re.sub("[\U000f0000-\U000f007f]", lambda mark: chr(ord(mark[0]) - _KEPT), text))

    def reference(self, found: re.Match[str]) -> str:
        article, variable, steps = found[1], found[2], found[3].split(".")
        filters = ["a", "cap"] if article == "A" else ["a"] if article else []
        while steps[1:] and steps[-1] in _FILTERS:
            filters.insert(0, _FILTERS[steps.pop()])
        name, ending = ".".join(steps), "".join(f" | {one}" for one in filters if one)
        if name in self.bound:
            return self.later(literal_slot(f"{_variable(name)}{ending}"))
        if name not in self.lists:
            return found[0]
        self.bound |= {variable} if variable else set()
        return self.later(link(name, name, f"${{@{f' as {_variable(variable)}' if variable else ''}{ending}}}"))

    def braces(self, found: re.Match[str]) -> str:
        inner = found[1]
        if (numbers := re.fullmatch(r"(-?\d{1,6})-(-?\d{1,6})", inner)) and int(numbers[1]) <= int(numbers[2]):
            low, sides = int(numbers[1]), int(numbers[2]) - int(numbers[1]) + 1
            return self.later(literal_slot(flat_die(sides) + (f"{low - 1:+}" if low != 1 else "")))
        if letters := re.fullmatch(r"([a-z])-([a-z])|([A-Z])-([A-Z])", inner):
            first, last = (ord(letter) for letter in filter(None, letters.groups()))
            inner = "|".join(map(chr, range(first, last + 1)))
        if "|" not in inner:
            self.draft.notes.append(f"{{{self.finished(inner)[:60]}}} cannot be worked out here, and is kept as text.")
            return self.later(f"{{{self.finished(inner)}}}")
        weights = [(option, _WEIGHT.search(option)) for option in inner.split("|")]
        rows = [
            DraftRow(self.finished(one[: weight.start()] if weight else one), weight=_weight(weight))
            for one, weight in weights
        ]
        return self.later(link(self.reading.choice(self.draft, rows), ""))


def _variable(name: str) -> str:
    return f"my_{name.replace('$', '_').lower()}"
