"""Markdown tables and lists, with Obsidian Dice Roller's links."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby, pairwise
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.token import Token

from gen import limits
from gen.errors import UserError
from gen.exchange.cells import Grid, Line
from gen.exchange.draft import RESERVED, Reading, link, literal_slot, outside_links
from gen.exchange.notations import dice_or_none, from_dialect
from gen.exchange.web_page import page_grids
from gen.text import slug

CREDIT = "Credit: "
RULE = re.compile(r"(?m)^[ >|:]*-[-: ]*\|[-:| ]*$|^[ >]*\|[: ]*-[-: ]*$")
_FRONT_MATTER = re.compile(r"\A---\n(?:[\w -]+:.*\n)(?:.*\n)*?(?:---|\.\.\.) *(?:\n|\Z)")
_BLOCK_ID = re.compile(r"(?:^|\s)\^([\w-]+)\s*$")
_TARGET = (
    r"\[\[(?P<note>[^\]^#]*)#?\^(?P<block>[\w-]+)\]\]|\[[^\]]*\]\((?P<path>[^)^#]*)#?(?:\^|%5[Ee])(?P<id>[\w-]+)\)"
)
_TABLE_ROLL = re.compile(rf"(?P<count>[\dd+ -]*?)d?(?:{_TARGET})(?:\|(?P<column>.*))?")
_BARE_ROLL = re.compile(r"(?<![`\w])dice: *[\dd+-]*\[\[[^\]]*\]\](?:\|[\w ]+$)?(?![^`]*`(?:[^`]*`[^`]*`)*[^`]*$)")
_UNESCAPED_BARS = re.compile(r"\{[^{}\n]*\}|\[\[[^\[\]\n]*\]\]|`dice[^`\n]*`")
_KEPT = 0xF0000  # An escaped mark is moved up here until links have been looked for.


@cache
def _parser() -> MarkdownIt:
    return MarkdownIt("commonmark").enable("table").disable(["text_join", "lheading", "code"])


def plain_markdown(text: str) -> str:
    """Markdown's inline marks reduced to our one."""
    return _Note("", "").words(text)


def markdown_grids(text: str, stem: str, reading: Reading) -> list[Grid]:
    if text.count("|") + text.count("\n") > limits.MARKDOWN_CELLS:
        raise UserError(f"It is over the limit of {limits.MARKDOWN_CELLS:,} cells and lines.")
    body = _FRONT_MATTER.sub(lambda matter: "\n" * matter[0].count("\n"), text)
    note = _Note(_tidied(body), stem)
    note.read()
    reading.leave_out(note.unused)
    reading.notes += note.notes + (["Its front matter was left out."] if body != text else [])
    return note.grids


def _tidied(text: str) -> str:
    """People seldom escape the bar in {a|b} or [[Note|label]], and a parser drops cells that the heading lacks."""
    escaped = _UNESCAPED_BARS.sub(lambda run: re.sub(r"(?<![\\ ])\|", r"\\|", run[0]), text)
    lines: list[str] = []
    for has_bars, run in groupby(escaped.split("\n"), lambda line: "|" in line):
        block = [*run]
        rule = next((index for index, line in enumerate(block) if index and RULE.match(line)), 0) if has_bars else 0
        if rule:
            width, quote = max(map(_cell_count, block[rule - 1 :])), re.sub(r"[^> ].*", "", block[rule - 1])
            heading = block[rule - 1].rstrip().removesuffix("|") + "|" + " |" * (width - _cell_count(block[rule - 1]))
            block[rule - 1 : rule + 1] = heading, f"{quote}|{'---|' * width}"
        lines += block
    return "\n".join(lines)


def _cell_count(line: str) -> int:
    return len(re.split(r"(?<!\\)\|", re.sub(r"^[> ]*\||(?<!\\)\|\s*$", "", line)))


class _Note:
    def __init__(self, text: str, stem: str) -> None:
        self.text, self.lines, self.own_names = text, text.split("\n"), {"", stem.casefold()}
        self.grids: list[Grid] = []
        self.unused: list[int] = []
        self.notes: list[str] = []
        self._title = ""

    def read(self) -> None:
        self._find_own_name()
        tokens, index = _parser().parse(self.text), 0
        while index < len(tokens):
            token, end = tokens[index], index
            if token.type in ("table_open", "bullet_list_open", "ordered_list_open"):
                closing = token.type.replace("_open", "_close")
                end = next(
                    n for n in range(index, len(tokens)) if (tokens[n].type, tokens[n].level) == (closing, token.level)
                )
                self.grids.append(Grid(title=self._title, line=_first_line(token)))
                (self._table if token.type == "table_open" else self._list)(tokens[index:end])
            elif token.type == "inline":
                self._prose(token, is_heading=tokens[index - 1].type == "heading_open")
            elif token.type == "html_block" and "<table" in token.content.lower():
                self.grids += page_grids(token.content, first_line=_first_line(token))
            elif token.type in ("fence", "html_block") and token.map:
                self.unused += range(token.map[0] + 1, token.map[1] + 1)
            index = end + 1

    def _find_own_name(self) -> None:
        """A note that was renamed or piped in still calls itself by its old name."""
        blocks = {found[1].lower() for line in self.lines if (found := _BLOCK_ID.search(line))}
        wanted: dict[str, set[str]] = {}
        for target in re.finditer(_TARGET, self.text):
            wanted.setdefault(_note_of(target), set()).add((target["block"] or target["id"]).lower())
        fitting = [name for name, ids in wanted.items() if ids <= blocks]
        if len(fitting) == 1 and self.own_names.isdisjoint(wanted) and not self._would_loop():
            self.own_names.add(fitting[0])
            self.notes.append(f"Its links to the note '{fitting[0]}' are taken to mean this file.")

    def _would_loop(self) -> bool:
        ends = [(0, ""), *((n, found[1]) for n, line in enumerate(self.lines) if (found := _BLOCK_ID.search(line)))]
        return any(f"^{name}]]" in "".join(self.lines[start:end]) for (start, _), (end, name) in pairwise(ends))

    def _prose(self, token: Token, *, is_heading: bool) -> None:
        if is_heading:
            self._title = self.words(token.content)
            return
        for number, line in enumerate(token.content.split("\n"), _first_line(token)):
            self._loose_line(number, line)

    def _loose_line(self, number: int, line: str) -> None:
        if self.grids and (block := _BLOCK_ID.fullmatch(line.strip())):
            self._name(block[1])
        elif self.grids and line.startswith(CREDIT):
            self.grids[-1].credit = self.words(line.removeprefix(CREDIT))
        else:
            self.unused.append(number)

    def _name(self, block: str) -> None:
        """One of our own exports has its whole name as its title."""
        grid = self.grids[-1]
        grid.name = grid.title if slug(grid.title) == block and "/" in grid.title else block
        grid.keys.append(block.lower())

    def _table(self, tokens: Sequence[Token]) -> None:
        grid, rows = self.grids[-1], list[Line]()
        for token in tokens:
            if token.type == "tr_open":
                rows.append(Line(_first_line(token), []))
            elif token.type == "inline":
                rows[-1].cells.append(token.content)
        grid.heading = [self.words(cell, rolls=False).strip("*") for cell in rows[0].cells]
        for number, cells in rows[1:]:
            if "|" in self.lines[number - 1]:
                grid.lines.append(Line(number, [*map(self.words, cells)]))
            else:
                self._loose_line(number, cells[0])

    def _list(self, tokens: Sequence[Token]) -> None:
        """An item that is nested in another is part of its text. Markdown lets every item be numbered 1."""
        grid, items = self.grids[-1], list[tuple[Token, list[str]]]()
        for token in tokens:
            if token.type == "list_item_open" and token.level == tokens[0].level + 1:
                items.append((token, []))
            elif token.type == "inline":
                items[-1][1].append(token.content)
        numbers = [token.info for token, _ in items]
        for token, texts in items:
            text = "; ".join(texts)
            if block := _BLOCK_ID.search(text):
                text = text[: block.start()]
                self._name(block[1])
            for number, (roll, words) in enumerate(_ranged(token.info, text), _first_line(token)):
                grid.lines.append(Line(number, [roll, self.words(words)]))
        if len({*numbers}) == 1 and len(grid.lines) == len(items) > 1:
            grid.lines = [Line(number, cells[1:]) for number, cells in grid.lines]

    def words(self, source: str, *, rolls: bool = True) -> str:
        source = _BARE_ROLL.sub(r"`\g<0>`", source) if rolls and "dice:" in source else source
        if rolls and source.startswith("dice:") and dice_or_none(source[5:]):
            source = f"`{source}`"
        tokens = _parser().parseInline(source)[0].children or []
        text = "".join(self._piece(token, rolls) for token in tokens)
        text = outside_links(r"!?\[\[(?:[^\]\[|]*\|)?([^\]\[]*)\]\]", r"\1", text)
        return re.sub("[\U000f0000-\U000f007f]", lambda mark: chr(ord(mark[0]) - _KEPT), text).strip()

    def _piece(self, token: Token, rolls: bool) -> str:
        if token.type == "text_special" and token.content.isascii():
            return "".join(chr(_KEPT + ord(mark)) for mark in token.content)
        if token.type == "code_inline" and rolls and (roll := re.match(r"dice(?:-mod|[+-])?: *", token.content)):
            return self._roll(token.content[roll.end() :].strip())
        if token.type == "html_inline":
            known = re.fullmatch(r"(?i)</?(br|p|li|ul|ol|b|i|u|em|strong|span|small|sup|sub|a)\b[^>]*>", token.content)
            return token.content if not known else " " if known[1].lower() in ("br", "p", "li") else ""
        marks = {"strong_open": "**", "strong_close": "**", "softbreak": " ", "hardbreak": " "}
        return marks.get(token.type, RESERVED.sub("", token.content))

    def _roll(self, formula: str) -> str:
        if table := _TABLE_ROLL.fullmatch(formula):
            note, block, column = _note_of(table), (table["block"] or table["id"]).lower(), table["column"]
            key = block if note in self.own_names else f"{note}^{block}"
            count = table["count"].strip()
            count = count if count.isdecimal() else dice_or_none(count) or ""
            label = f"(roll on {block}{'' if key == block else f' in {note}'})"
            return link(
                f"{key}|{column.strip().lower()}" if column else key, label, f"${{{count} x @}}" if count else "${@}"
            )
        if dice := from_dialect(formula.partition("|")[0], "obsidian"):
            return literal_slot(dice)
        self.notes.append(f"The roll '{formula}' cannot be made here, and is kept as text.")
        return f"({formula.partition('|')[0]})"


def _ranged(number: str, text: str) -> Iterator[tuple[str, str]]:
    """A line such as "2-3. Rain" is no item to Markdown, which adds it to the one before."""
    first, *rest = re.split(r"\n *(\d+[-–]\d+)[.)] +", text)
    yield number, first
    yield from zip(rest[::2], rest[1::2], strict=True)


def _first_line(token: Token) -> int:
    return token.map[0] + 1 if token.map else 0


def _note_of(target: re.Match[str]) -> str:
    name = target["note"] if target["block"] else unquote(target["path"])
    return name.rpartition("/")[2].removesuffix(".md").strip().casefold()
