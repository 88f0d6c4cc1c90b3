"""A batch as a book, and a matching one for the players."""

import json
import shutil
from collections.abc import Sequence
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from gen.batch.items import Item, Workshop, naming
from gen.batch.loose import Progress, in_tasks
from gen.batch.workers import Task, results
from gen.document.model import fingerprint
from gen.document.view import View
from gen.errors import UserError
from gen.files import write_atomically
from gen.games.catalogue import game_sheets
from gen.publish import output
from gen.publish.generating import blaming_hand_edits, view_of
from gen.render import book
from gen.render.formats import folded
from gen.render.pdf import load_weasyprint

# Fixed, so that the pages are the same on any number of workers.
_SHEETS_A_TASK = 5


class Cover(NamedTuple):
    title: str
    command: str


class _Chunk(NamedTuple):
    """What one task made for one reader."""

    sections: list[book.Section]
    samples: list[View]
    warnings: list[str]


def write_book(
    items: Sequence[Item], workshop: Workshop, path: Path, cover: Cover, jobs: int, progress: Progress
) -> output.Receipt:
    """Finished chunks wait in a folder beside the book, so that a second run can carry on from them."""
    load_weasyprint()  # Once, before the workers are forked.
    waiting, stamp, tasks = (path.with_name(f".{path.name}.pages"), workshop.stamp(), in_tasks(items, _SHEETS_A_TASK))
    notes = [waiting / f"{fingerprint([stamp, *(item.stamp() for item in task)])}.json" for task in tasks]
    wanted = [(note, task) for note, task in zip(notes, tasks, strict=True) if not note.exists()]
    total, done = sum(len(task) for _, task in wanted), 0
    receipt = output.Receipt()
    if total < len(items):
        receipt.messages.append(f"{len(items) - total:,} of {len(items):,} were already made.")
    with results(partial(_chunks, workshop), [task for _, task in wanted], jobs) as made:
        for (note, task), chunks in zip(wanted, made, strict=True):
            _put_by(note, chunks)
            progress(done := done + len(task), total)
    pictured = _for_the_cover(items[:_SHEETS_A_TASK], workshop)
    for reader in _readers(workshop):
        whole = _gathered(notes, reader)
        if not whole.sections and workshop.order.audience == "players":
            raise UserError("These sheets have no secrets, and so no players' book.", fix="Use --for gm.")
        if whole.sections:
            receipt.messages += [text for text in dict.fromkeys(whole.warnings) if text not in receipt.messages]
            receipt.paths += _bind(whole, pictured, reader == "gm", cover, path, workshop)
    shutil.rmtree(waiting)
    return receipt


def _for_the_cover(items: Sequence[Item], workshop: Workshop) -> list[View]:
    """A book lies on the table, so its cover may show only what the players may see."""
    views = (view_of(item.document(workshop), gm=False) for item in {item.sheet: item for item in items[::-1]}.values())
    return [view for view in views if view][::-1]


def _readers(workshop: Workshop) -> list[str]:
    return [reader for reader in ("gm", "players") if workshop.order.audience in (reader, "both")]


def _chunks(workshop: Workshop, task: Task) -> dict[str, _Chunk]:
    style, chunks = workshop.order.style, {}
    pages: dict[str, list[book.Page]] = {reader: [] for reader in _readers(workshop)}
    warnings = []
    for item in task:
        with naming(item), blaming_hand_edits(document := item.document(workshop)):
            warnings += output.warnings_for(document, workshop.order)
            for reader, own in pages.items():
                if view := view_of(document, gm=reader == "gm"):
                    own.append(book.page_for(view, style))
    for reader, own in pages.items():
        with naming(*task):
            # The largest of each kind is the likeliest to have every rule.
            samples = {page.view.sheet: page.view for page in sorted(own, key=lambda page: len(page.fragment.html))}
            chunks[reader] = _Chunk(book.sections_of(own, style), list(samples.values()), warnings)
    return chunks


def _put_by(note: Path, chunks: dict[str, _Chunk]) -> None:
    """The note is written last, and so means that its chunk is whole."""
    facts: dict[str, Any] = {}
    for reader, chunk in chunks.items():
        for index, section in enumerate(chunk.sections):
            write_atomically(note.with_suffix(f".{reader}-{index}.pdf"), section.pdf)
        samples = [asdict(replace(view, helpers={})) for view in chunk.samples]
        facts[reader] = [[section[1:] for section in chunk.sections], samples, chunk.warnings]
    write_atomically(note, json.dumps(facts).encode())


def _gathered(notes: list[Path], reader: str) -> _Chunk:
    whole = _Chunk([], [], [])
    samples: dict[str, View] = {}
    for note in notes:
        sections, views, warnings = json.loads(note.read_bytes())[reader]
        for index, facts in enumerate(sections):
            whole.sections.append(book.Section(note.with_suffix(f".{reader}-{index}.pdf").read_bytes(), *facts))
        samples |= {view["sheet"]: _restored(view) for view in views if view["sheet"] not in samples}
        whole.warnings.extend(warnings)
    return whole._replace(samples=list(samples.values()))


def _restored(saved: dict[str, Any]) -> View:
    sheet = game_sheets().get(saved["sheet"])
    return replace(View(**saved), helpers=sheet.template_names() if sheet else {})


def _bind(whole: _Chunk, pictured: list[View], gm: bool, cover: Cover, path: Path, workshop: Workshop) -> list[Path]:
    style, stem = workshop.order.style, path.name.removesuffix(".pdf") + ("" if gm else ".players")
    view = View("book", gm, "", {"title": cover.title}, command=cover.command if gm else "")
    written = []
    for suffix, content in folded(book.bound(view, whole.samples, pictured, whole.sections, style), style):
        # The file that was asked for is the one to print, whatever its layout.
        written.append(path.with_name(stem + suffix.replace(f".{style.layout}.pdf", ".pdf")))
        write_atomically(written[-1], content)
    return written
