"""Picking the storybook's stories, and printing it."""

import re

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from classrooms.models import Classroom
from classrooms.models.printing import LONGEST_TITLE
from classrooms.reports.freshness import classroom_freshness
from classrooms.reports.history import DatedSession
from classrooms.reports.printing.storybook import (
    hands_in,
    read_candidates,
    save_choices,
    story_sessions,
    storybook_of,
    wanted,
)
from classrooms.signin.access import Right, access_classroom
from classrooms.web.reports.period import period_of

STORIES_A_PAGE = 50
STORIES_A_VOLUME = 50
_SHOWN = re.compile(r"(\d{1,12}-\d{1,6}):([0-9a-f]{64}):(in|out|changed)")  # a story, its digest, and how it stood


@login_required
def stories(request: HttpRequest, classroom_id: int) -> HttpResponse:
    classroom = access_classroom(request.user, classroom_id, Right.READ)
    book, hands = storybook_of(classroom), hands_in(_sessions(request, classroom))
    latest_first = sorted(hands, key=lambda hand: (hand.session.day, hand.session.id), reverse=True)
    page = Paginator(latest_first, STORIES_A_PAGE).get_page(request.GET.get("page"))
    context = {
        "classroom": classroom,
        "freshness": classroom_freshness(classroom.pk),
        "book": book,
        "longest": LONGEST_TITLE,
        "page": page,
        "candidates": read_candidates(classroom, book, list(page)),
    }
    return render(request, "print/stories.html", context)


@login_required
@require_POST
def pick(request: HttpRequest, classroom_id: int) -> HttpResponse:
    classroom = access_classroom(request.user, classroom_id, Right.TEACH)
    title = " ".join(request.POST.get("title", "").replace("\0", "").split())
    fits = len(title) <= LONGEST_TITLE
    save_choices(classroom, title if fits else None, _changed_picks(request.POST))
    picker, page = reverse("storybook_stories", args=[classroom.pk]), request.POST.get("page", "")
    if not fits:
        messages.error(request, f"Your picks are saved, but “{title[:200]}” is over {LONGEST_TITLE} characters.")
        return redirect(picker)
    return redirect(f"{picker}?page={page}") if page.isdecimal() else redirect("storybook", classroom.pk)


@login_required
def storybook(request: HttpRequest, classroom_id: int) -> HttpResponse:
    classroom = access_classroom(request.user, classroom_id, Right.READ)
    freshness, book = classroom_freshness(classroom.pk), storybook_of(classroom)
    hands = wanted(book, hands_in(_sessions(request, classroom)))
    volume = Paginator(hands, STORIES_A_VOLUME).get_page(request.GET.get("volume"))
    candidates = read_candidates(classroom, book, list(volume))
    pages = [candidate for candidate in candidates if candidate.is_picked]
    context = {
        "classroom": classroom,
        "freshness": freshness,
        "book": book,
        "volume": volume,
        "pages": pages,
        "held_back": len(candidates) - len(pages),
        "authors": sorted({author for page in pages for author in page.story.children}, key=str.casefold),
    }
    return render(request, "print/storybook.html", context)


def _sessions(request: HttpRequest, classroom: Classroom) -> list[DatedSession]:
    return story_sessions(classroom, period_of(request))


def _changed_picks(data: QueryDict) -> dict[str, str]:
    """A box that was left alone goes on following its story's OK."""
    ticked = set(data.getlist("story"))
    shown = (match.groups() for value in data.getlist("shown") if (match := _SHOWN.fullmatch(value)))
    changed = ((key, digest) for key, digest, was in shown if was != ("in" if key in ticked else "out"))
    return {key: digest if key in ticked else "" for key, digest in changed}
