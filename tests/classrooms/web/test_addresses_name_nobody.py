"""Addresses and titles end up in a browser's history and a web filter's log, so none may hold a name or a word."""

import re
from html import unescape
from urllib.parse import unquote_plus, urljoin, urlsplit

from django.urls import Resolver404, resolve

from classrooms.models import CelebrityAnswer, StoryWord
from tests.support.report_pages import worked_school

NAMES = ("Zephyrine", "Quillon", "Ysolde")
ADDRESS = re.compile(r'(?:href|src|action|formaction|hx-get|hx-post|data-[\w-]*url)="([^"]*)"')
FORM_IN_THE_ADDRESS = re.compile(r'<form(?![^>]*(?:method="(?:post|dialog)"|hx-post))[^>]*>.*?</form>', re.DOTALL)
TYPED_FIELD = re.compile(r'<textarea|<input(?![^>]*type="(?:hidden|radio|checkbox|date|number)")[^>]*\bname=')


def kind_of(address):
    """Pages that differ only in their numbers are visited once."""
    return re.sub(r"\d+", "", address.partition("#")[0])


def test_no_link_redirect_title_or_file_name_holds_a_childs_name_or_word(db, client):
    school = worked_school(client)
    school.teacher.set_password("made up")
    school.teacher.save()
    client.force_login(school.teacher)
    for student, name in zip(school.students, NAMES, strict=True):
        student.first_name, student.last_name = name, "Vandersnoot"
        student.save()
    words = {
        *StoryWord.objects.values_list("final", flat=True),
        *CelebrityAnswer.objects.values_list("typed", flat=True),
    }
    words = {word for word in words if len(word) > 3}  # any title may have "the"
    assert len(words) > 5
    planted = re.compile("|".join(rf"\b{re.escape(each)}\b" for each in {*NAMES, "Vandersnoot", *words}), re.I)

    searches = [client.post(school.url("log"), {"text": text})["Location"] for text in (NAMES[0], max(words))]
    waiting, visited, shown = ["/classrooms/", *searches], set(), set()
    while waiting:
        address = waiting.pop()
        assert not planted.search(unquote_plus(address).replace("_", " ")), address
        if kind_of(address) in visited or urlsplit(address).netloc:
            continue
        visited.add(kind_of(address))
        try:
            resolve(urlsplit(address).path)
        except Resolver404:  # a static file
            continue
        response = client.get(address.partition("#")[0])
        page = response.text if response["Content-Type"].startswith("text/html") else ""
        labels = [response.get("Content-Disposition", ""), *re.findall(r"<head>.*?<title>(.*?)</title>", page, re.S)]
        assert not planted.search(" ".join(labels)), address
        assert not any(map(TYPED_FIELD.search, FORM_IN_THE_ADDRESS.findall(page))), address
        shown.update(planted.findall(page))
        waiting += [urljoin(address, unescape(link)) for link in (*ADDRESS.findall(page), response.get("Location", ""))]
    assert len(visited) > 50
    assert shown > set(NAMES)
