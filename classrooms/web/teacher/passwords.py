"""allauth's password pages, with what this site adds to them."""

from typing import Any

from allauth.account import views
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from classrooms.signin import passwords


class Account(views.PasswordChangeView):  # type: ignore[misc]
    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return {**super().get_context_data(**kwargs), "history": passwords.history(self.request.user)}


def forgot(request: HttpRequest) -> HttpResponse:
    if not settings.SENDS_EMAIL:
        return render(request, "account/ask_administrator.html")
    page: HttpResponse = views.password_reset(request)
    return page
