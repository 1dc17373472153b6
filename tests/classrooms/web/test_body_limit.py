import asyncio

from classrooms.roster.limits import FILE_TOO_LARGE, MEGABYTE
from classrooms.web.body_limit import MOST_HELD, BodyLimit


def test_a_request_too_large_for_memory_is_refused_before_django_stores_it(server):
    http = server.teacher.http
    for body in (b"x" * 3 * MEGABYTE, iter([b"x" * MEGABYTE] * 3)):  # with a stated length, and without
        refusal = http.post("/", content=body)
        assert (refusal.status_code, refusal.text) == (413, FILE_TOO_LARGE)
    assert http.get("/").status_code == 200


def test_uploads_share_a_limit_that_leaves_room_for_small_requests():
    async def upload_at_once(sizes):
        statuses, release = [], asyncio.Event()

        async def slow_page(scope, receive, send):
            if (await receive())["type"] == "http.request":
                statuses.append(200)
                await release.wait()

        async def upload(size):
            (incoming := asyncio.Queue()).put_nowait({"type": "http.request", "body": bytes(size)})
            await limited({}, incoming.get, send)

        async def send(message):
            statuses.extend([message["status"]] if "status" in message else [])

        async def finish():
            release.set()

        limited = BodyLimit(slow_page)
        await asyncio.gather(*map(upload, sizes), finish())
        await upload(2 * MEGABYTE)
        return statuses

    room_for = MOST_HELD // (2 * MEGABYTE)
    assert asyncio.run(upload_at_once([2 * MEGABYTE] * (room_for + 1) + [500])) == [200] * room_for + [503, 200, 200]
