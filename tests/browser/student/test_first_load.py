"""What a student's browser downloads. `make bench SUITE=browser` times it."""

import pytest
from playwright.sync_api import expect

from bench.browser.first_visit import CARDS, visit

BUDGET = 150_000


@pytest.mark.parametrize("game", CARDS)
def test_a_first_visit_in_spanish_is_within_the_budget(server, window, game):
    page, partner = window(reduced_motion="reduce"), window(reduced_motion="reduce")

    downloads = visit(page, partner, server.teacher, game)

    assert downloads.total() <= BUDGET, downloads.most_common()
    assert [address.split("/")[-1] for address in downloads if "/fonts/" in address] == ["lexend.woff2"]
    expect(page.get_by_role("button", name="Ajustes")).to_be_visible()
    expect(partner.get_by_role("button", name="Settings")).to_be_visible()
