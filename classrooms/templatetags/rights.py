from django import template

from classrooms.models import Classroom
from classrooms.signin.access import Asker, rights_in

register = template.Library()


@register.simple_tag
def rights(user: Asker, classroom: Classroom | None) -> dict[str, bool]:
    """After `{% rights user classroom as may %}`, a page can ask `{% if may.teach %}`."""
    return {right.name.lower(): True for right in rights_in(user, classroom)} if classroom else {}
