"""A whole class signs in at the same moment."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from statistics import median
from time import perf_counter

from bench.figures import Figure
from bench.lessons import PATIENCE, open_class
from bench.product import Site
from classrooms.simulation.pages import OpenSession, StudentBrowser

STUDENTS = 35


async def figures(site: Site) -> list[Figure]:
    session = open_class(site.teacher, "story", STUDENTS)
    students = StudentBrowser(site.server.url).names(session.code).values()
    browsers = {student: StudentBrowser(site.server.url) for student in students}
    began, cpu = perf_counter(), site.web_seconds()
    with ThreadPoolExecutor(STUDENTS) as threads:
        async with asyncio.timeout(PATIENCE):
            times = await asyncio.gather(
                *(_enter(browsers[student], session, student, threads) for student in students)
            )
    cpu = site.web_seconds() - cpu
    in_lobby, at_table = ([at - began for at in column] for column in zip(*times, strict=True))
    return [
        Figure("sign_in_s", max(in_lobby), f"until the last of {STUDENTS} is in; median {median(in_lobby):.2f}"),
        Figure("sign_in_to_table_s", max(at_table), "until all have their cards"),
        Figure("sign_in_cpu_ms", 1000 * cpu / STUDENTS, "of the web process, for each student"),
    ]


async def _enter(
    browser: StudentBrowser, session: OpenSession, student: int, threads: ThreadPoolExecutor
) -> tuple[float, float]:
    """When the first snapshot came, and when the table's did."""
    loop = asyncio.get_running_loop()
    await loop.run_in_executor(threads, browser.names, session.code)
    await loop.run_in_executor(threads, browser.join, session.code, student)
    async with browser.play(session) as socket:
        frame, first = await socket.recv(decode=False), perf_counter()
        while not frame.startswith(b'{"type":"table"'):
            frame = await socket.recv(decode=False)
        return first, perf_counter()
