"""A simulated term, from the robots' moves to the pages. PLANTED_SEEDS="2 3" plays other terms, and -s lists them."""

import os

import pytest
from django.urls import reverse
from django.utils import timezone

from classrooms.reports.period import Period
from tests.support.planted_term import STEADY, findings_by_name, play_term

pytestmark = pytest.mark.django_db


def kinds(findings):
    return [finding.kind for finding in findings]


@pytest.mark.parametrize("seed", [int(seed) for seed in os.environ.get("PLANTED_SEEDS", "1").split()])
def test_the_reports_find_each_planted_trait_and_little_else(seed, client):
    classroom = play_term(seed)
    found = findings_by_name(classroom)
    second_day = timezone.localdate(classroom.sessions.order_by("opened_at")[1].opened_at)
    early = findings_by_name(classroom, period=Period(last=second_day))
    for name, own in found.items():
        needs = [f"{need.kind}{' (fell)' * ('before' in need.blanks)}" for need in own.needs]
        print(f"{seed} {name}: needs {needs}, growth {kinds(own.growth)}, early {kinds(early[name].strengths)[:1]}")

    doubling = found["Undoubler"].needs[0]
    assert doubling.kind == "pattern_doubling"
    assert len(doubling.missed) > 2 and doubling.next_step and doubling.at_home
    assert kinds(found["Forgetter"].needs) == ["recall_middle"]
    assert {"first_try", "recall"} <= set(kinds(found["Improver"].growth))
    assert not found["Improver"].needs

    assert kinds(found["Slow"].needs) == ["turns"]
    assert "first_try" in kinds(found["Slow"].strengths)

    assert sum(bool(found[name].needs) for name in STEADY) <= 2
    assert sum(bool(found[name].growth) for name in STEADY) <= 1
    assert all(own.strengths for own in (*found.values(), *early.values()))

    client.force_login(classroom.teacher)
    page = client.get(reverse("progress", args=[classroom.pk])).text
    for name in ("Undoubler", "Forgetter", "Slow"):
        assert found[name].needs[0].sentence in page
    assert "Improver" in page.partition('id="grown"')[2].partition("</section>")[0]
