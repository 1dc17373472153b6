"""After the name: a student learns a picture secret, taps the one they have, or asks the teacher."""

from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from classrooms.hosting import claims
from classrooms.models import Claim, ClassSession, Student
from classrooms.signin import picture_secrets, pictures
from classrooms.signin.picture_secrets import Guess
from classrooms.web.student import entering
from classrooms.web.student.browsers import browser_id
from classrooms.web.student.forms import SecretForm


@dataclass(frozen=True)
class SecretStep:
    """Answers the form whose button is `step`: none for the name itself, or "pick", "practice", "guess" or "ask"."""

    request: HttpRequest
    session: ClassSession
    student: Student

    def answer(self) -> HttpResponse:
        if claims.is_removed(self.session, self.student):
            return entering.removed_page(self.request, self.session, self.student)
        if self._step == "ask":
            return self._enter(Claim.Reason.STUCK)
        elsewhere = claims.is_in_elsewhere(self.session, self.student, self._browser)
        if not picture_secrets.secret_of(self.student):
            return self._enter(Claim.Reason.STUCK) if elsewhere else self._teach()
        # A known browser may be in a classmate's hands today, so it takes no seat from another.
        if picture_secrets.is_known(self.student, self._browser) and not elsewhere:
            return (
                self._teach_own() if picture_secrets.is_still_to_learn(self.student, self._browser) else self._enter()
            )
        return self._check()

    @property
    def _step(self) -> str:
        return self.request.POST.get("step", "")

    @property
    def _browser(self) -> str:
        return browser_id(self.request)

    def _teach(self) -> HttpResponse:
        """Nothing is stored until the student has tapped the secret back from memory."""
        if page := self._learning_page(picture_secrets.offer(self.session, self.student, self._browser)):
            return page
        return self._enter() if picture_secrets.give(self.session, self.student, self._browser) else self._check()

    def _teach_own(self) -> HttpResponse:
        if page := self._learning_page(picture_secrets.secret_of(self.student)):
            return page
        picture_secrets.mark_learned(self.student)
        return self._enter()

    def _learning_page(self, secret: str) -> HttpResponse | None:
        """None once the secret has been tapped back."""
        if self._step == "pick":
            return self._pick_page(practice=True)
        if SecretForm(self.request.POST).secret() != secret:
            return self._page("secret_new", secret=pictures.shown(secret), again=self._step == "practice")
        return None

    def _check(self) -> HttpResponse:
        guess = SecretForm(self.request.POST).secret()
        if not guess:
            if not picture_secrets.has_tries(self.student, self._browser):
                return self._enter(Claim.Reason.NO_TRIES)
            return self._pick_page(problem=_("Tap one picture in each row.") if self._step == "guess" else "")
        match picture_secrets.check(self.student, self._browser, guess):
            case Guess.RIGHT:
                return self._enter()
            case Guess.WRONG:
                return self._pick_page(problem=_("Not quite. Try again, or ask your teacher."))
            case Guess.NO_TRIES:
                return self._enter(Claim.Reason.NO_TRIES)

    def _enter(self, reason: str = "") -> HttpResponse:
        return entering.enter(self.request, self.session, self.student, reason)

    def _pick_page(self, practice: bool = False, problem: str = "") -> HttpResponse:
        rows = [(field, [pictures.picture(key) for key in pictures.ROWS[field.name]]) for field in SecretForm()]
        return self._page("secret_pick", rows=rows, practice=practice, problem=problem)

    def _page(self, template: str, **context: Any) -> HttpResponse:
        context |= {"session": self.session, "student": self.student, "name": entering.name_of(self.student)}
        return render(self.request, f"student/{template}.html", context)
