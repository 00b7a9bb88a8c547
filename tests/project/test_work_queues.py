import random

import pytest

from hipify.project.cache import Job
from hipify.project.work_queues import WorkQueues
from hipify.semantics.setup import Flags


def jobs_of(folder, sizes):
    for number, size in enumerate(sizes):
        (folder / f"{number}.cu").write_bytes(b" " * size)
    return [Job(str(folder / f"{number}.cu"), Flags()) for number in range(len(sizes))]


@pytest.mark.parametrize(("files", "workers"), [(1, 4), (3, 2), (100, 3), (257, 8)])
def test_every_file_is_dealt_once_whoever_asks(tmp_path, files, workers):
    chance = random.Random(files)
    jobs = jobs_of(tmp_path, [chance.randrange(1000) for _ in range(files)])
    queues = WorkQueues(jobs, workers)
    dealt = [job for _ in range(queues.count) for job in queues.take(chance.randrange(workers))]
    assert sorted(job.path for job in dealt) == sorted(job.path for job in jobs)


def test_neighbours_go_to_one_worker_and_a_large_file_goes_first(tmp_path):
    jobs = jobs_of(tmp_path, [10] * 63 + [10_000] + [10] * 64)
    queues = WorkQueues(jobs, 2)
    dealt = [], []
    for turn in range(queues.count):
        dealt[turn % 2].extend(queues.take(turn % 2))
    assert dealt == (jobs[56:64] + jobs[:56], jobs[64:])
