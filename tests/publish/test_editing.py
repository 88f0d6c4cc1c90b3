"""`edit` on what is not prose, and saving a change."""

import os
import re
import subprocess
from pathlib import Path

import pytest

import gen
from gen.document.parts import get, walk
from gen.files import write_atomically
from tests.helpers import COMMAND, SHEETS, THOROUGH, make, markdown, pdf, text_of

SAVED = Path("out/floor-1.json")


@pytest.fixture
def saved(cli):
    cli("floor", "--seed", 1, "--format", "json,md")
    return SAVED


@pytest.mark.parametrize("part", ["site.security", "pay.base", "site.routes.0.mean_turns", "site.map.doors.0.kind"])
def test_a_number_or_a_drawing_is_refused(part):
    with pytest.raises(gen.UserError, match=r"is a number|is worked out"):
        gen.edit(make("job", "5", patron="45"), part, "5")


@pytest.mark.parametrize("sheet", [sheet for sheet in SHEETS if sheet != "dungeon" and (THOROUGH or sheet != "site")])
def test_an_edit_of_any_single_word_or_number_is_refused_or_prints(sheet):
    document = make(sheet, "5")
    leaves = [(path, value) for path, value in walk(document.data) if not isinstance(value, dict | list)]
    shapes = {re.sub(r"\.(\d+|[A-C]\d|[a-z])\b", ".*", path): path for path, value in leaves if " " not in str(value)}
    for path in [*shapes.values()][:: 1 if THOROUGH else 5 if sheet != "job" else 15]:
        try:
            after = gen.edit(document, path, "7/0")
        except gen.UserError:
            continue
        assert get(after.data, path) == "7/0", path
        assert gen.render_document(after, "html") and gen.world(after) and markdown(after)


def test_edits_made_at_once_are_all_kept(saved):
    labels = ["A1", "B1", "C1", "A2", "B2"]
    runs = [subprocess.Popen([*COMMAND, "edit", saved, label, f"Goat {label}.", "--format", "md"]) for label in labels]
    assert [run.wait() for run in runs] == [0] * len(labels)
    page = Path("out/floor-1.md").read_text("utf-8")
    assert all(gen.load(saved).data["cells"][label]["text"] == f"Goat {label}." in page for label in labels)
    assert [path.name for path in saved.parent.iterdir() if path.name.startswith(".")] == []


@pytest.mark.skipif(os.name == "nt", reason="links and modes")
def test_a_link_stays_a_link_and_a_file_keeps_its_mode(cli, saved):
    saved.chmod(0o600)
    Path("link.json").symlink_to(saved)
    assert cli("edit", "link.json", "title", "Mine", "--format", "json").code == 0
    assert Path("link.json").is_symlink() and gen.load(saved).title == "Mine"
    assert saved.stat().st_mode & 0o777 == 0o600


def test_no_copy_is_written_if_the_document_cannot_be(cli, saved):
    before = Path("out/floor-1.md").read_bytes()
    saved.with_name(f".{saved.name}.{os.getpid()}.part").mkdir()
    result = cli("edit", saved, "title", "Mine", "--format", "md")
    assert (result.code, "Cannot write it" in result.err) == (1, True)
    assert Path("out/floor-1.md").read_bytes() == before and gen.load(saved).title != "Mine"


@pytest.mark.parametrize("form", ["pdf", "md", "html,json"])
def test_seeds_that_make_the_same_name_keep_their_own_files(cli, form):
    def made(seed):
        return cli("make", "slang", "--seed", seed, "--format", form, "--for", "gm").lines[0]

    paths = [made(seed) for seed in ("a b", "a/b", "a-b")]
    assert len(set(paths)) == 3 and Path(paths[0]).stem == "slang-a-b"
    assert [made(seed) for seed in ("a b", "a/b", "a-b")] == paths
    assert form != "pdf" or "--seed a/b" in text_of(pdf(paths[1]))


def test_what_a_killed_run_left_is_swept_up(write):
    dead = subprocess.Popen([*COMMAND, "--version"])
    dead.wait()
    left, live = (write(f"folder/.floor-1.pdf.{process}.part", "half") for process in (dead.pid, os.getppid()))
    write_atomically(Path("folder/other.md"), b"")
    assert not left.exists() and (live.exists() or os.name == "nt")
