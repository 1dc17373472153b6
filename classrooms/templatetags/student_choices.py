import json

from django import template
from django.http import HttpRequest

from classrooms.signin.students import admitted_student

register = template.Library()


@register.simple_tag
def saved_preferences(request: HttpRequest) -> str:
    """As JSON, or empty until the student has been let in."""
    student = admitted_student(request.COOKIES)
    return json.dumps(student.preferences) if student else ""
