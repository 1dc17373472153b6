from classrooms.roster.limits import FILE_TOO_LARGE, MEGABYTE


def test_a_request_too_large_for_memory_is_refused_before_django_stores_it(server):
    http = server.teacher.http
    for body in (b"x" * 3 * MEGABYTE, iter([b"x" * MEGABYTE] * 3)):  # with a stated length, and without
        refusal = http.post("/", content=body)
        assert (refusal.status_code, refusal.text) == (413, FILE_TOO_LARGE)
    assert http.get("/").status_code == 200
