"""Running tasks on every core. Workers write no files, so stopping them at any moment is safe."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from typing import TypeVar

from gen.batch.items import Item
from gen.errors import UserError

T = TypeVar("T")
Task = Sequence[Item]


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_die_with_parent, daemon=True).start()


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
    pool = ProcessPoolExecutor(jobs, initializer=_start_worker)
    try:
        yield _in_order(pool, work, tasks, ahead=4 * jobs)
    except BaseException:
        for worker in multiprocessing.active_children():
            worker.kill()
        raise
    finally:
        pool.shutdown(cancel_futures=True)


def _in_order(pool: ProcessPoolExecutor, work: Callable[[Task], T], tasks: Sequence[Task], ahead: int) -> Iterator[T]:
    waiting: deque[Future[T]] = deque()
    for index, task in enumerate(tasks):
        try:
            waiting.extend(pool.submit(work, later) for later in tasks[index + len(waiting) : index + ahead])
            result = waiting.popleft().result()
        except BrokenProcessPool:
            fix = "Run the same command again to carry on, with fewer --jobs if memory ran out."
            raise UserError(f"A worker was killed, and the batch stopped at {task[0]}.", fix=fix) from None
        yield result
