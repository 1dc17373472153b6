"""What the administration's long lists share."""

from typing import Any

from django.core.paginator import Page, Paginator
from django.db.models import QuerySet
from django.http import HttpRequest

PER_PAGE = 25
LONGEST_SEARCH = 100


def search_in(request: HttpRequest) -> str:
    return request.GET.get("search", "")[:LONGEST_SEARCH].replace("\0", "").strip()


def page_of(request: HttpRequest, rows: QuerySet[Any]) -> Page[Any]:
    return Paginator(rows, PER_PAGE).get_page(request.GET.get("page"))
