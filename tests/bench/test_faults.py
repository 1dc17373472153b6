"""Short runs of `make faults`. How soon play resumes depends on the machine's load, so only the full run judges it."""

import asyncio
import json
from dataclasses import replace

from bench.faults.kinds import DECKS, Fault, draw
from bench.faults.report import report
from bench.faults.trial import Trial


def figures(capsys, faults, **options):
    status = report([asyncio.run(Trial("embedded", seed=1, students=4, **options).run(faults))])
    printed = capsys.readouterr()
    print(printed.err)
    return status, json.loads(printed.out.splitlines()[-1])


def test_a_seed_gives_the_same_faults_and_every_kind_has_its_turn():
    for stack, deck in DECKS.items():
        faults = draw(stack, len(deck), seed=7)
        assert faults == draw(stack, len(deck), seed=7) != draw(stack, len(deck), seed=8)
        assert {(fault.kind, fault.target) for fault in faults} == set(deck)


def test_no_move_is_lost_through_a_fault_of_each_kind(capsys):
    one_of_each = {(fault.kind, fault.target): replace(fault, seconds=0.4) for fault in draw("embedded", 14, seed=1)}
    _, found = figures(capsys, list(one_of_each.values()))
    assert [found[name] for name in ("faults", "lost", "duplicated", "diverged", "stuck")] == [10, 0, 0, 0, 0]
    assert found["snapshots"] > found["moves"] > 20


def test_the_run_fails_if_a_move_is_acknowledged_before_its_commit(capsys):
    status, found = figures(capsys, [Fault("limit_files", "web", seconds=2)], settings="tests.bench.hasty_settings")
    assert status == 1
    assert found["lost"] > 0
    assert found["diverged"] > 0
