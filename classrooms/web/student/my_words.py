"""A child's private page. Only that child's own sign-in opens it."""

from datetime import timedelta

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from classrooms.models import Claim
from classrooms.reports.my_words import MyWords
from classrooms.signin.students import claim_in
from classrooms.web.student.language import follow, in_childs_language

STORIES_A_PAGE = 4
OPEN_AFTER_A_SESSION = timedelta(minutes=15)  # then the computer may well be another child's


@never_cache
@require_safe
@in_childs_language
def my_words(request: HttpRequest) -> HttpResponse:
    claim = claim_in(request.COOKIES)
    if claim is None or not _may_look(claim):
        return redirect("join")
    student = claim.student
    follow(request, student.classroom, student)
    mine = MyWords(student)
    page = Paginator(mine.hands, STORIES_A_PAGE).get_page(request.GET.get("page"))
    context = {
        "session": claim.session,
        "student": student,
        "collected": mine.collected(),
        "to_practice": mine.to_practice(),
        "page": page,
        "stories": mine.stories(list(page)),
        "seconds_open": round(OPEN_AFTER_A_SESSION.total_seconds()),
    }
    return render(request, "student/my_words.html", context)


def _may_look(claim: Claim) -> bool:
    closed_at = claim.session.closed_at
    is_recent = closed_at is None or timezone.now() < closed_at + OPEN_AFTER_A_SESSION
    return claim.status == Claim.Status.ADMITTED and claim.student.archived_at is None and is_recent
