import csv
import io
import json
from collections import Counter
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gen.errors import UserError
from gen.exchange.exporting import export_tables
from gen.exchange.importing import import_tables
from gen.files import read_text
from gen.tables.checking import check
from gen.tables.lone_rolls import chances, rolls
from tests.helpers import DATA, library_of

HALF = Fraction(1, 2)


def imported(text, file="-"):
    result = import_tables(text if isinstance(text, str) else json.dumps(text), file)
    library = library_of(result.yaml)
    assert [problem for problem in check(library) if not problem.warning] == []
    return library, result


def odds_in(library, name):
    summed = Counter()
    for text, chance in chances(library, name):
        summed[text] += chance
    return dict(summed)


def odds_of(text, file="-"):
    library, result = imported(text, file)
    return odds_in(library, result.names[0])


@pytest.mark.parametrize(
    ("file", "first"),
    [
        ("pasted-lines.txt", "Fog"),
        ("pasted-wrap.txt", "A rope about 30 feet long"),
        ("quoted.csv", "Salt, iron and ash"),
        ("excel-europe.csv", "Café crème"),
    ],
)
def test_files_as_people_save_them(file, first):
    found = odds_of(read_text(DATA / "inputs" / file), file)
    assert (len(found), next(iter(found))) == (2, first)


@pytest.mark.parametrize("text", ["1 A broken vend-\ning machine\n2 Fog", "• A broken vend-\ning machine\n• Fog"])
def test_a_word_split_over_two_lines_is_named(cli, write, text):
    result = cli("tables", "import", write("pasted.txt", text))
    assert "Line 2 ends a split word, which keeps its hyphen: vend-ing" in result.err


def test_a_range_turned_into_a_date_is_named(cli):
    result = cli("tables", "import", DATA / "inputs/excel-dates.csv")
    assert result.code == 1
    assert "date" in result.err and "line" in result.err


@pytest.mark.parametrize(
    "text",
    [
        "d6 Weather\n1-3 Fog\n4-6 Rain",
        "Weather\n\n1–3. Fog\n\n4—6. Rain\n",
        "1-3\nFog\n4-6\nRain",
        "• Fog\n• Rain",
        "Roll\tResult\n1-3\tFog\n4-6\tRain",
        "My weather;\n;\nD6;RESULT\n1-3;Fog\n4-6;Rain\n;",
        "text,weight\nFog,2\nRain,2",
        "Details,Values\ntext,weight\nFog,2E+00\nRain,2\nTotal,4",
        "```csv\nRoll,Result\n1,Fog\n2,Rain\n```\n",
        "| d6 | Weather |\n|--|--|\n| 1-3 | Fog |\n| 4-6 | Rain |",
        "| Weather |\n| --- |\n| Fog |\n| Rain |\n^sky",
    ],
)
def test_one_table_in_many_forms(text):
    assert odds_of(text) == {"Fog": HALF, "Rain": HALF}


@pytest.mark.parametrize(
    "shape",
    [
        lambda text: {"type": 0, "text": text},
        lambda text: {"type": "text", "text": text},
        lambda text: {"type": "text", "name": "", "description": f"<p>{text}</p>"},
    ],
    ids=["10", "12", "13"],
)
def test_foundry_versions(shape):
    results = [shape("[[/r 1d10]] rats") | {"range": [1, 3]}, shape("A @UUID[Item.abc]{lamp}") | {"range": [4, 4]}]
    found = odds_of({"name": "Cellar", "formula": "1d4", "results": results})
    assert found == {"${1d10} rats": Fraction(3, 4), "A lamp": Fraction(1, 4)}


def test_a_die_one_too_large_is_mended_aloud():
    results = [{"text": f"row {n}", "range": [n, n]} for n in range(1, 101)]
    library, result = imported({"name": "Sky", "formula": "1d101", "results": results})
    assert set(odds_in(library, "sky").values()) == {Fraction(1, 100)}
    assert "d100" in str(result.problems[0])


def test_one_bad_table_does_not_sink_the_rest():
    good = {"name": "Good", "formula": "1d1", "results": [{"text": "fine", "range": [1, 1]}]}
    _, result = imported([{"name": "Bad", "formula": "1d6", "results": 7}, good])
    assert result.names == ["good"]
    assert "left out" in str(result.problems[0])


@pytest.mark.parametrize("span", [lambda a, b: {"min": a, "max": b}, lambda a, b: {"roll": {"min": a, "max": b}}])
def test_datasworn_keeps_links_and_credit(span):
    def oracle(name, rows):
        return {"_id": f"own/oracles/{name}", "type": "oracle_rollable", "name": name, "dice": "1d100", "rows": rows}

    further = {"text": "A [beast](id:x)", "oracle_rolls": [{"oracle": "own/oracles/beast"}]}
    tables = {"a": oracle("meet", [span(1, 100) | further]), "b": oracle("beast", [span(1, 100) | {"text": "elk"}])}
    library, _ = imported({"title": "Own", "authors": [{"name": "A. Writer"}], "oracles": {"contents": tables}})
    assert list(rolls(library, "own/meet", "s", 1)) == ["A beast: elk"]
    assert "A. Writer" in library["own/meet"].rows[0].credit


def test_tracery_keeps_modifiers_and_saved_results():
    grammar = {"origin": "[boss:#foe#]#boss.a.capitalize# fears #boss.s#.", "foe": ["owl", "rat"]}
    library, _ = imported(grammar)
    assert set(rolls(library, "origin", "s", 50)) == {"An owl fears owls.", "A rat fears rats."}


def test_obsidian_links():
    text = "| dice: 1d2 | Meet |\n|-|-|\n| 1-2 | A `dice: [[Note^beast]]` \\| B |\n^meet\n\n"
    text += "| Beast |\n|-|\n| elk |\n^beast"
    assert list(rolls(imported(text, "n.md")[0], "meet", "s", 1)) == ["A elk | B"]


@pytest.mark.parametrize(
    ("cell", "text"), [("{gold|grey} eyes", "{gold|grey} eyes"), ("an [[Elk|old elk]]", "an old elk")]
)
def test_a_bar_inside_brackets_does_not_end_a_cell(cell, text):
    assert list(rolls(imported(f"|dice: 1d2|T|\n|-|-|\n|1-2|{cell}|\n^t", "n.md")[0], "t", "s", 1)) == [text]


@pytest.mark.parametrize("form", ["foundry", "markdown", "csv"])
@pytest.mark.parametrize(
    "table",
    [
        "t: [a, b, c]",
        "t:\n  - {text: a, weight: 0.5}\n  - {text: 'b, \"c\" | <d>', weight: 3}\n  - =1+1",
        "t:\n  dice: 2d6\n  rows: {2-5: a, '6, 9': b, 7-8: c, 10+: d}",
        "t:\n  dice: d66\n  rows: {11-26: a, 31-66: b}",
        "t:\n  dice: d3-2\n  rows: [a, b, c]",
        "t:\n  dice: 4dF\n  rows: {-4 to -1: a, 0: b, 1-4: c}",
        "t:\n  dice: 2d6r1\n  rows: {2-6: a, 7-12: b}",
        "t:\n  dice: 3d10>=8\n  rows: {0: a, 1-3: b}",
        "t:\n  dice: d20 adv\n  rows: {1-10: a, 11-20: b}",
        "t:\n  dice: (d6+d4)/2\n  rows: {1-2: a, 3-5: b}",
        "t:\n  dice: 2d6x10\n  rows: {20-50: a, 60-120: b}",
        "t:\n  dice: d6!\n  rows: {1-5: a, 7+: b}",
        "t:\n  dice: 4d6kh3\n  rows: {3-10: a, 11-18: b}",
    ],
)
def test_an_export_imports_with_the_same_odds(form, table):
    text = export_tables(library_of(table), ["t"], form).content.decode()
    assert odds_of(text, {"foundry": "t.json", "markdown": "t.md", "csv": "t.csv"}[form]) == odds_in(
        library_of(table), "t"
    )


def test_csv_holds_no_live_formula_or_date():
    text = export_tables(
        library_of("t:\n  dice: d4\n  rows: {1-2: '=1+1', 3-4: '@SUM(A1)'}"), ["t"], "csv"
    ).content.decode()
    cells = [cell for row in csv.reader(io.StringIO(text)) for cell in row]
    assert "'=1+1" in cells
    assert not [cell for cell in cells if cell.startswith(("=", "@", "+")) or cell == "1-2"]


def test_import_reads_standard_input_and_overwrites_nothing(cli, write):
    mine = write("mine.yaml", "precious")
    assert cli("tables", "import", "-", "--out", mine, stdin="1 Fog\n2 Rain").code == 1
    assert mine.read_text() == "precious"
    assert cli("tables", "import", "-", "--out", mine, "--force", "--name", "sky", stdin="1 Fog\n2 Rain").code == 0
    assert cli("roll", "sky", "--tables", mine, "--face", 2).lines == ["Rain"]


_PARTS = ["1", "2", "6", "00", "66", "-", "–", "+", ".", " ", "\n", "\n", "\t", ",", ";",
          "|", "---", '"', "d6", "2d6", "Fog", "weight", "${", "}", "#", "^a", "* "]  # fmt: skip


@given(
    st.lists(st.sampled_from(_PARTS) | st.text(max_size=2), max_size=24).map("".join),
    st.sampled_from(["-", "a.csv", "a.md"]),
)
def test_any_text_gives_checked_tables_or_a_users_error(text, file):
    try:
        _, result = imported(text, file)
    except UserError as error:
        assert str(error)
    else:
        assert result.names
