"""How often a row comes round again."""

import json

import pytest

import gen
from tests.helpers import BIG_SHEETS, many, markdown

# Short lists that the games' rules fix, as their dice tables are.
CLOSED = {"job/alignment", "floor/theme", "empire/era", "empire/setting"}


def rows_of(origins):
    drawn = (one for one in origins if "row" in one and "dice" not in one and one["table"] not in CLOSED)
    return [(one["table"], one["line"], one["row"]["text"]) for one in drawn]


def share_seen_lately(sheet):
    """Of a sheet's rows, in the five seeds before it."""
    sheets = [rows_of(document.origins) for document in many(sheet, 120, 1_000)]
    lately = [{row for rows in sheets[n - 5 : n] for row in rows} for n in range(5, len(sheets))]
    seen = [row in before for rows, before in zip(sheets[5:], lately, strict=True) for row in rows]
    return sum(seen) / len(seen)


@pytest.mark.parametrize("sheet", BIG_SHEETS)
def test_under_a_tenth_of_rows_were_in_the_last_five_seeds(sheet):
    assert share_seen_lately(sheet) < 0.1


@pytest.mark.parametrize(
    ("sheet", "tables"),
    [
        ("job", ("job/premise", "job/twist", "names/person")),
        ("everling", ("everling/hook", "everling/id")),
        ("empire", ("empire/meeting", "empire/surname")),
    ],
)
def test_a_batch_can_be_dealt_from_one_deck(cli, sheet, tables):
    def repeats(*more):
        lines = cli("batch", sheet, "--count", 30, "--seed", "s", "--format", "jsonl", "--out", "-", *more).lines
        rows = [row for line in lines for row in rows_of(json.loads(line)["origins"]) if row[0].startswith(tables)]
        return len(rows) - len({*rows})

    assert repeats("--deal", "--jobs", 1) == 0 < repeats("--jobs", 1)


def test_a_dealt_sheet_gives_no_command_and_repeats_nothing_of_its_own(cli):
    cli("batch", "court", "--count", 14, "--seed", "s", "--deal", "--format", "json", "--jobs", 2)
    courts = [gen.load(f"out/court-s-{n}.json") for n in range(1, 15)]
    assert "Rebuild" not in markdown(courts[0]) and "cannot be rebuilt" in markdown(courts[0])
    names = [one["name"] for court in courts for one in court.data["cast"]]
    assert len({*names[:60]}) == 60 == len({*names})
