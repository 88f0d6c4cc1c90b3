"""A batch as separate files, or as lines of JSON."""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from gen.batch.items import Item, Workshop, naming
from gen.batch.workers import Task, results
from gen.document.model import fingerprint
from gen.publish import output
from gen.render.formats import rendered

LEDGER = ".cyberprep-batch"
Progress = Callable[[int, int], None]  # How many are done, out of how many that this run has to make.
_LINES_A_TASK = 20


def in_tasks(items: Sequence[Item], size: int) -> list[Task]:
    return [items[first : first + size] for first in range(0, len(items), size)]


def lines(items: Sequence[Item], workshop: Workshop, jobs: int, progress: Progress) -> Iterator[bytes]:
    with results(partial(_lines, workshop), in_tasks(items, _LINES_A_TASK), jobs) as made:
        for done, some in enumerate(made, 1):
            yield some
            progress(min(len(items), done * _LINES_A_TASK), len(items))


def _lines(workshop: Workshop, task: Task) -> bytes:
    text = ""
    for item in task:
        with naming(item):
            document = item.document(workshop)
            saved = document.as_dict()
            if workshop.order.audience == "players":
                view = output.views_of(document, "players")[0]
                saved = json.loads(rendered(view, "json", workshop.order.style)[0].content)
        text += json.dumps(saved) + "\n"
    return text.encode()


def write_files(
    items: Sequence[Item], workshop: Workshop, folder: Path, jobs: int, progress: Progress
) -> output.Receipt:
    """A ledger in the folder notes each finished sheet, so that a second run can pass over it."""
    stamp, finished, receipt = workshop.stamp(), _finished(folder), output.Receipt()
    keys = [fingerprint([stamp, item.stamp()]) for item in items]
    wanted = [(key, item) for key, item in zip(keys, items, strict=True) if key not in finished]
    if len(wanted) < len(items):
        receipt.messages.append(f"{len(items) - len(wanted):,} of {len(items):,} were already made.")
    with results(partial(_files, workshop), [[item] for _, item in wanted], jobs) as made:
        for done, ((key, _), files) in enumerate(zip(wanted, made, strict=True), 1):
            stored = output.store(files, folder)
            finished[key] = stored.paths
            receipt.messages += [text for text in stored.messages if text not in receipt.messages]
            receipt.failure = receipt.failure or stored.failure
            if not stored.failure:
                with (folder / LEDGER).open("a", encoding="utf-8") as ledger:
                    print(
                        "\n" + json.dumps([key, {path.name: _state(path) for path in stored.paths}]),
                        end="",
                        file=ledger,
                    )
            progress(done, len(wanted))
    receipt.paths = [path for key in keys for path in finished[key]]
    return receipt


def _files(workshop: Workshop, task: Task) -> output.Files:
    (item,) = task
    with naming(item):
        return output.files_for(item.document(workshop), workshop.order, item.file.stem if item.file else None)


def _state(path: Path) -> list[int]:
    return [path.stat().st_size, path.stat().st_mtime_ns]


def _finished(folder: Path) -> dict[str, list[Path]]:
    found, ledger = {}, folder / LEDGER
    for line in ledger.read_bytes().splitlines() if ledger.is_file() else ():
        with suppress(ValueError, OSError):  # A line that was cut short, or a file that has gone.
            key, states = json.loads(line)
            if all(_state(folder / name) == state for name, state in states.items()):
                found[key] = [folder / name for name in states]
    return found
