"""Times cyberprep beside what each target is measured against. docs/speed.md explains the figures."""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from typing import Any

import draws

CYBERPREP = [str(Path(sys.executable).with_name("cyberprep"))]
EMPTY_TYPER = "import typer\napp = typer.Typer()\napp.command('empty')(lambda: None)\napp([])"
ONE_LINE = "import weasyprint\nweasyprint.HTML(string='<p>Hello</p>').write_pdf('line.pdf')"


def python(code: str) -> list[str]:
    return [sys.executable, "-c", code]


def run(command: list[str]) -> tuple[float, float]:
    """Seconds, and the peak megabytes of its largest process."""
    began = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"Failed: {' '.join(command)}")
    return time.perf_counter() - began, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def report(work: str, ours: float, against: str, theirs: float, target: str) -> None:
    print(f"| {work} | {ours:.2f} s | {against} | {theirs:.2f} s | {ours / theirs:.2f}x | {target} |", flush=True)


def cold() -> None:
    pairs = [
        ("roll job/twist", "empty Typer command", EMPTY_TYPER, "1.4x", 21),
        ("job --offer", "empty Typer command", EMPTY_TYPER, "2.2x", 21),
        ("npc", "empty Typer command", EMPTY_TYPER, "2.2x", 21),
        ("floor --format pdf --for gm", "WeasyPrint, one line", ONE_LINE, "1.8x", 11),
    ]
    for work, against, code, target, rounds in pairs:
        # The two take turns, so that a busy spell slows both. The first round fills the caches.
        times = [
            (run([*CYBERPREP, *work.split(), "--seed", str(n)])[0], run(python(code))[0]) for n in range(rounds + 1)
        ][1:]
        report(f"`{work}`", median(pair[0] for pair in times), against, median(pair[1] for pair in times), target)


def reroll() -> None:
    """In this process, warm, through the library that the command line calls."""
    import gen

    def seconds(document: Any, part: str) -> float:
        began = time.perf_counter()
        gen.render_document(gen.reroll(document, part, tables=tables), "html")
        return time.perf_counter() - began

    tables = gen.load_tables()
    documents = [gen.generate("floor", str(seed), tables=tables) for seed in range(21)]
    for part in ("B2", "premise", "dice"):
        times = [seconds(one, part) for one in documents]
        print(f"| `reroll {part}` and its HTML, warm | {median(times):.3f} s | | | | 0.2 s |", flush=True)
    common = ["--format", "json", "--for", "gm"]
    made = min(run([*CYBERPREP, "dungeon", "--floors", "100", "--seed", "r", *common])[0] for _ in range(3))
    rolled = median(run([*CYBERPREP, "reroll", "out/dungeon-r.json", "floor 50 B2", *common])[0] for _ in range(3))
    report("`reroll` in a dungeon of 100 floors, cold", rolled, "generating it", made, "1x")


def sites() -> None:
    """Warm, through the library that the command line calls."""
    import gen
    from gen.maps.buildings.drawing import draw_any_plan

    tables, times, made = gen.load_tables(), [], []
    for seed in range(-40, 100):
        began = time.perf_counter()
        made.append(gen.generate("site", str(seed), tables=tables).data)
        times.append(time.perf_counter() - began)
    size = sum(len(draw_any_plan(site["map"])) for site in made[40:]) / sum(len(site["rooms"]) for site in made[40:])
    print(f"| Generating a site, warm | {median(times[40:]):.3f} s | | | | 0.1 s |")
    print(f"| Its plan as SVG, for each room | {size:,.0f} bytes | | | | 2,818 |", flush=True)


def batch(count: int, *more: str, sheet: str = "floor") -> tuple[float, float]:
    return run([*CYBERPREP, "batch", sheet, "--count", str(count), "--seed", "b", "--for", "gm", "--jobs", "2", *more])


def book(sheet: str = "floor", count: int = 100) -> None:
    browser = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if not browser:
        print("Chromium is not installed, so it was not timed.")
        return
    Path("book.html").write_text(book_as_html(sheet, count), "utf-8")
    printing = [
        browser,
        "--headless",
        "--no-sandbox",
        "--no-pdf-header-footer",
        "--print-to-pdf=chromium.pdf",
        "book.html",
    ]
    turns = [(batch(count, "--book", f"{sheet}-{n}.pdf", sheet=sheet)[0], run(printing)[0]) for n in range(3)]
    ours, theirs = map(median, zip(*turns, strict=True))
    report(f"Book of {count} {sheet}s", ours, "Chromium", theirs, "1.5x")


def book_as_html(sheet: str, count: int) -> str:
    """The very pages that go into the book, as one document, ready made."""
    import gen
    from gen.publish.generating import view_of
    from gen.render.html import fragment_of, page_of
    from gen.render.style import Style

    views = (view_of(gen.generate(sheet, f"b-{number}"), gm=True) for number in range(1, count + 1))
    return page_of(
        "Book", [fragment_of(view, Style(), "pdf", rules="left out") for view in views if view], Style(), "html"
    )


def big_book() -> None:
    small, (large, megabytes) = batch(100, "--book", "small.pdf")[0], batch(1000, "--book", "large.pdf")
    report(f"Book of 1,000 floors (peak {megabytes:.0f} MB)", large, "book of 100", small, "11x, 600 MB")


def big_table() -> None:
    for rows in (10_000, 100_000):
        Path(f"{rows}.yaml").write_text("t:\n" + "".join(f"  - Row {n} of ${{1d6}}\n" for n in range(rows)))
    Path("1.yaml").write_text("t: [One row]")
    empty, small, large = (
        min(run([*CYBERPREP, "roll", "t", "--tables", f"{n}.yaml"])[0] for _ in range(3)) for n in (1, 10_000, 100_000)
    )
    report("Table of 100,000 rows, less start-up", large - empty, "table of 10,000", small - empty, "about 10x")


def nested_draws() -> None:
    for name, rate in draws.rates(Path.cwd()).items():
        print(f"{name}: {rate:,.0f} expansions a second")


def campaign() -> None:
    """The history is played in this process, and the commands are timed cold."""
    import contextlib
    import io

    from gen.cli.main import main

    def step(*words: str) -> None:
        quiet = io.StringIO()
        with contextlib.redirect_stdout(quiet), contextlib.redirect_stderr(quiet), contextlib.suppress(SystemExit):
            main(["campaign", *words])

    step("new", "500", "--seed", "b")
    for number in range(1, 501):
        for words in (["look"], ["accept", "--format", "json", "--for", "gm"], ["report", "--outcome", "done"]):
            step(*words, "--dir", "500")
        if number == 50:
            shutil.copytree("500", "50")
    if len([*Path("500/jobs").glob("*.json")]) != 500:
        sys.exit("Failed: the campaign did not reach 500 jobs.")

    def seconds(work: str, folder: str) -> float:
        taken = run([*CYBERPREP, "campaign", work, "--dir", folder])[0]
        if work == "look":
            step("undo", "--dir", folder)
        return taken

    for work in ("status", "look"):
        long, short = zip(*((seconds(work, "500"), seconds(work, "50")) for _ in range(11)), strict=True)
        report(f"`campaign {work}` after 500 jobs", median(long), "After 50", median(short), "2x")


def serve() -> None:
    import serving

    for work, seconds, target in serving.times():
        print(f"| {work} | {seconds:.3f} s | | | | {target} |", flush=True)


PARTS = {
    "cold": cold,
    "reroll": reroll,
    "site": sites,
    "campaign": campaign,
    "serve": serve,
    "book": book,
    "job-book": lambda: book("job", 50),
    "big-book": big_book,
    "big-table": big_table,
    "draws": nested_draws,
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}; all if none is named")
    chosen = parser.parse_args().parts or PARTS
    if unknown := set(chosen) - set(PARTS):
        parser.error(f"there is no part {unknown.pop()}")
    print("| Work | Time | Against | Time | Ratio | Target |\n| --- | --- | --- | --- | --- | --- |")
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        for part in chosen:
            PARTS[part]()
