"""PDFs and pictures are made in other processes, so that no click waits for one."""

import os
import signal
import sys
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from functools import partial
from multiprocessing import get_context, parent_process
from pathlib import Path
from threading import RLock, Thread, Timer
from typing import TypeVar

from gen.desk.copies import bring_up_to_date
from gen.errors import Problem, UserError
from gen.render.style import Style

T = TypeVar("T")
_QUIET_SECONDS = 3  # Without a change, before a document's copies are printed again.


class Press:
    def __init__(self) -> None:
        self.problems: dict[Path, list[Problem]] = {}  # Why a document's copies are out of date.
        self._lock = RLock()
        self._workers: ProcessPoolExecutor | None = None
        self._waiting: dict[Path, tuple[Timer, Callable[[], None]]] = {}
        self._unprinted: set[Path] = set()

    def make(self, work: Callable[[], T]) -> T:
        try:
            return self._submit(work).result()
        except BrokenProcessPool:
            raise UserError("Printing stopped, perhaps for want of memory.", fix="Try again.") from None

    def reprint_soon(self, file: Path, style: Style, *, is_new: bool = False) -> None:
        with self._lock:
            if file in self._waiting:
                self._waiting[file][0].cancel()
            if is_new:
                self._unprinted.add(file)
            timer = Timer(_QUIET_SECONDS, self._reprint, [file])
            self._waiting[file] = timer, partial(bring_up_to_date, file, style, is_new=file in self._unprinted)
            timer.daemon = True
            timer.start()

    def close(self) -> None:
        """Finishes whatever is waiting to be printed."""
        for file in [*self._waiting]:
            self._reprint(file)
        if self._workers:
            self._workers.shutdown()

    def _reprint(self, file: Path) -> None:
        with self._lock:
            if waiting := self._waiting.pop(file, None):
                waiting[0].cancel()
                self._submit(waiting[1]).add_done_callback(partial(self._printed, file))

    def _printed(self, file: Path, result: Future[None]) -> None:
        self.problems.pop(file, None)
        if file not in self._waiting:
            self._unprinted.discard(file)
        if (error := result.exception()) and file.exists():
            self.problems[file] = [Problem(f"The copies beside {file.name} are out of date. {error}", warning=True)]

    def _submit(self, work: Callable[[], T]) -> Future[T]:
        with self._lock:
            with suppress(BrokenProcessPool):
                if self._workers:
                    return self._workers.submit(work)
            self._workers = ProcessPoolExecutor(2, get_context("spawn"), _start_worker)
            return self._workers.submit(work)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(10)
    Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(1)
