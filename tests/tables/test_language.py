from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gen.errors import UserError
from gen.tables.lone_rolls import chances, rolls
from gen.tables.roller import Journal, Memory, Roller
from tests.helpers import DATA, library_of

INPUTS = DATA / "inputs"


def drawn(text, count=200, name="t"):
    library = library_of(text)
    assert library.problems == []
    return list(rolls(library, name, "s", count))


@pytest.mark.parametrize(
    ("file", "expected"),
    [("percent", ["19/20", "1/20"]), ("d66", ["1/3", "2/3"]), ("negative", ["1/3"] * 3), ("comma-faces", ["1/2"] * 2)],
)
def test_odds_of_awkward_dice_tables(cli, file, expected):
    assert [
        row["p"] for row in cli("odds", "t", "--tables", INPUTS / f"{file}.yaml", "--format", "json").json
    ] == expected


@pytest.mark.parametrize(("file", "face", "expected"), [("percent", 100, "idol"), ("comma-faces", 2, "mud")])
def test_a_face_rolled_at_the_table(cli, file, face, expected):
    assert cli("roll", "t", "--tables", INPUTS / f"{file}.yaml", "--face", face).lines == [expected]


def test_text_stays_as_typed(cli):
    result = cli("roll", "t", "--tables", INPUTS / "as-typed.yaml", "--count", 4, "--unique")
    assert set(result.lines) == {"No", "1:30", "010", "Trap: darts"}


def test_english(cli):
    said = cli("roll", "t", "--tables", INPUTS / "english.yaml", "--count", 50, "--seed", 1).out
    assert all(words in said for words in ("a used deck", "an hour", "two thieves"))


def test_a_row_cut_at_a_hash_is_warned_of(cli):
    result = cli("roll", "t", "--tables", INPUTS / "hash.yaml")
    assert result.code == 0
    assert "line 2" in result.err and "quotes" in result.err


@pytest.mark.parametrize(
    ("file", "said"), [("twice", "lines 1 and 3"), ("loop", "t -> u -> t"), ("gap", "4 has no row")]
)
@pytest.mark.parametrize("command", [("roll", "t"), ("tables", "check")])
def test_faulty_files(cli, file, said, command):
    result = cli(*command, "--tables", INPUTS / f"{file}.yaml")
    assert (result.code, said in result.err) == (1, True)


def test_recursion_that_ends_is_valid(cli):
    assert cli("tables", "check", INPUTS / "roll-again.yaml").code == 0
    assert len(cli("roll", "t", "--tables", INPUTS / "roll-again.yaml", "--count", 100, "--seed", 1).lines) == 100


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_files_as_windows_saves_them(cli, write, encoding):
    write("tables/t.yaml", "T:\r\n\r\n  - Müller’s café\r\n".encode(encoding))
    assert cli("roll", "t").lines == ["Müller’s café"]


@pytest.mark.parametrize("text", ["锯牢苟拎", "Гузу", "ō"])
def test_utf_8_is_never_taken_for_windows_1252(cli, write, text):
    write("tables/t.yaml", f"t:\n- {text}\n- Rain\n- Café")
    assert cli("roll", "t", "--face", 1).lines == [text]


def test_a_bound_row_is_the_same_row_throughout():
    text = "t: ['${g as x}/${x.hp}/${x}']\ng:\n  - {text: a, hp: 1}\n  - {text: b, hp: 2}"
    assert set(drawn(text)) == {"a/1/a", "b/2/b"}


def test_several_come_without_repeats():
    assert set(drawn("t: ['${2 x u}']\nu: [a, b]")) == {"a and b", "b and a"}


def test_tags_filter_rows():
    text = "t: ['${u[red]} ${u[!red]}']\nu:\n  - {text: a, tags: [red]}\n  - b"
    assert set(drawn(text)) == {"a b"}


@pytest.mark.parametrize(
    ("slot", "expected"),
    [
        ("u | a", "an old Owl"),
        ("u | plural", "old Owls"),
        ("u | upper", "OLD OWL"),
        ("u | lower | cap", "Old owl"),
        ("u|title", "Old Owl"),
    ],
)
def test_filters(slot, expected):
    assert drawn(f"t: ['${{{slot}}}']\nu: [old Owl]", 1) == [expected]


def test_rows_are_never_run():
    assert drawn("t: ['$${u} {{ 7*7 }} <i>']", 1) == ["${u} {{ 7*7 }} <i>"]


def test_extending_a_dice_table_swaps_only_the_faces_named():
    library = library_of("job/patron:\n  extend: true\n  rows:\n    15: Union organiser")
    assert [library["job/patron"].row_at(face).text for face in (14, 15, 16)] == [
        "Extortionist",
        "Union organiser",
        "Terrorist",
    ]


def test_extending_a_list_adds_and_naming_it_replaces():
    built_in = len(library_of("")["job/twist"].rows)
    assert len(library_of("job/twist:\n  extend: true\n  rows: [Mine]")["job/twist"].rows) == built_in + 1
    assert set(drawn("job/twist: [Mine]", name="job/twist")) == {"Mine"}


def test_a_modifier_piles_up_on_the_last_row():
    library = library_of("t:\n  dice: d4\n  rows: [a, b, c, d]")
    assert [p for _, p in chances(library, "t", 2)] == [0, 0, Fraction(1, 4), Fraction(3, 4)]


def test_appending_a_row_moves_few_picks_and_only_to_itself():
    rows = [f"row {number}" for number in range(20)]
    before, after = (drawn(f"t: {some}", 10_000) for some in (rows, [*rows, "new"]))
    moved = [new for old, new in zip(before, after, strict=True) if old != new]
    assert set(moved) == {"new"}
    assert 0.04 < len(moved) / 10_000 <= 0.07


def test_fixing_a_typo_moves_nothing():
    assert [text.replace("bta", "bat") for text in drawn("t: [rat, bta, cat]")] == drawn("t: [rat, bat, cat]")


def test_a_document_deals_rows_until_they_run_out():
    roller = Roller(Journal(library_of(f"t: {[*'abcdefghij']}"), "s", Memory()))
    dealt = [roller.text(f"p{number}", "t") for number in range(20)]
    assert sorted(dealt[:10]) == sorted(dealt[10:]) == [*"abcdefghij"]


def _chain(length, slots):
    return "\n".join(f"t{n or ''}: ['{f'${{t{n + 1}}}' * slots}']" for n in range(length)) + f"\nt{length}: [x]"


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        (_chain(60, 1), "limit of 50"),
        (_chain(20, 3), "10,000 draws"),
        (f"t: ['{'${u}' * 200}']\nu: [{'x' * 1000}]", "100,000 characters"),
        (
            "a: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}]\n" for n in range(1, 12)),
            "1,000,000 YAML nodes",
        ),
        ("t:\n" + "- x\n" * 100_001, "100,000 rows"),
        ("t: [x]\n#" + " " * 10_000_000, "10 MB"),
    ],
    ids=["depth", "draws", "characters", "nodes", "rows", "bytes"],
)
def test_each_limit_is_named(cli, write, text, limit):
    write("tables/t.yaml", text)
    result = cli("roll", "t")
    assert (result.code, limit in result.err) == (1, True)


_SLOT_PARTS = [
    "${",
    "}",
    "$",
    "u",
    "t",
    " as x",
    "x",
    ".hp",
    "[red]",
    "|",
    " a",
    "plural",
    "2 x ",
    "d6",
    "0",
    " ",
    "-",
    "é",
]


@given(st.lists(st.sampled_from(_SLOT_PARTS) | st.text(max_size=2), max_size=9).map("".join))
def test_any_slot_gives_text_or_a_users_error(text):
    roller = Roller(Journal(library_of("u:\n  - {text: owl, hp: 2, tags: [red]}"), "s", Memory()))
    try:
        assert isinstance(roller.fill("p", text, None).text, str)
    except UserError as error:
        assert str(error)


_YAML_PARTS = ["t:", "\n", "  ", "- ", "rows:", "dice: d6", "1-6: ", "text: ", "weight: ", "tags: ",
          "[", "]", "{", "}", "*a", "&a ", "x", "2", "extend: true", "_about:"]  # fmt: skip


@given(st.lists(st.sampled_from(_YAML_PARTS), max_size=16).map("".join))
def test_any_yaml_gives_tables_or_problems(text):
    library = library_of(text)
    assert all(problem.cause and problem.place for problem in library.problems)
    assert library.problems or all(table.rows for table in library.user_tables.values())


def test_a_rows_text_is_the_same_whether_or_not_its_entry_is_kept():
    library = library_of(
        "top: ['${pair} and ${pair}', '$${kept} ${word}', {text: 'heavy ${pair}', weight: 5}, '${word as w} ${echo}']\n"
        "pair: ['${word}${\" \"}${word}', alone, '${2d6} ${word | cap}']\necho: ['${w}!']\nword: [a, b, c, d, e]"
    )
    assert [*rolls(library, "top", "s", 500)] == [*rolls(library, "top", "s", 500, with_fields=True)]


def test_the_limits_hold_for_rows_that_only_name_tables():
    doubling = "".join(f"t{n}: ['{f'${{t{n + 1}}}' * 10}']\n" for n in range(9))
    for last, limit in (("x", "10,000 draws"), ("x" * 200, "100,000 characters")):
        with pytest.raises(UserError, match=limit):
            next(rolls(library_of(f"{doubling}t9: [{last}]"), "t0", "s", 1))


def test_a_table_whose_name_now_reads_as_dice_is_still_a_table():
    library = library_of("df: [mine]\nd20 adv: [also mine]\nt: ['${df}, ${d20 adv}, ${1 x df}, ${2d1r2}']")
    assert [*rolls(library, "t", "s", 1), *rolls(library, "dF", "s", 1)] == ["mine, also mine, mine, 2", "mine"]
