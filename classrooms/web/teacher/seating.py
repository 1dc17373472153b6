"""The seating plan, and the pairs to keep apart."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render

from classrooms.hosting import seating_plan
from classrooms.hosting.sessions import saved_lesson
from classrooms.models import Classroom
from classrooms.roster.short_names import short_names
from classrooms.signin.access import access_classroom
from classrooms.web.teacher.lesson_forms import GroupsForm, PairForm
from games.rules.terms import FEWEST_SEATS, MOST_SEATS


@login_required
def seating(request: HttpRequest, classroom_id: int) -> HttpResponse:
    """One form, so that the tables on screen last through a change of pairs. Only "save" stores them."""
    classroom = access_classroom(request.user, classroom_id)
    action, form = request.POST.get("action"), GroupsForm(request.POST)
    if not form.is_valid():
        messages.error(request, "Those tables could not be read, so nothing was changed. Please try again.")
        return redirect("seating", classroom.pk)
    if action == "save":
        seating_plan.set_groups(classroom, form.cleaned_data["groups"])
        how = saved_lesson(classroom).get_seating_display().lower()
        messages.success(request, f"The plan is saved, and the lesson’s seating is now {how}.")
        return redirect("classroom", classroom.pk)

    pair_form = _change_pairs(classroom, request.POST)
    saved, last_time = seating_plan.planned_groups(classroom), seating_plan.last_groups(classroom)
    if request.method == "POST" and action not in ("shuffle", "last_time"):
        groups = form.cleaned_data["groups"]
    elif saved and not action:
        groups = saved
    else:
        groups = seating_plan.proposed_groups(classroom, like=last_time if action == "last_time" else ())
    names = short_names(classroom.students.enrolled())
    pairs = [(pair.pk, pair.first_id, pair.second_id) for pair in seating_plan.pairs_in(classroom)]
    context = {
        "classroom": classroom,
        "enough": len(names) >= FEWEST_SEATS,
        "has_played": bool(last_time),
        "pair_form": pair_form,
        "pairs": [(pk, names[first], names[second]) for pk, first, second in pairs],
        "show_pairs": action == "keep_apart" or "forget" in request.POST,
        "plan": {
            "students": list(names.items()),
            "groups": groups,
            "saved": saved,
            "pairs": [students for _, *students in pairs],
            "most": MOST_SEATS,
        },
    }
    return render(request, "teacher/seating.html", context)


def _change_pairs(classroom: Classroom, posted: QueryDict) -> PairForm:
    """The form to show next: empty, unless it has an error."""
    if posted.get("action") == "keep_apart":
        form = PairForm(classroom, posted)
        if not form.is_valid():
            return form
        seating_plan.keep_apart(**form.cleaned_data)
    elif "forget" in posted:
        for pair in seating_plan.pairs_in(classroom):
            if str(pair.pk) == posted["forget"]:
                seating_plan.forget_pair(classroom, pair)
    return PairForm(classroom)
