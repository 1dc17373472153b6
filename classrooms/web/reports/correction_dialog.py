"""What the corrections dialog shows about one word, recall answer or name."""

from django.contrib.auth.decorators import login_required
from django.core.exceptions import ValidationError
from django.http import HttpRequest, JsonResponse
from django.urls import reverse
from django.views.decorators.cache import never_cache

from classrooms.models import Correction, RecallAttempt, StoryWord
from classrooms.models.corrections import note_of
from classrooms.reports.correctable import Correctable, likely_intended
from classrooms.signin.access import Right, access_classroom, may
from classrooms.web.reports.corrections import UNDO, chosen_record

Ruling = Correction.Ruling

CHOICES = {
    Ruling.INTENDED: ("The word that was meant", "It joins the words to practice and the spelling patterns."),
    Ruling.NAME: ("It is a name", "Names stay out of spelling and vocabulary."),
    Ruling.INVENTED: ("It is invented", "Invented words stay out of spelling and vocabulary."),
    Ruling.RECALLED: ("Count as recalled", "The student remembered the card."),
    Ruling.MISSED: ("Count as missed", "The student did not remember the card."),
    Ruling.CELEBRITY: ("Is a celebrity", "Its letters and its round count for the student."),
    Ruling.NOT_A_CELEBRITY: ("Is not a celebrity", "The round counts as one without a name."),
    Ruling.TAKEN_BACK: ("Take it back", "It leaves every page and figure, and the children’s screens."),
}
_RESULTS: dict[str, Ruling] = {RecallAttempt.Result.RIGHT: Ruling.RECALLED, RecallAttempt.Result.WRONG: Ruling.MISSED}


@login_required
@never_cache
def correction_dialog(request: HttpRequest, classroom_id: int) -> JsonResponse:
    classroom = access_classroom(request.user, classroom_id, Right.READ)
    try:
        item = chosen_record(request.GET.get("record", ""), session__classroom=classroom)
    except ValidationError as error:
        return JsonResponse({"error": error.message}, status=400)
    record, may_teach = item.record, may(request.user, classroom, Right.TEACH)
    made = Correction.objects.filter(table=record.table_id, seq=record.seq).order_by("pk")

    def address(action: str) -> str:
        return reverse("correct_record", args=[record.session_id, action]) if may_teach else ""

    choices = _open_rulings(item, {correction.ruling for correction in made}) if may_teach else []
    return JsonResponse(
        {
            "text": item.text,
            "author": record.seat.student.full_name if record.seat.student else "",
            "facts": item.facts,
            "made": [
                {"note": note_of(each.ruling, each.intended), "undo": address(UNDO + each.ruling)} for each in made
            ],
            "choices": [
                {"ruling": each, "label": CHOICES[each][0], "help": CHOICES[each][1], "url": address(each)}
                for each in choices
            ],
            "offers": likely_intended(record) if may_teach and isinstance(record, StoryWord) else [],
            "recorded": record.table.projected_seq,
        }
    )


def _open_rulings(item: Correctable, made: set[str]) -> list[Ruling]:
    """Those that would change something. An overruled answer goes back by undoing."""
    if isinstance(item.record, RecallAttempt):
        return [] if made else [ruling for ruling in item.rulings if ruling != _RESULTS[item.record.result]]
    return [ruling for ruling in item.rulings if ruling == Ruling.INTENDED or ruling not in made]
