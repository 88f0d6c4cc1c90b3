"""Tables in text pasted from a book."""

import re
import unicodedata
from itertools import pairwise, takewhile
from typing import NamedTuple

from gen.dice.expression import DASHES, parse
from gen.dice.faces import OPEN, Span
from gen.dice.odds import totals
from gen.exchange.cells import faces_in
from gen.exchange.draft import Draft, DraftRow
from gen.exchange.notations import dice_or_none

_NUMBER = r"[0-9]{1,7}"
_SPAN = rf"{_NUMBER}(?: ?(?:-|to) ?{_NUMBER}|\+| or (?:more|less|higher|lower))?"
_ROW = re.compile(
    rf"[(\[]?(-?{_SPAN}(?:, ?{_SPAN}(?![0-9]))*)(?:([.):\]]|,| ?[-|;](?= ))(?![0-9]) ?| |$)", re.IGNORECASE
)
_DIE = r"[0-9]{0,3}[dD](?:[0-9]{1,7}|%)(?: ?[-+] ?[0-9]{1,3})?(?![\w%])"
_HEADER = re.compile(
    rf"(?:roll (?:a |on )?)?\(?({_DIE})\)?[ .:|-]*(.*)|(.*?)[ :,-]*\(?(?:roll )?\b({_DIE})\)?:?", re.IGNORECASE
)
_GLUED = re.compile(r"(?m)^[0-9]{1,4}(?:[-–][0-9]{1,4})?(?=[^\W\d_]|[“\"])(?![dD][0-9%])")
_ORDINAL = re.compile(r"(?:st|nd|rd|th|am|pm)\b")
_CAPTION = re.compile(r"(?i)^table [0-9][-–.0-9]*:? +(?=\S)")
_BULLET = re.compile(r"^[-*•·▪◦‣●■–—] +|^[•·▪◦‣●■]")


class _Line(NamedTuple):
    number: int
    text: str
    faces: list[Span]
    rest: str
    marked: bool  # Its number is a range or has a stop after it, so it is no mere start of a sentence.


def read_pasted(text: str) -> list[Draft]:
    text = re.sub("[\ufb00-\ufb06]", lambda ligature: unicodedata.normalize("NFKC", ligature[0]), text)
    text = re.sub("\xad\n?|[\u200b\ufeff]", "", text)
    text = _unglued(text)
    lines = [_line(number, " ".join(line.split())) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    numbered = [line for line in lines if line.faces]
    starts = {line.faces[0][0] for line in numbered}
    if not numbered or (len(numbered) * 8 < len(lines) or min(starts) > 11 or len(numbered) == 1 < len(lines) - 1):
        return [_unnumbered(some) for some in _lists_in(lines)]
    return _Numbered(lines).drafts


def _unglued(text: str) -> str:
    """Copying may lose the space after each roll. It has if the numbers that start the lines then follow on."""
    rolls = [faces for found in _GLUED.finditer(text) if (faces := faces_in(found[0]))]
    following = sum(_follows(*pair) for pair in pairwise(rolls))
    is_glued = following * 2 >= len(rolls) > 1 and not all(map(_ORDINAL.match, _GLUED.split(text)[1:]))
    return _GLUED.sub(r"\g<0> ", text) if is_glued else text


def _line(number: int, text: str) -> _Line:
    match = _ROW.match(text.translate(DASHES))
    faces = faces_in(match[1]) if match else []
    marked = bool(match and (match[2] or not match[1].isdecimal()))
    return _Line(
        number,
        text,
        faces,
        text[match.end() :].lstrip("-–—: ") if match and not marked else text[match.end() :] if match else "",
        marked,
    )


def _header(text: str) -> tuple[str, str] | None:
    """The dice and title, if this line is a table's heading."""
    match = _HEADER.fullmatch(text) if len(text) < 100 else None
    dice = dice_or_none(match[1] or match[4]) if match else None
    return (dice, (match[2] or match[3] or "").strip()) if match and dice else None


def _lists_in(lines: list[_Line]) -> list[list[_Line]]:
    """A heading is marked as one, or else stands after a gap and above bullets. Rows that wrap have no gap."""
    lists = [lines[:1]]
    for before, line, after in zip(lines, lines[1:], [*lines[2:], None], strict=False):
        is_apart, is_bare = line.number > before.number + 1, not _BULLET.match(line.text)
        is_marked = line.text.endswith(":") or line.text[0] == "#" or (is_apart and bool(_header(line.text)))
        if after and is_bare and lists[-1][1:] and (is_marked or (is_apart and _BULLET.match(after.text))):
            lists.append([])
        lists[-1].append(line)
    return lists


def _unnumbered(lines: list[_Line]) -> Draft:
    draft = Draft(line=lines[0].number if lines else 0)
    bulleted = sum(bool(_BULLET.match(line.text)) for line in lines) * 3 > len(lines)
    for line in lines:
        header = _header(line.text)
        if (
            header
            and not draft.rows
            and not draft.dice
            and len(lines) > 1
            and len(totals(parse(header[0]))) == len(lines) - 1
        ):
            draft.dice, draft.title = header
        elif not draft.rows and (
            line.text.endswith(":") or line.text[0] == "#" or (bulleted and not _BULLET.match(line.text))
        ):
            if draft.title:
                draft.notes.append(f"The heading '{draft.title}' was left out.")
            draft.title = line.text.strip("#: ")
        elif bulleted and not _BULLET.match(line.text):
            _carry_on(draft, line)
        else:
            draft.rows.append(DraftRow(_BULLET.sub("", line.text)))
    return draft


def _is_title(line: _Line, before: _Line, after: list[_Line]) -> bool:
    """It stands after a gap, or is captioned as a table, and the next rows have a dice line above them."""
    between = [*takewhile(lambda other: not other.faces, after)]
    is_apart = line.number > before.number + 1 and not line.text[0].islower()
    has_dice = len(between) < len(after) and any(_header(other.text) for other in between)
    return not line.faces and has_dice and (is_apart or bool(_CAPTION.match(line.text)))


def _carry_on(draft: Draft, line: _Line) -> None:
    """The last row runs on to this line. Nothing tells a printer's hyphen from the word's own, so it stays."""
    row = draft.rows[-1]
    if re.search(r"\w-$", row.text[-2:]):
        word = row.text.rpartition(" ")[2] + line.text.partition(" ")[0]
        draft.notes.append(f"Line {line.number} ends a split word, which keeps its hyphen: {word}")
        row.text += line.text
    else:
        row.text = f"{row.text} {line.text}".strip()


class _Numbered:
    """A line that starts with a number begins a row only if that number is due, since rows wrap."""

    def __init__(self, lines: list[_Line]) -> None:
        self.drafts = [Draft()]
        self.possible: range | list[int] = range(0)
        self.seen: set[int] = set()
        numbered = [index for index, line in enumerate(lines) if line.faces]
        later = {
            index: [lines[other] for other in numbered[place + 1 : place + 4]] for place, index in enumerate(numbered)
        }
        for index, line in enumerate(lines):
            draft = self.drafts[-1]
            following = next((other for other in lines[index + 1 : index + 3] if other.faces), None)
            header = _header(line.text)
            if header and following and (not draft.rows or following.faces[0][0] <= totals(parse(header[0]))[0]):
                self.start(line, *header)
            elif draft.rows and _is_title(line, lines[index - 1], lines[index + 1 : index + 4]):
                self.start(line, "", line.text.strip("#: "))
            elif line.faces and draft.rows and self.restarts(line, later[index]):
                self.start(line, "", "")
                self.add(line)
            elif line.faces and self.begins_row(line, later[index]):
                self.add(line)
            elif not draft.rows:
                if draft.title:
                    draft.notes.append(f"Line {line.number} is not a row, and was left out: {line.text}")
                draft.title = draft.title or line.text.strip("#: ")
            elif following is lines[min(index + 1, len(lines) - 1)] and self.restarts(following, later[index + 1]):
                self.start(line, "", line.text.strip("#: "))
            elif line.faces and not line.rest and not line.marked and draft.rows[-1].text:
                draft.notes.append(f"Line {line.number} was left out as a page number: {line.text}")
            else:
                _carry_on(draft, line)
        for draft in self.drafts:
            _split_run_together(draft)

    def start(self, line: _Line, dice: str, title: str) -> None:
        if self.drafts[-1].rows:
            self.drafts.append(Draft())
        draft = self.drafts[-1]
        if title.lower() in ("result", "results", "roll") and draft.title:
            title = ""
        if title and draft.title:
            draft.notes.append(f"The heading '{draft.title}' was left out.")
        draft.dice, draft.title, draft.line = dice, title or draft.title, line.number
        self.possible, self.seen = totals(parse(dice)) if dice else range(0), set()

    def add(self, line: _Line) -> None:
        self.drafts[-1].rows.append(DraftRow(line.rest, line.faces))
        self.seen.add(line.faces[0][0])

    def restarts(self, line: _Line, later: list[_Line]) -> bool:
        rows = self.drafts[-1].rows
        finished = not self.possible or rows[-1].faces[-1][1] >= self.possible[-1]
        return (
            finished
            and len(rows) > 1
            and line.faces[0][0] == 1
            and bool(later)
            and _follows(line.faces, later[0].faces)
        )

    def begins_row(self, line: _Line, later: list[_Line]) -> bool:
        rows, low = self.drafts[-1].rows, line.faces[0][0]
        continued = any(_follows(line.faces, other.faces) for other in later)
        if not rows:
            return continued or not later or low <= 1
        if not rows[-1].text and not line.marked and line.rest:
            return False
        looks_like_one = line.marked or line.rest[:1].isupper()
        if _follows(rows[-1].faces, line.faces):
            twin = later[0] if later and later[0].faces[0][0] == low else None
            past_the_end = bool(self.possible) and low > self.possible[-1]
            return looks_like_one or not (twin or (past_the_end and not continued))
        if low in self.seen or (self.possible and low not in self.possible and not line.marked):
            return line.marked and low >= rows[-1].faces[0][0]
        resumed = bool(later) and _follows(rows[-1].faces, later[0].faces)
        return (continued and not resumed) or (
            looks_like_one and (line.marked or bool(self.possible)) and (continued or not resumed)
        )


def _follows(earlier: list[Span], faces: list[Span]) -> bool:
    highs, low = {earlier[0][1], earlier[-1][1]}, faces[0][0]
    # The second case is a d66, on which 21 follows 16.
    return low - 1 in highs or (low % 10 == 1 and low - 5 in highs and 11 < low < 62)


def _split_run_together(draft: Draft) -> None:
    """Rows printed in two columns, or all on one line, arrive inside other rows."""
    if not draft.rows:
        return
    highest = max(row.faces[-1][1] for row in draft.rows)
    last = totals(parse(draft.dice))[-1] if draft.dice else OPEN
    texts = [row.text for row in draft.rows]
    found: list[DraftRow] = []
    one_line = len(texts) == 1
    while highest < last and (one_line or len(found) < len(draft.rows)):
        index = len(found)
        match = re.search(rf" (0*{highest + 1}(?: ?[-–] ?[0-9]+)?)[.):]? ", texts[index])
        if not match or (faces := _line(0, match[1]).faces) == []:
            break
        texts.append(texts[index][match.end() :])
        texts[index], highest = texts[index][: match.start()], faces[0][1]
        found.append(DraftRow("", faces))
    if highest == last or len(found) >= max(2, len(draft.rows) - 1):
        draft.rows += found
        for row, text in zip(draft.rows, texts, strict=True):
            row.text = text.rstrip(" ;,") if found else text
