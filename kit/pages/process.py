"""Runs a page's slow job in a process, since a thread would share one interpreter with boards."""

import asyncio
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context
from typing import Any

from kit.pages.host import Job

_ONE_AT_A_TIME = ThreadPoolExecutor(1, "jobs")


async def run_in_a_process(job: Job) -> Any:
    return await asyncio.wrap_future(_ONE_AT_A_TIME.submit(_run, job))


def _run(job: Job) -> Any:
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        return process.submit(job).result()
