"""Each file in inputs/imports stands for a kind of fault, and the cases after it are others of the same kinds."""

import io
import json
import re
import zipfile
from datetime import datetime
from fractions import Fraction

import pytest
from openpyxl import Workbook

from gen.dice.expression import parse
from gen.dice.odds import odds
from gen.errors import UserError
from gen.exchange.importing import import_file, import_tables
from gen.tables.lone_rolls import rolls
from tests.exchange.test_exchange import HALF, imported, odds_in, odds_of
from tests.helpers import DATA, library_of

CASES = json.loads((DATA / "inputs/imports/expected.json").read_bytes())
FOG_AND_RAIN = {"Fog": HALF, "Rain": HALF}


def all_odds(text, file="-"):
    library, result = imported(text, file)
    return {name: odds_in(library, name) for name in result.names}


def rolled(text, file="-", name=None, count=200):
    library, result = imported(text, file)
    return set(rolls(library, name or result.names[0], "s", count))


def said(text, file="-"):
    return " ".join(map(str, imported(text, file)[1].problems))


@pytest.mark.parametrize("case", [one for one in CASES if "file" in one], ids=lambda case: case["file"])
def test_each_file_gives_its_right_result(case):
    try:
        result = import_file(DATA / "inputs/imports" / case["file"])
    except UserError as error:
        assert re.search(case["or_error"], str(error))
        return
    library = library_of(result.yaml)
    assert not any(
        words in row.text for name in result.names for row in library[name].rows for words in case.get("never", ())
    )
    if "UTF-8" in (warnings := " ".join(map(str, result.problems))):
        assert re.search(case["or_warning"], warnings)
        return
    found = [{text: str(chance) for text, chance in odds_in(library, name).items() if chance} for name in result.names]
    assert [table for table in case.get("tables", ()) if table not in found] == []
    if pattern := case.get("rolls", {}).get("match"):
        assert any(all(re.fullmatch(pattern, one) for one in rolls(library, name, "s", 40)) for name in result.names)


@pytest.mark.parametrize("case", [one for one in CASES if "dice" in one], ids=lambda case: case["dice"])
def test_each_dice_expression_has_its_exact_odds(case):
    chances = odds(parse(case["dice"]))
    mean = sum(total * chance for total, chance in chances.items())
    assert (min(chances), max(chances), str(mean)) == (case["min"], case["max"], case["mean"])


@pytest.mark.parametrize(
    ("text", "file"),
    [
        ("d4,Sky,,d4,Sky\n1,Fog,,3,Rain\n2,Fog,,4,Rain", "a.csv"),
        ("|d4|Sky|d4|Sky|\n|-|-|-|-|\n|1|Fog|2|Rain|\n|3|Fog|4|Rain|", "a.md"),
        ("|1|Fog|3|Rain|\n|-|-|-|-|\n|2|Fog|4|Rain|", "a.md"),
        ("d6,1-2,3,4-6\nSky,Fog,Fog,Rain", "a.csv"),
        ("|1|2|3|4|\n|-|-|-|-|\n|Fog|Fog|Rain|Rain|", "a.md"),
        ("d2,d4,Sky\n1,1-3,Fog\n1,4,Rain\n2,1,Fog\n2,2-4,Rain", "a.csv"),
        ("d4\\d2,1,2\n1-3,Fog,Rain\n4,Fog,Rain", "a.csv"),
        ("|Weather| |\n|-|-|\n|Roll|Result|\n|1-3|Fog|\n|4-6|Rain|", "a.md"),
        ("> [!note]\n> | d6 | Sky |\n> |--|--|\n> | 1–3 | *Fog* |\n> | 4–6 | [Rain](x.md) |", "a.md"),
        ("|d6|Sky|\n|-|\n|1-3|Fog|\n|4-6|Rain|\nSee overleaf.", "a.md"),
        ("---\r\ntags:\r\n  - x\r\n---\r\n- Fog\r\n- Rain".replace("\r", ""), "a.md"),
        ("1. Fog\n1. Rain", "a.md"),
        ("1. Fog\n2-3. Rain\n4. Fog", "a.md"),
        ("d100,Sky\n00-49,Fog\n50-99,Rain", "a.csv"),
        ("d10,Sky\n1-5,Fog\n6-0,Rain", "a.csv"),
        ("d6 + CHA\tSky\n1-3\tFog\n4+\tRain", "-"),
        ("01-50Fog\n51-00Rain", "-"),
        ("<TABLE><tr><td>d6<td>Sky<tr><td>1&ndash;3<td><b>Fog</b><sup>1</sup><tr><td>4-6<td>Rain</TABLE>", "-"),
        ("<table><tr><th>d2<th>d2<th>Sky<tr><td rowspan=2>1<td>1<td>Fog<tr><td>2<td>Rain"
         "<tr><td rowspan=2>2<td>1<td>Fog<tr><td>2<td>Rain</table>", "a.html"),
        ("<html><script>fetch('x')</script><ol><li>Fog<li>Rain</ol>", "a.htm"),
        ('["Fog", "Rain"]', "-"),
        ('[{"roll": [1, 3], "result": "Fog"}, {"roll": [4, 6], "result": "Rain"}]', "a.json"),
        ('{"sky": {"1-3": "Fog", "4-6": "Rain"}}', "a.json"),
        ('{"Fog": 2, "Rain": 2}', "a.json"),
        ('{"name": "Sky", "results": ["Fog", "Rain"]}', "a.json"),
        ("// Weather\nsky\n\tFog^1/2\n\tRain ^0.5 // wet", "-"),
        ("; notes\nTable: Sky\n2:Fog\nRain\nRain\nEndTable:", "a.ipt"),
        ("Table: Sky\nType: Lookup\nRoll: 1d6\nDefault: Rain\n1-3:Fog", "-"),
        ('{"name": "Sky", "formula": "1d6x10", "results": [{"text": "Fog", "range": [1, 3]},'
         '{"text": "Rain", "range": [4, 6]}]}', "a.json"),
        ('{"name": "Sky", "formula": "1d66", "results": [{"text": "Fog", "range": [1, 33]},'
         '{"text": "Rain", "range": [34, 66]}]}', "a.json"),
        ("|dice: 1d66|Sky|\n|-|-|\n|1-33|Fog|\n|34-66|Rain|", "a.md"),
        ("|dice: 1d66|Sky|\n|-|-|\n|11-36|Fog|\n|41-66|Rain|", "a.md"),
    ],
)  # fmt: skip
def test_other_files_of_those_kinds(text, file):
    assert odds_of(text, file) == FOG_AND_RAIN


def test_tables_that_share_a_page_stay_apart():
    both = [FOG_AND_RAIN, {"Mud": HALF, "Ice": HALF}]
    for text, file in (
        ("d2,Sky,d2,Ground\n1,Fog,1,Mud\n2,Rain,2,Ice", "a.csv"),
        ("d2,Sky,Ground\n1,Fog,Mud\n2,Rain,Ice", "a.csv"),
        ("Sky:\nFog\nRain\nGround:\nMud\nIce", "-"),
        ("# Sky\n- Fog\n- Rain\n\n# Ground\n* Mud\n* Ice", "a.md"),
    ):
        assert [*all_odds(text, file).values()] == both, text
    assert import_tables("d2,Sky,Ground\n1,Fog,Mud\n2,Rain,Ice", "a.csv", "mine").names == ["mine", "mine/ground"]


def test_numbers_in_further_columns_are_fields_and_not_rolls():
    library, result = imported("d3,Foe,Level,Notes\n1,Rat,1,Small\n2,Wolf,2,Lean\n3,Bear,3,Cross", "a.csv")
    assert result.names == ["foe"] and library["foe"].rows[1].fields == {"level": "2", "notes": "Lean"}


def test_coins_may_be_dice():
    text = "|d2|CP|GP|\n|-|-|-|\n|1|1d2 × 1,000 (1,500)|—|\n|2|–|7|"
    assert rolled(text, "a.md") == {"1000 CP", "2000 CP", "7 GP"}


def test_nothing_is_guessed_in_silence(cli, write):
    assert "d4 was assumed" in said("1 Fog\n2 Rain\n3 Hail\n4 Sun")
    assert "lines 1, 6-8" in said("Roll daily.\n\n|d2|Sky|\n|-|-|\n|1-2|Fog|\n```\nx\n```", "a.md")
    assert "'d6 twice, reversed' could not be read" in said("|d6 twice, reversed|Sky|\n|-|-|\n|1-6|Fog|", "a.md")
    assert "[x > 1" in said("a\n  [x > 1 ? b : c]\n  d") and "{s}" in said("a\n  cat{s}\n  d")
    assert "[when]" in said("Table: A\n[when]{x}[do]y[end]", "a.ipt") and "line 2" in said(
        "Table: A\nSet: x=1\nb", "a.ipt"
    )
    polish = write("a.txt", "1. Ręka\n2. Mała".encode("cp1250"))
    guessed, told = cli("tables", "import", polish), cli("tables", "import", polish, "--encoding", "cp1250")
    assert "read as Windows-1252" in guessed.err and "Ręka" in told.out and "read as" not in told.err
    assert told.err.splitlines()[-1] == "Imported a: d2, 2 rows."
    assert "line 1" in cli("tables", "import", polish, "--encoding", "utf-8").err
    assert "no encoding" in cli("tables", "import", polish, "--encoding", "klingon").err


@pytest.mark.parametrize(
    ("text", "file"), [("1\n2\n3", "-"), ("d6,Sky\n1-3,\n4-6,", "a.csv"), ("|d2|Sky|\n|-|-|\n|1||\n|2||", "a.md")]
)
def test_rolls_with_no_results_are_an_error(text, file):
    with pytest.raises(UserError, match="rolls and no results"):
        import_tables(text, file)


@pytest.mark.parametrize(
    "text", ["t:\n\xa0\xa0- a\n\xa0\xa0- b", "t:\n  -\xa0a\n  -\xa0b", "t:\n  dice:\xa0d2\n  rows: [a, b]"]
)
def test_a_no_break_space_that_breaks_yaml_is_named(cli, write, text):
    result = cli("roll", "t", "--tables", write("t.yaml", text))
    assert result.code == 1 and "line 2: There is a no-break space" in result.err


def workbook(*sheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets:
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


def test_workbooks_give_a_table_a_sheet_and_are_bounded(write):
    sky, ground = [[None, "d2", "Result"], [None, 1.0, "Fog"], [None, 2, "Rain"]], [["Mud"], ["=1+1"], ["Ice"]]
    assert import_file(write("a.xlsx", workbook(("Sky", sky), ("Ground", ground)))).tables == [
        ("sky", "d2", 2),
        ("ground", "", 2),
    ]
    with zipfile.ZipFile(bomb := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", " " * 50_000_001)
    dated = workbook(("Sky", [["d4", "Sky"], [datetime(2024, 1, 2), "Fog"], ["3-4", "Rain"]]))
    for content, cause in (
        (bomb.getvalue(), "limit of 50 MB"),
        (dated, "into the date"),
        (dated[:900], "not a workbook"),
    ):
        with pytest.raises(UserError, match=cause):
            import_file(write("a.xlsx", content))
    with pytest.raises(UserError, match="limit of 1,000,000 cells"):
        import_tables("<table>" + "<tr><td colspan=9999>a" * 200, "a.html")


def test_perchance_and_inspiration_pad_nest_and_count():
    text = "output\n  {A} [b = beast.wild] and two [b.pluralForm]{!|\\s{ran|hid}^3}\n\n"
    text += "beast\n  wild\n    owl\n  tame\n    cat"
    assert rolled(text) == {f"An owl and two owls{end}" for end in ("!", " ran", " hid")}
    text = "Table: Go\n[@2 Beast >> implode] [|ran|hid] &\nfar\n\nTable: Beast\nowl\ncat"
    assert rolled(text, "a.ipt") == {
        f"{both} {did} far" for both in ("owl and cat", "cat and owl") for did in ("ran", "hid")
    }


@pytest.mark.parametrize(
    ("grammar", "results"),
    [
        (
            {"origin": "#[#set#]go#", "set": ["[he:she][his:her]", "[he:he][his:his]"], "go": "#he# lost #his# hat"},
            {"she lost her hat", "he lost his hat"},
        ),
        ({"origin": "#x# [x:b]#x# [x:c]#x# [x:POP]#x# [x:POP]#x#", "x": "a"}, {"a b c b a"}),
        ({"origin": ["[x:a,b]#two#", "[x:c]#two#"], "two": "#x##x#"}, {"aa", "ab", "ba", "bb", "cc"}),
        ({"origin": "#[x:#n#]one# #x#", "one": "#x#", "n": ["a", "b"]}, {"a a", "b b"}),
        ({"origin": "\\#1 \\[#a b#\\] ${x}", "a b": "ok"}, {"#1 [ok] ${x}"}),
    ],
)
def test_tracery_variables_behave_as_they_do_there(grammar, results):
    assert rolled(grammar) == results


def test_datasworns_duplicates_auto_and_match():
    def oracle(more):
        rows = [
            {"min": 1, "max": 100, "text": "Two", "oracle_rolls": [{"oracle": "o/b", "number_of_rolls": 2, **more}]}
        ]
        beasts = [{"min": 1, "max": 50, "text": "elk"}, {"min": 51, "max": 100, "text": "owl"}]
        match = {"match": {"text": "A twist."}}
        return [
            {"_id": f"o/{name}", "dice": "1d100", "rows": own} | match for name, own in (("a", rows), ("b", beasts))
        ]

    assert rolled(oracle({"auto": True})) == {"Two: elk and owl", "Two: owl and elk"}
    assert "Two: elk; elk" in rolled(oracle({"auto": True, "duplicates": "keep"}))
    library, _ = imported(oracle({"auto": False}))
    text, then, _ = rolls(library, "o/a", "s", 1, with_fields=True)
    assert text == "Two" and "elk" in then
    assert library["o/b"].rows[0].fields == {"match": "On 11, 22, 33 or 44: A twist."}


def test_an_unlabelled_foundry_link_is_not_a_bare_id():
    table = {"name": "T", "formula": "1d1", "results": [{"text": "A @UUID[Item.abcdEFGH12345678]", "range": [1, 1]}]}
    assert odds_of(table) == {"A (linked item)": Fraction(1)} and "no label" in said(table)
