"""Inspiration Pad Pro's tables, weights, references and dice. Its scripting is kept as text."""

import re

from gen.exchange.cells import faces_in
from gen.exchange.draft import Draft, DraftRow, Reading, link, literal_slot
from gen.exchange.notations import dice_or_none

_FILTERS = {"lower": "lower", "upper": "upper", "proper": "title", "implode": ""}
_COMMANDS = "table|endtable|roll|type|default|set|define|use|header|footer|title|maxreps|prompt|shuffle|formatting|with"
_COMMAND = re.compile(rf"({_COMMANDS})\s*:\s*(.*)", re.IGNORECASE)
_PIECE = re.compile(
    r"(?P<article>\\a )?\[(?P<mark>[@!])\s*(?:(?P<count>\d+|\{[^{}]*\})\s+)?"
    r"(?P<name>[^\[\]{}>=]+?)\s*(?P<filters>>>[^\[\]]*)?\]"
    r"|\[\|(?P<options>(?:[^\[\]]|\[[^\[\]]*\])*)\]|\{!?(?P<dice>[^{}]*)\}|\\(?P<escaped>.)|\[[^\[\]]*\]"
)


def is_inspiration_pad(text: str) -> bool:
    """A page of a book may have a line such as "Table: Weather" too, but no rows like these."""
    return bool(re.search(r"(?im)^table:", text) and re.search(r"(?im)^(roll|type):|^\d+(-\d+)?:\S|\[[@!|]", text))


def read_inspiration_pad(text: str) -> Reading:
    reading, unused, tables = Reading(), list[int](), list[tuple[Draft, dict[str, str], list[str]]]()
    is_open = is_continued = False
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        command = _COMMAND.fullmatch(line)
        word = command[1].lower() if command else ""
        if is_continued:
            tables[-1][2][-1] = tables[-1][2][-1].removesuffix("&") + line
        elif command and word in ("table", "endtable"):
            is_open = word == "table"
            tables += [(Draft(command[2], line=number, keys=[command[2].lower()]), {}, [])] if is_open else []
        elif command and is_open and word in ("roll", "type", "default"):
            tables[-1][1][word] = command[2]
        elif line and not line.startswith((";", "#", "//")):
            tables[-1][2].append(line) if is_open and not command else unused.append(number)
        is_continued = is_open and line.endswith("&") and bool(tables[-1][2]) and tables[-1][2][-1].endswith("&")
    reading.leave_out(unused)
    reading.drafts += [draft for draft, _, _ in tables]
    for draft, settings, lines in tables:
        _fill(reading, draft, settings, lines)
    return reading


def _fill(reading: Reading, draft: Draft, settings: dict[str, str], lines: list[str]) -> None:
    """The number before a row is its roll in a lookup table, and its weight in any other."""
    split = [re.fullmatch(r"(?:(\d{1,7}(?:\s*-\s*\d{1,7})?)\s*:)?\s*(.*)", line) for line in lines]
    rows = [(found[1] or "", found[2]) for found in split if found]
    is_lookup = (
        "roll" in settings or settings.get("type", "").lower() == "lookup" or any("-" in roll for roll, _ in rows)
    )
    draft.dice = dice_or_none(settings.get("roll", "").strip("{}")) or ""
    if "roll" in settings and not draft.dice:
        draft.notes.append(f"The dice '{settings['roll']}' could not be read.")
    for roll, words in rows:
        text = _converted(reading, draft, words)
        draft.rows.append(DraftRow(text, faces_in(roll)) if is_lookup else DraftRow(text, weight=int(roll or 1)))
    if "default" in settings and draft.dice:
        draft.otherwise = _converted(reading, draft, settings["default"])


def _converted(reading: Reading, draft: Draft, text: str) -> str:
    def piece(found: re.Match[str]) -> str:
        if found["escaped"]:
            return {"n": " ", "t": " ", "_": " ", "z": "", "a": "a"}.get(found["escaped"], found["escaped"])
        if found["options"] is not None:
            rows = [DraftRow(_converted(reading, draft, one)) for one in found["options"].removesuffix("|").split("|")]
            return link(reading.choice(draft, rows), "")
        if slot := _reference(found) if found["name"] else dice_or_none(found["dice"] or ""):
            return link(found["name"].lower(), found["name"], slot) if found["name"] else literal_slot(slot)
        draft.notes.append(f"{found[0][:60]} cannot be worked out here, and is kept as text.")
        return found[0]

    return _PIECE.sub(piece, re.sub(r"(?i)</?b>", "**", re.sub(r"(?i)<br ?/?>|</?[iu]>", " ", text)))


def _reference(found: re.Match[str]) -> str | None:
    typed = (found["count"] or "").strip("{}")
    count = typed if typed.isdecimal() else dice_or_none(typed)
    filters = [one.split()[0].lower() for one in (found["filters"] or "").split(">>") if one.strip()]
    if (typed and not count) or not {*filters} <= _FILTERS.keys():
        return None
    ending = "".join(f" | {one}" for one in filter(None, [*map(_FILTERS.get, filters), found["article"] and "a"]))
    return f"${{{f'{count} x ' if count else ''}@{ending}}}"
