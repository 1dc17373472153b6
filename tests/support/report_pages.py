"""A teacher who chooses dates, searches the log and exports, through Django's test client."""

import csv
from datetime import timedelta
from html import unescape
from io import StringIO

from django.urls import reverse
from django.utils.html import strip_tags

from tests.support.records import MONDAY, School, robot_game
from tests.support.worked_games import worked_hand, worked_rounds


class Teacher(School):
    """A school in Los Angeles, and its teacher's browser."""

    def __init__(self, client):
        super().__init__(time_zone="America/Los_Angeles")
        self.client = client
        client.force_login(self.teacher)

    def url(self, name, *more):
        return reverse(name, args=[self.classroom.pk, *more])

    def choose(self, first="", last="", **more):
        return self.client.post(self.url("report_period"), {"first": first, "last": last, **more}, follow=True)

    def search(self, **asked):
        return self.client.post(self.url("log"), asked, follow=True)

    def finds(self, **asked):
        return [line.text for line in self.search(**asked).context["page"]]

    def export(self, subject, extension="csv", query=""):
        return self.client.get(f"{self.url('export_file', subject, extension)}?{query}")

    def rows(self, subject, query=""):
        return list(csv.DictReader(StringIO(self.export(subject, "csv", query).content.decode("utf-8-sig"))))


def text_of(response):
    return " ".join(unescape(strip_tags(response.text.replace("</t", " </t"))).split())


def worked_school(client):
    """The worked hand on September 14, and the worked rounds a day later."""
    school = Teacher(client)
    school.story = school.record(worked_hand().log)
    school.record(worked_rounds().log, "wes-x-can", MONDAY + timedelta(days=1))
    return school


def played_term(client):
    """Enough play for figures."""
    school = Teacher(client)
    for week, game in enumerate(["story", "wes-x-can", "story"]):
        school.record(robot_game(game), game, MONDAY + timedelta(weeks=week))
    return school
