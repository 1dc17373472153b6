from django import template
from django.conf import settings

from classrooms.models import Teacher
from classrooms.roster.school_emails import school_email
from classrooms.signin import google_links

register = template.Library()


@register.simple_tag
def google_is_on() -> bool:
    return bool(settings.GOOGLE_DOMAINS)


@register.filter
def has_google_link(teacher: Teacher) -> bool:
    return google_links.is_linked(teacher)


@register.filter
def has_school_email(teacher: Teacher) -> bool:
    return bool(school_email(teacher.email))
