"""Running tasks on every core. Workers write no files, so stopping them at any moment is safe.

Each worker has a pipe of its own. The standard pools share one, and wait for ever if a worker dies partway
through writing to it.
"""

import multiprocessing
import os
import signal
import threading
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection, wait
from typing import Any, TypeVar

from gen.batch.items import Item
from gen.errors import UserError

T = TypeVar("T")
Task = Sequence[Item]


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _serve(work: Callable[[Task], object], tasks: Sequence[Task], pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_die_with_parent, daemon=True).start()
    with suppress(EOFError, ConnectionError):  # The parent has gone.
        while True:
            index = pipe.recv()
            try:
                result = work(tasks[index])
            except Exception as error:
                error.add_note(traceback.format_exc())
                result = error
            pipe.send((index, result))


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


@contextmanager
def results(work: Callable[[Task], T], tasks: Sequence[Task], jobs: int) -> Iterator[Iterator[T]]:
    """Each task's result, in order. No worker outlives the block."""
    jobs = min(jobs, len(tasks))
    if jobs < 2:
        yield map(work, tasks)
        return
    pipes, workers = [], []
    try:
        for _ in range(jobs):
            ours, theirs = multiprocessing.Pipe()
            with theirs:  # Once only the worker holds this end, its death closes the pipe.
                worker = multiprocessing.Process(target=_serve, args=(work, tasks, theirs), daemon=True)
                worker.start()
            pipes.append(ours)
            workers.append(worker)
        yield _in_order(pipes, tasks, ahead=4 * jobs)
    finally:
        for worker in workers:
            worker.kill()
            worker.join()


def _in_order(pipes: list[Connection], tasks: Sequence[Task], ahead: int) -> Iterator[Any]:
    free: list[Any] = pipes * 2  # Each has a second task waiting, so that none stands idle.
    finished: dict[int, Any] = {}
    sent = 0
    for index, task in enumerate(tasks):
        try:
            while index not in finished:
                while free and sent < min(len(tasks), index + ahead):
                    free.pop().send(sent)
                    sent += 1
                free += (ready := wait(pipes))
                finished.update(pipe.recv() for pipe in pipes if pipe in ready)
        except (EOFError, OSError):
            fix = "Run the same command again to carry on, with fewer --jobs if memory ran out."
            raise UserError(f"A worker was killed, and the batch stopped at {task[0]}.", fix=fix) from None
        if isinstance(result := finished.pop(index), Exception):
            raise result
        yield result
