import re
import shlex
import sys
from pathlib import Path

import pytest

import gen
from tests.helpers import ROOT, SHEETS, in_own_process

COMMANDS = [
    *[
        "floor",
        "dungeon",
        "job",
        "site",
        "everling",
        "empire",
        "cloak",
        "make",
        "batch",
        "render",
        "reroll",
        "edit",
        "undo",
        "explain",
        "roll",
        "odds",
        "device",
        "tables",
        "init",
    ],
    *(f"tables {name}" for name in ("list", "show", "check", "import", "export")),
    *(f"make {sheet}" for sheet in SHEETS),
    *("empire roll", "cloak read", "cloak play", "batch floor", "batch plan.yaml", ""),
]


@pytest.mark.parametrize("command", COMMANDS)
def test_every_help_has_examples(cli, command):
    assert re.search(r"Examples:\n +cyberprep ", cli(*command.split(), "--help").out)


def test_version_and_completion(cli):
    assert cli("--version").lines == [f"cyberprep {gen.__version__}"]
    asking = {"_CYBERPREP_COMPLETE": "complete_bash", "COMP_WORDS": "cyberprep make co", "COMP_CWORD": "2"}
    assert in_own_process(env=asking).stdout.split() == [b"commission", b"court"]


@pytest.mark.parametrize(
    ("command", "code", "said"),
    [
        ("flor", 2, "floor"),
        ("floor --theme ofice", 1, "'office'"),
        ("floor --format docx", 2, "pdf"),
        ("floor --out -", 2, "one --format"),
        ("floor --tables nowhere", 1, "nowhere"),
        ("floor --depth 3", 1, "rogue"),
        ("dungeon --floors 101", 1, "limit of 100"),
        ("job --patron 17", 1, "d66"),
        ("site --size 40", 1, "8 to 24"),
        ("make --templates . crew", 2, "before it"),
        ("empire --seed 1 roll", 2, "before it"),
        ("batch --count 2 floor", 2, "--count"),
        ("batch floor --count 100001", 1, "100,000"),
        ("batch floor --book b.html", 2, ".pdf"),
        ("make cort", 1, "'court'"),
        ("make crew --format uvtt", 1, "no floor plan"),
        ("make crew --for players", 1, "no players' copy"),
        ("roll job/twst", 1, "'job/twist'"),
        ("render nothing.json", 1, "nothing.json"),
        ("cloak read 1234 --value 3", 1, "32 characters"),
    ],
)
def test_mistakes_are_named(cli, tmp_path, command, code, said):
    result = cli(*command.split())
    assert (result.code, said in result.err, result.out) == (code, True, "")
    assert list(tmp_path.iterdir()) == []


def test_any_seed_makes_a_safe_name_and_a_command_that_rebuilds_it(cli):
    (path,) = cli("floor", "--seed", "../it's $5 <ü>", "--theme", "lab", "--format", "json").lines
    assert Path(path).parent == Path("out")
    document = gen.load(path)
    assert cli(*shlex.split(document.command)[1:], "--format", "json", "--out", "-").json["data"] == document.data


def test_a_fresh_seed_is_printed(cli):
    result = cli("floor", "--format", "json")
    assert f"seed {gen.load(result.lines[0]).seed})" in result.err


def test_open_shows_the_first_file(cli, monkeypatch):
    opened = []
    monkeypatch.setattr("webbrowser.open", lambda url: opened.append(url) or True)
    cli("floor", "--seed", 1, "--format", "html", "--open")
    assert opened == [Path("out/floor-1.html").resolve().as_uri()]


def test_roll_loads_no_heavy_library():
    import subprocess

    result = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "gen", "roll", "job/meet"],
        capture_output=True,
        text=True,
        check=True,
    )
    assert "gen.tables" in result.stderr and not re.search(r"weasyprint|jinja2|PIL|inflect|pypdf", result.stderr)


def test_the_seed_catalogue_is_current():
    import runpy

    catalogue = runpy.run_path(str(ROOT / "scripts/catalogue"))
    assert catalogue["catalogue"]() == catalogue["FILE"].read_text("utf-8"), (
        "If the change is meant, run scripts/catalogue."
    )
