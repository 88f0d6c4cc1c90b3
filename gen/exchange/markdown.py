"""Markdown tables and lists, with Obsidian Dice Roller's links, in and out."""

import html
import re
from collections.abc import Callable, Sequence

from gen.dice.faces import format_faces
from gen.exchange.draft import Draft, dice_or_none, link, literal_slot
from gen.exchange.grids import read_grid
from gen.exchange.numbering import Numbered
from gen.exchange.pasted import read_pasted
from gen.tables.slots import Slot, pieces
from gen.text import slug

RULE = re.compile(r"(?m)^[ >|:]*-[-: ]*\|[-:| ]*$|^[ >]*\|[: ]*-[-: ]*$")
_ITEM = re.compile(r" {0,3}(?:[-*+]|\d+(?:[-–]\d+)?[.)]) +\S")
_BLOCK_ID = re.compile(r"\^([\w-]+)")
_CREDIT = "Credit: "
_ESCAPED = re.compile(r"\\([!-/:-@\[-`{-~])")


def plain_markdown(text: str) -> str:
    """Markdown's inline marks reduced to our one."""
    text = _ESCAPED.sub(lambda mark: f"&#{ord(mark[1])};", text)
    text = re.sub(r"!?\[\[(?:[^\]\[|]*\|)?([^\]\[]*)\]\]", r"\1", re.sub(r"<br ?/?>", " ", text))
    text = re.sub(r"!?\[([^\]\[]*)\]\([^()]*\)", r"\1", text)
    text = re.sub(r"(?<!\w)__([^_]+)__(?!\w)", r"**\1**", text)
    text = re.sub(r"(?<![\w*])([*_`])(?![\s*])([^*_`]+)(?<!\s)\1(?![\w*])", r"\2", text)
    return html.unescape(text).strip()


def read_markdown(text: str) -> list[Draft]:
    lines = [re.sub(r"^(?:> ?)+", "", line) for line in text.split("\n")]
    drafts: list[Draft] = []
    heading, index = "", 0
    while index < len(lines):
        line, end = lines[index].strip(), index + 1
        if "|" in line and end < len(lines) and RULE.match(lines[end]):
            end = _end_of(lines, index + 2, lambda line: "|" in line)
            draft = Draft(title=heading, line=index + 1)
            rows = [(number + 1, _cells(lines[number], draft)) for number in range(index + 2, end)]
            drafts.append(read_grid(_cells(line, None), [row for row in rows if any(row[1])], draft))
        elif _ITEM.match(lines[index]):
            end = _end_of(lines, index, lambda line: bool(_ITEM.match(line) or re.match(r" +\S", line)))
            drafts.append(_list(lines[index:end], heading, index + 1))
        elif (block := _BLOCK_ID.fullmatch(line)) and drafts:
            drafts[-1].name = block[1]
        elif line.startswith(_CREDIT) and drafts:
            drafts[-1].credit = plain_markdown(line.removeprefix(_CREDIT))
        elif re.match("#+ ", line):
            heading = plain_markdown(line.strip("# "))
        index = end
    for draft in drafts:
        draft.keys.append(draft.name)
        draft.name = draft.title if slug(draft.title) == draft.name and "/" in draft.title else draft.name
    return drafts


def _end_of(lines: list[str], start: int, belongs: Callable[[str], bool]) -> int:
    return next((index for index in range(start, len(lines)) if not belongs(lines[index])), len(lines))


def _list(lines: list[str], title: str, line: int) -> Draft:
    block = re.search(r" \^([\w-]+)$", lines[-1])
    draft = read_pasted(re.sub(r"(?m)^ *[*+] ", "- ", "\n".join(lines).removesuffix(block[0] if block else "")))[0]
    draft.title, draft.line, draft.name = title, line, block[1] if block else ""
    for row in draft.rows:
        row.text = _with_links(row.text, draft)
    if len({tuple(row.faces) for row in draft.rows}) == 1:
        for row in draft.rows:
            row.faces = []  # Markdown lets every item be numbered 1.
    return draft


def _cells(line: str, draft: Draft | None) -> list[str]:
    # People seldom escape the bar in {a|b}, [[Note|label]] or a roll's flags.
    line = re.sub(r"\{[^{}]*\}|\[\[[^\[\]]*\]\]|`dice[^`]*`", lambda run: re.sub(r"(?<![\\ ])\|", r"\\|", run[0]), line)
    cells = re.split(r"(?<!\\)\|", line.strip().removeprefix("|"))
    cells = [cell.replace("\\|", "|").strip() for cell in (cells[:-1] if not cells[-1].strip() else cells)]
    return [_with_links(cell, draft) if draft else plain_markdown(cell).strip("*") for cell in cells]


def _with_links(text: str, draft: Draft) -> str:
    parts = re.split(r"`dice(?:-mod|[+-])?: *([^`]*)`", text)
    rolls = []
    for formula in parts[1::2]:
        table = re.fullmatch(r"(\d*)(?:d)?\[\[[^\]^]*\^([\w-]+)\]\](\|.*)?", formula.strip())
        if table:
            draft.notes += [f"The roll {formula} lost its column or flags."] * bool(table[3])
            rolls.append(link(table[2], f"(roll on {table[2]})", f"${{{table[1]} x @}}" if table[1] else "${@}"))
        elif dice := dice_or_none(formula.partition("|")[0]):
            rolls.append(literal_slot(dice))
        else:
            draft.notes.append(f"The roll '{formula}' cannot be made here, and is kept as text.")
            rolls.append(f"({formula.partition('|')[0]})")
    marked = plain_markdown("\ufdd1".join(parts[::2])).split("\ufdd1")
    return "".join(text + roll for text, roll in zip(marked, [*rolls, ""], strict=False))


def write_markdown(tables: Sequence[Numbered], notes: list[str]) -> str:
    names = {table.name for table in tables}

    def escaped(text: str) -> str:
        return re.sub(r"[\\`_\[\]<>|&~$#]|(?<!\*)\*(?!\*)", r"\\\g<0>", re.sub(r"\s*\n\s*", " ", text))

    def shown(piece: str | Slot) -> str:
        if isinstance(piece, str):
            return escaped(piece)
        if piece.simple and piece.name in names:
            return f"`dice: [[#^{slug(piece.name)}]]`"
        if piece.dice is not None and not piece.bind:
            return f"`dice: {piece.name}`"
        notes.append(f"Markdown cannot roll {piece.typed}, so it is kept as text.")
        return escaped(piece.typed)

    blocks = []
    for table in tables:
        lines = [[f"dice: {'1' * table.dice.startswith('d')}{table.dice}", *map(escaped, [table.name, *table.fields])]]
        lines.append(["---"] * len(lines[0]))
        for faces, row in table.rows:
            lines.append(
                [format_faces(faces), *("".join(map(shown, pieces(text))) for text in (row.text, *table.values(row)))]
            )
        grid = "".join(f"| {' | '.join(line)} |\n" for line in lines)
        credit = f"\n{_CREDIT}{escaped(table.credit)}\n" if table.credit else ""
        blocks.append(f"## {escaped(table.title)}\n\n{grid}^{slug(table.name)}\n{credit}")
    return "\n".join(blocks)
