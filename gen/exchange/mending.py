"""Making a draft's dice and faces agree, and saying what that took."""

from itertools import pairwise

from gen.dice.expression import Pool, parse
from gen.dice.faces import OPEN, Span, format_faces, without
from gen.dice.odds import totals
from gen.errors import Place, UserError
from gen.exchange.draft import Draft, DraftRow
from gen.tables.model import Row, Table


def mend(draft: Draft) -> None:
    if not draft.rows:
        raise UserError("It has no rows.")
    if not any(row.text for row in draft.rows) and any(row.faces for row in draft.rows):
        raise UserError("It has rolls and no results.", fix="Put each result on the line of its roll.")
    if any(row.faces and not row.text for row in draft.rows):
        draft.notes.append("A row has no text.")
    if not any(row.faces for row in draft.rows):
        _as_list(draft)
        return
    draft.notes += [f"A row with no roll was left out: {row.text}" for row in draft.rows if not row.faces]
    draft.rows = [row for row in draft.rows if row.faces]
    for row in draft.rows:
        row.weight = 1
    _wrap_zero(draft)
    _join_overlaps(draft)
    ends = [end for row in draft.rows for span in row.faces for end in span if abs(end) != OPEN]
    low, high = min(ends), max(ends)
    if not draft.dice:
        draft.dice = likely_dice([row.faces for row in draft.rows])
        draft.notes.append(f"It names no dice, so {draft.dice} was assumed from its rolls.")
    if (gaps := _gaps(draft)) and draft.otherwise:
        draft.rows.append(DraftRow(draft.otherwise, gaps))
    elif gaps:
        _close_gaps(draft, gaps, low, high)
    elif high > totals(parse(draft.dice))[-1] or low < totals(parse(draft.dice))[0]:
        draft.notes.append(f"Some rows lie beyond {draft.dice}, and come up only with a modifier.")


def _as_list(draft: Draft) -> None:
    faces = totals(parse(draft.dice)) if draft.dice else []
    if len(faces) == len(draft.rows) and all(row.weight == 1 for row in draft.rows):
        for face, row in zip(faces, draft.rows, strict=True):
            row.faces = [(face, face)]
        return
    if draft.dice:
        draft.notes.append(f"Its rows have no rolls and do not fit {draft.dice}, so it is a plain list.")
    merged: dict[str, DraftRow] = {}
    for row in draft.rows:
        if (first := merged.setdefault(f"{row.text}{row.fields}", row)) is not row:
            first.weight += row.weight
    draft.dice, draft.rows = "", list(merged.values())


def _wrap_zero(draft: Draft) -> None:
    """A last row of 0 is ten on a d10, and a hundred on a d100."""
    if (
        draft.rows[-1].faces == [(0, 0)]
        and draft.rows[1:]
        and (top := draft.rows[-2].faces[-1][1] + 1) in (10, 100, 1000)
    ):
        draft.rows[-1].faces = [(top, top)]


def _join_overlaps(draft: Draft) -> None:
    spans = sorted((span, index) for index, row in enumerate(draft.rows) for span in row.faces)
    if all(earlier[1] < later[0] for (earlier, _), (later, _) in pairwise(spans)):
        return
    if len(spans) > 2000:
        raise UserError("Its rows overlap, and there are too many to join.")
    cuts = sorted({cut for (low, high), _ in spans for cut in (low, high + 1)})
    rows: dict[tuple[int, ...], DraftRow] = {}
    for start, stop in pairwise(cuts):
        if sharing := tuple(sorted({index for (low, high), index in spans if low <= start <= high})):
            fields = {name: value for index in sharing for name, value in draft.rows[index].fields.items()}
            joined = DraftRow("; ".join(draft.rows[index].text for index in sharing), fields=fields)
            rows.setdefault(sharing, joined).faces.append((start, stop - 1))
    shared = [span for sharing, row in rows.items() if len(sharing) > 1 for span in row.faces]
    draft.notes.append(f"Rows that share a roll ({format_faces(shared[:10])}) were joined into one.")
    draft.rows = list(rows.values())


def likely_dice(rows: list[list[Span]]) -> str:
    ends = [end for faces in rows for span in faces for end in span if abs(end) != OPEN]
    low, high = min(ends), max(ends)
    if (low, high) == (11, 66) and all(1 <= end % 10 <= 6 for end in ends):
        return "d66"
    if 1 < low <= 6 and high % low == 0 and high // low in (4, 6, 8, 10, 12, 20):
        return f"{low}d{high // low}"
    sides = high - low + 1
    return flat_die(sides) + (f"{low - 1:+}" if low != 1 else "")


def flat_die(sides: int) -> str:
    """A d66 would be read as two dice."""
    return f"(d{2 * sides}+1)/2" if sides in (66, 666) else f"d{sides}"


def _gaps(draft: Draft) -> list[Span]:
    possible = totals(parse(draft.dice))
    missing, covered = [], possible[0] - 1
    for low, high in [*sorted(span for row in draft.rows for span in row.faces), (possible[-1] + 1, OPEN)]:
        missing += without([(covered + 1, low - 1)], [(possible[-1] + 1, OPEN)]) if low > covered + 1 else []
        covered = max(covered, high)
    return [
        (low, high)
        for low, high in missing
        if isinstance(possible, range) or any(low <= face <= high for face in possible)
    ]


def _close_gaps(draft: Draft, gaps: list[Span], low: int, high: int) -> None:
    dice, lacking = parse(draft.dice), f"No row has {format_faces(gaps[:10])} on {draft.dice}"
    one_die = isinstance(dice, Pool) and dice.dice == 1 and dice.is_plain
    if one_die and len(gaps) == 1 and gaps[0][0] > high and low <= 1:
        draft.dice = likely_dice([[(low, high)]])
        draft.notes.append(f"{lacking}, so it now rolls {draft.dice}.")
        return
    table = Table("", Place(""), [Row("", Place(""), faces=tuple(row.faces)) for row in draft.rows], draft.dice)
    chances = table.chances()
    unit = min((chance for chance in chances if chance), default=1)
    for row, chance in zip(draft.rows, chances, strict=True):
        row.faces, row.weight = [], round(float(chance / unit), 6)
    draft.dice = ""
    draft.notes.append(f"{lacking}, so it is now a list in which the rows keep their odds against one another.")
