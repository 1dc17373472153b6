"""`toutilix judge`, as school IT would run it."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.processes import PATIENCE, environment

ODD_LINES = [b"", b"  ", b"a" * 200_000, "кот".encode(), "😀".encode(), "a\u2028b".encode(), b"\xff\x00"]


@pytest.fixture
def judge(tmp_path):
    """Starts the command in an empty folder, which is also its home."""

    def start(*arguments):
        variables = environment(HOME=tmp_path, XDG_DATA_HOME=tmp_path, PYTHONPATH=Path(__file__).parents[2])
        pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
        command = [sys.executable, "-m", "toutilix_edu", "judge", *arguments]
        return subprocess.Popen(command, cwd=tmp_path, env=variables, **pipes)

    return start


def entries(process, typed=b""):
    output, errors = process.communicate(typed, timeout=PATIENCE)
    assert (process.returncode, errors) == (0, b"")
    return [json.loads(line) for line in output.splitlines()]


def test_words_get_one_line_each_and_leave_no_trace(judge, tmp_path):
    lines = [b"\xef\xbb\xbfdog\r", b"becuase", b"shit", b"sh1t", b"a$$", b"f u c k", *ODD_LINES, b"cat"]
    dog, slip, *others, cat = entries(judge("words"), b"\n".join(lines))
    assert dog == {"text": "dog", "known": True, "suggestions": [], "level": dog["level"], "blocked": False}
    assert dog["level"] > 0 and cat["known"]
    assert (slip["known"], slip["suggestions"][0]) == (False, "because")
    assert [entry["blocked"] for entry in others] == [True] * 4 + [False] * len(ODD_LINES)
    assert not any(entry["known"] or entry["suggestions"] for entry in others)
    assert list(tmp_path.iterdir()) == []


def test_names_are_read_from_a_file(judge, tmp_path):
    (tmp_path / "names.txt").write_bytes(b"\r\n".join([b"Albert Instine", b"Nora Plum", b"Ted Bundy", *ODD_LINES, b""]))
    found = entries(judge("names", "names.txt"))
    assert found[:3] == [
        {"text": "Albert Instine", "match": "Albert Einstein", "blocked": False},
        {"text": "Nora Plum", "match": None, "blocked": False},
        {"text": "Ted Bundy", "match": None, "blocked": True},
    ]
    assert [(entry["match"], entry["blocked"]) for entry in found[3:]] == [(None, False)] * len(ODD_LINES)


def test_each_line_is_answered_before_the_next_is_read_until_nobody_listens(judge, tmp_path):
    with judge("names") as process:
        process.stdin.write(b"Pikachu\n")
        process.stdin.flush()
        assert json.loads(process.stdout.readline())["match"] == "Pikachu"
        process.stdout.close()
        process.stdin.write(b"Shrek\n")
        process.stdin.close()
        assert process.stderr.read() == b""


def test_a_missing_file_is_named(judge):
    process = judge("words", "missing.txt")
    assert b"missing.txt" in process.communicate(timeout=PATIENCE)[1].splitlines()[-1]
    assert process.returncode == 2
