import errno
import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

import gen
from tests.helpers import COMMAND, ROOT, in_own_process, make, pdf, text_of

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")


def names_in(folder):
    return sorted(path.name for path in Path(folder).iterdir())


def test_jsonl_holds_documents_that_rebuild_alone():
    result = in_own_process(
        "batch", "floor", "--count", 45, "--seed", "s", "--theme", "lab", "--format", "jsonl", "--out", "-", "--jobs", 2
    )
    lines = [json.loads(line) for line in result.stdout.splitlines()]
    assert [line["seed"] for line in lines] == [f"s-{number}" for number in range(1, 46)]
    assert lines[44] == json.loads(make("floor", "s-45", theme="lab").to_json())


def test_a_book_is_the_same_on_any_number_of_workers():
    for jobs in (1, 2):
        result = in_own_process(
            "batch", "floor", "--count", 6, "--seed", "xyzzy", "--book", f"{jobs}/b.pdf", "--jobs", jobs
        )
        assert result.returncode == 0, result.stderr
    assert names_in("2") == ["b.pdf", "b.players.pdf"]
    assert Path("1/b.pdf").read_bytes() == Path("2/b.pdf").read_bytes()
    book, players = pdf("2/b.pdf"), pdf("2/b.players.pdf")
    marks = {mark.title: book.get_destination_page_number(mark) for mark in book.outline if not isinstance(mark, list)}
    contents = " ".join(book.pages[1].extract_text().split())
    for floor in (make("floor", f"xyzzy-{number}") for number in range(1, 7)):
        assert floor.title in marks and floor.code in text_of(players)
        first = next(n for n, page in enumerate(book.pages) if n > 1 and floor.code in page.extract_text())
        assert f"{first + 1} {floor.title}" in contents
        assert book.pages[first].extract_text().replace("\n", "").endswith(str(first + 1))
    assert text_of(book).count("Foes never roll") == text_of(players).count("Foes never roll") == 1
    assert "xyzzy" not in text_of(players)


def test_the_example_plan():
    result = in_own_process("batch", ROOT / "examples/campaign.yaml", "--for", "gm", "--layout", "booklet")
    assert result.stdout.split() == [b"out/campaign.pdf", b"out/campaign.booklet-screen.pdf"]
    said = text_of(pdf("out/campaign.booklet-screen.pdf"))
    assert all(words in said for words in ("The Crew", "is eating the backups", "The Files"))


def test_a_plan_reports_every_problem_with_its_line(cli, write):
    write("plan.yaml", "sheets:\n  - flor\n  - {sheet: job, fixer: 1}\n  - gone.json\n  - {sheet: floor, count: many}")
    result = cli("batch", "plan.yaml")
    assert result.code == 1
    assert all(said in result.err for said in ("line 2", "'floor'", "line 3", "'fixers'", "gone.json", "line 5"))


def test_a_second_run_makes_only_what_is_missing_or_stale(cli):
    command = ["batch", "slang", "--count", 3, "--seed", "s", "--format", "md", "--for", "gm", "--jobs", 1]
    paths = [Path(line) for line in cli(*command).lines]
    times = [path.stat().st_mtime_ns for path in paths]
    paths[1].unlink()
    assert "2 of 3 were already made" in cli(*command).err
    assert [path.stat().st_mtime_ns == time for path, time in zip(paths, times, strict=True)] == [True, False, True]
    assert "already" not in cli(*command, "--paper", "letter").err


def test_a_failure_names_its_seed(write):
    write("templates/odd.yaml", "fields:\n  one: ${t}")
    write("tables/t.yaml", "t: [fine, fine too, '${missing}']")
    result = in_own_process("batch", "odd", "--count", 30, "--seed", "s", "--format", "json", "--jobs", 2)
    failed = len(list(Path("out").glob("*.json"))) + 1
    assert result.returncode == 1 and f"seed s-{failed}." in result.stderr.decode()


def test_a_full_disk_leaves_no_half_written_file(cli, monkeypatch):
    real_open = Path.open

    def fills_up(path, *arguments, **named):
        file = real_open(path, *arguments, **named)
        if "slang-s-2" in path.name:
            file.write(b"half")
            file.close()
            raise OSError(errno.ENOSPC, "No space left on device")
        return file

    monkeypatch.setattr(Path, "open", fills_up)
    result = cli("batch", "slang", "--count", 3, "--seed", "s", "--format", "json", "--jobs", 1)
    assert result.code == 1 and "No space left" in result.err and "s-2" in result.err
    assert names_in("out") == [".cyberprep-batch", "slang-s-1.json"]


def alive(pid):
    state = Path(f"/proc/{pid}/stat")
    return state.exists() and state.read_text().rpartition(")")[2].split()[0] != "Z"


def wait_for(condition):
    for _ in range(1_200):
        if condition():
            return
        time.sleep(0.05)
    pytest.fail("It never happened.")


@on_linux
@pytest.mark.parametrize("how", ["ctrl-c", "worker killed", "parent killed"])
def test_being_stopped_leaves_whole_files_and_no_process(how):
    command = [*COMMAND, "batch", "floor", "--count", "5000", "--seed", "s", "--format", "json", "--jobs", "2"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, start_new_session=True, text=True) as batch:
        wait_for(Path("out/floor-s-3.json").exists)
        workers = [int(pid) for pid in Path(f"/proc/{batch.pid}/task/{batch.pid}/children").read_text().split()]
        if how == "ctrl-c":
            os.killpg(batch.pid, signal.SIGINT)
        else:
            os.kill(workers[-1] if how == "worker killed" else batch.pid, signal.SIGKILL)
        said = batch.stderr.read()
    wait_for(lambda: not any(map(alive, workers)))
    assert "Traceback" not in said and len(workers) >= 2
    assert batch.returncode == {"ctrl-c": 130, "worker killed": 1, "parent killed": -9}[how]
    assert how != "worker killed" or "seed s-" in said
    assert all(gen.load(path).sheet == "floor" for path in Path("out").glob("*.json"))
    assert how == "parent killed" or not list(Path("out").glob(".*.part"))


@on_linux
def test_a_stopped_book_carries_on():
    command = ["batch", "slang", "--count", "40", "--seed", "s", "--book", "b.pdf", "--for", "gm", "--jobs", "1"]
    with subprocess.Popen([*COMMAND, *command], stderr=subprocess.DEVNULL) as batch:
        wait_for(lambda: list(Path().glob(".b.pdf.pages/*.json")))
        batch.terminate()
    assert not Path("b.pdf").exists()
    assert b"already made" in in_own_process(*command).stderr
    assert names_in(".") == ["b.pdf"] and len(pdf("b.pdf").pages) == 42
