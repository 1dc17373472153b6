"""Picture secrets and sign-in cards. They are sent only in answer to a click, since a teacher's screen is mirrored."""

from django import forms
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from classrooms.models import Classroom
from classrooms.signin import cards, picture_secrets, pictures
from classrooms.signin.access import access_classroom, access_student
from classrooms.web.teacher.addresses import student_addresses
from classrooms.web.teacher.fields import StudentField


class CardsForm(forms.Form):
    def __init__(self, request: HttpRequest, classroom: Classroom) -> None:
        super().__init__(request.POST if request.method == "POST" else None, initial=request.GET.dict())
        students = classroom.students.enrolled()
        self.fields["student"] = StudentField(students, required=False, label="Cards for", empty_label="Everyone")


@login_required
@never_cache
def sign_in_cards(request: HttpRequest, classroom_id: int) -> HttpResponse:
    classroom = access_classroom(request.user, classroom_id)
    form, students = CardsForm(request, classroom), list(classroom.students.enrolled())
    addresses = student_addresses(request)
    address = addresses[0] if addresses else request.build_absolute_uri("/").rstrip("/")
    context = {"classroom": classroom, "form": form, "students": students, "address": address, "local": not addresses}
    if form.is_valid():
        chosen = [one] if (one := form.cleaned_data["student"]) else students
        made, link = cards.make_cards(chosen), f"{address}{reverse('card')}#"
        context["cards"] = [
            (student, pictures.shown(made[student.pk].secret), link + cards.token_of(made[student.pk]))
            for student in chosen
        ]
    return render(request, "teacher/sign_in_cards.html", context)


@login_required
@require_POST
@never_cache
def picture_secret(request: HttpRequest, student_id: int) -> HttpResponse:
    """Shows the secret, after making a new one if `change` is "secret" or "card"."""
    student = access_student(request.user, student_id)
    if (change := request.POST.get("change")) in ("secret", "card"):
        picture_secrets.reset(student, new_card=change == "card")
    shown = pictures.shown(secret) if (secret := picture_secrets.secret_of(student)) else None
    return JsonResponse(
        {
            "name": student.full_name,
            "pictures": [picture._asdict() for picture in shown.pictures] if shown else [],
            "sentence": shown.sentence if shown else "",
            "card": f"{reverse('sign_in_cards', args=[student.classroom_id])}?student={student.pk}",
        }
    )
