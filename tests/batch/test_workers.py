import multiprocessing
import time

import pytest

from gen.batch.workers import results
from gen.errors import UserError

TASKS = [[number] for number in range(20)]


def more_than_a_pipe_holds(task):
    return bytes(task) * 5_000_000


def fails_at_seven(task):
    if task == [7]:
        raise UserError("Seven.")
    time.sleep(0.02 * (task[0] % 3))
    return task[0]


def test_results_and_errors_come_in_order():
    seen = []
    with pytest.raises(UserError, match="Seven"), results(fails_at_seven, TASKS, 3) as made:
        seen.extend(made)
    assert seen == list(range(7))
    assert not multiprocessing.active_children()


def test_a_worker_killed_partway_through_a_result_is_reported():
    with pytest.raises(UserError, match="A worker was killed"), results(more_than_a_pipe_holds, TASKS, 2) as made:
        next(made)
        time.sleep(0.3)  # Long enough for the pipes to fill.
        for worker in multiprocessing.active_children():
            worker.kill()
        list(made)
