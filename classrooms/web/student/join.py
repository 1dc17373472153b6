"""A student's way in: the code, then their name, then their picture secret."""

from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import activate
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_POST

from classrooms.hosting import claims
from classrooms.models import Claim, ClassSession
from classrooms.roster.short_names import short_names
from classrooms.signin import picture_secrets, students
from classrooms.web.student import guesses, language
from classrooms.web.student.entering import held_claim
from classrooms.web.student.forms import CodeForm, NameForm
from classrooms.web.student.secret import SecretStep


@never_cache
@gzip_page  # the one page that repeats what was typed holds no secret but the CSRF token, which Django masks
@language.in_childs_language
def join(request: HttpRequest) -> HttpResponse:
    held = held_claim(request)
    if request.method != "POST" and "code" not in request.GET:
        return redirect("play") if held else _code_page(request)
    code = CodeForm(request.POST or request.GET)
    session = code.cleaned_data["code"] if code.is_valid() else None
    if guesses.used_up(request, session):
        return _code_page(request, _("Too many tries. Wait a little, then try again."), HTTPStatus.TOO_MANY_REQUESTS)
    if session is None:
        guesses.count_wrong(request)
        return _code_page(request, str(code.errors["code"][0]))
    if held and held.session == session:
        return redirect("play")
    language.follow(request, session.classroom)
    if "student" not in request.POST:
        return _names_page(request, session)
    name = NameForm(request.POST, session)
    if not name.is_valid():
        return _names_page(request, session, _("That name isn’t on the list. Tap your name again."))
    return SecretStep(request, session, name.cleaned_data["student"]).answer()


@never_cache
@gzip_page  # it shows nothing that a request brought, so its length gives nothing away
@language.in_childs_language
def play(request: HttpRequest) -> HttpResponse:
    claim = students.claim_in(request.COOKIES)
    if claim is None:
        return redirect("join")
    language.follow(request, claim.session.classroom, claim.student)
    return render(request, "student/play.html", {"session": claim.session})


@never_cache
@require_POST
@language.in_childs_language
def leave(request: HttpRequest) -> HttpResponse:
    """Signs out. "Not you?" also forgets the student. The next child at this browser need not type the code again."""
    claim = students.claim_in(request.COOKIES)
    if claim:
        claims.leave(claim)
        activate(claim.session.classroom.language)
        if "done" not in request.POST:
            picture_secrets.take_back(claim)
    response = _names_page(request, claim.session) if claim and claim.session.is_open else redirect("join")
    students.forget(response)
    language.forget_choice(response)
    return response


def _code_page(request: HttpRequest, problem: str = "", status: int = HTTPStatus.OK) -> HttpResponse:
    typed = "".join(filter(str.isalnum, (request.POST or request.GET).get("code", "")[:12]))
    return render(request, "student/code.html", {"problem": problem, "typed": typed}, status=status)


def _names_page(request: HttpRequest, session: ClassSession, problem: str = "") -> HttpResponse:
    context = {
        "session": session,
        "names": short_names(session.classroom.students.enrolled()),
        "taken": set(session.claims.filter(status=Claim.Status.ADMITTED).values_list("student", flat=True)),
        "problem": problem,
    }
    return render(request, "student/names.html", context)
