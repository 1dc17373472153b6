from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from classrooms.hosting.sessions import open_session
from classrooms.models import Classroom, ClassSession
from classrooms.roster.paste import add_students, read_names
from classrooms.signin.access import access_classroom, access_session, classrooms_of
from classrooms.web.teacher.forms import ClassroomForm, SessionForm


@login_required
def classrooms(request: HttpRequest) -> HttpResponse:
    form = ClassroomForm(request.POST or None, instance=Classroom(teacher_id=request.user.pk))
    if form.is_valid():
        classroom = form.save()
        add_students(classroom, read_names(form.cleaned_data["names"]))
        return redirect("classroom", classroom.pk)
    return render(request, "teacher/form.html", {"form": form, "classrooms": classrooms_of(request.user)})


@login_required
def classroom(request: HttpRequest, classroom_id: int) -> HttpResponse:
    classroom = access_classroom(request.user, classroom_id)
    form = SessionForm(request.POST or None, instance=ClassSession(classroom=classroom))
    if form.is_valid():
        return redirect("console", open_session(form.instance).pk)
    return render(request, "teacher/form.html", {"form": form, "classroom": classroom})


@login_required
def console(request: HttpRequest, session_id: int) -> HttpResponse:
    session = access_session(request.user, session_id)
    return render(request, "teacher/console.html", {"session": session, "classroom": session.classroom})
