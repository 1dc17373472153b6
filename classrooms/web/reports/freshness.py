from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, JsonResponse

from classrooms.reports.freshness import classroom_freshness
from classrooms.signin.access import Right, access_classroom


@login_required
def freshness(request: HttpRequest, classroom_id: int) -> JsonResponse:
    """What a page that is behind asks until it is not."""
    classroom = access_classroom(request.user, classroom_id, Right.READ)
    return JsonResponse({"freshness": classroom_freshness(classroom.pk)})
