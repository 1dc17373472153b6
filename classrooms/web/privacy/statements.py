"""What this server stores, for privacy staff and for families. Anyone may read it, since it is about nobody."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from classrooms.privacy import periods, stored_fields
from classrooms.signin import known_browsers, students
from classrooms.web.google import students as google
from classrooms.web.student.card import WAITING_COOKIE


def stored_data(request: HttpRequest) -> HttpResponse:
    context = {"groups": stored_fields.groups(), "cookies": _cookies(), **_this_server()}
    return render(request, "privacy/stored_data.html", context)


def family_notice(request: HttpRequest) -> HttpResponse:
    every = dict(settings.LANGUAGES)
    chosen = [code for code in every if code == request.GET.get("language")]
    context = {"languages": every, "printed": chosen or list(every), "chosen": "".join(chosen), **_this_server()}
    return render(request, "privacy/family_notice.html", context)


def _this_server() -> dict[str, object]:
    return {
        "periods": periods.in_figures(),
        "sends_email": settings.SENDS_EMAIL,
        "uses_google": bool(settings.GOOGLE_DOMAINS),
    }


def _cookies() -> list[tuple[str, str, str]]:
    school_day = f"for {students.SCHOOL_DAY.seconds // 3600} hours"
    return [
        (students.COOKIE, "Keeps a student in their seat after a reload.", school_day),
        (WAITING_COOKIE, "Remembers a scanned sign-in card until the session opens.", school_day),
        (
            google.WAITING_COOKIE,
            "With Google sign-in, remembers a student’s number until the session opens.",
            f"for {google.LONGEST_WAIT.seconds // 60} minutes",
        ),
        (
            settings.LANGUAGE_COOKIE_NAME,
            "The language that a student chose before signing in.",
            f"for {settings.LANGUAGE_COOKIE_AGE // 60} minutes",
        ),
        (
            settings.SESSION_COOKIE_NAME,
            "Keeps a teacher or substitute signed in, and carries a sign-in that is under way.",
            f"for up to {periods.in_figures()['sign_in']} days",
        ),
        (
            settings.CSRF_COOKIE_NAME,
            "Stops other sites from sending forms here, and tells one browser from another.",
            f"for {settings.CSRF_COOKIE_AGE // 86_400} days",
        ),
        (
            known_browsers.COOKIE,
            "Marks a teacher’s own browser, so that others’ wrong passwords cannot lock them out.",
            f"for {known_browsers.LASTS.days} days",
        ),
        ("messages", "Carries a message such as “Saved” to the teacher’s next page.", "until it is shown"),
        ("toutilix_check", "Tests whether cookies work, on the connection check.", "for an instant"),
    ]
