"""Files that cannot be used as they are get a message that names the cause."""

import resource
from pathlib import Path

import pytest

from tests.helpers import in_own_process


def test_a_stray_byte_in_a_utf_8_log_is_named_and_garbles_nothing(cli):
    cli("campaign", "new", ".", "--seed", 1)
    cli("campaign", "note", "Zoë’s café")
    log = Path("log.jsonl")
    log.write_bytes(saved := log.read_bytes() + b'{"event":"noted","text":"na\xefve"}\n')
    assert "log.jsonl, line 2: The file is UTF-8, but a letter" in cli("campaign", "note", "x").err
    assert log.read_bytes() == saved


def test_a_column_headed_by_a_die_is_the_roll_wherever_it_stands(cli, write):
    cli("tables", "import", write("sky.csv", "hp,Result,d6\n3,Rain,1-5\n4,Sun,6\n"), "--out", "tables/sky.yaml")
    assert cli("odds", "sky", "--format", "json").json == [{"text": "Rain", "p": "5/6"}, {"text": "Sun", "p": "1/6"}]


@pytest.mark.parametrize("title", ["\nParcels\nd4 Result", "Table 4-3: Parcels\nRoll d4 once.\nd4 Parcels"])
def test_the_title_of_a_second_pasted_table_is_not_joined_to_the_last_row(cli, write, title):
    pasted = write("two.txt", f"d4 Sky\n1-2 Rain\n3-4 Smog\n{title}\n1-2 Socks\n3-4 A crab\n")
    cli("tables", "import", pasted, "--out", "tables/two.yaml")
    assert cli("roll", "sky", "--face", 4).lines == ["Smog"] and cli("roll", "parcels", "--face", 4).lines == ["A crab"]


def test_an_import_of_too_many_lines_is_refused(cli, write):
    assert "limit of 500,000 lines" in cli("tables", "import", write("long.txt", "x\n" * 500_001)).err


@pytest.mark.parametrize("size", ["10**10", "3 * 10**8"])
def test_a_template_that_runs_out_of_memory(write, size):
    write("templates/big.yaml", "title: T\nfields: {a: b}")
    write("templates/big.html.j2", "{{ a * (" + size + ") }}")
    result = in_own_process(
        "make", "big", "--format", "html", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (10**9, 10**9))
    )
    assert result.returncode == 1 and b"ran out of memory" in result.stderr and b"Traceback" not in result.stderr


@pytest.mark.parametrize(
    ("table", "sheet", "message"),
    [
        ("everling/direction", "everling", "(everling, seed 2)"),
        ("empire/theme", "empire", "'empire/theme' needs two rows"),
        ("job/cameras", "job", "This row of 'job/cameras' needs a 'code'"),
    ],
)
def test_a_replaced_table_that_lacks_what_is_needed(cli, write, table, sheet, message):
    write("tables/mine.yaml", f"{table}: [Camera hub]")
    assert message in cli(sheet, "--seed", 2, "--format", "html").err
