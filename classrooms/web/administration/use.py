from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from classrooms.administration import usage
from classrooms.signin.access import access_administration
from classrooms.web.administration.lists import page_of, search_in


@login_required
def by_classroom(request: HttpRequest) -> HttpResponse:
    access_administration(request.user)
    search = search_in(request)
    page = page_of(request, usage.listed(search))
    return render(request, "administration/use.html", {"page": page, "uses": usage.use_of(page), "search": search})
