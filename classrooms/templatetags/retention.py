from django import template

from classrooms.privacy.notices import Notice, notices_to, notices_to_administrators
from classrooms.signin.access import Asker

register = template.Library()


@register.inclusion_tag("privacy/parts/banner.html")
def erasure_banner(user: Asker) -> dict[str, list[Notice]]:
    """It names no child, because the page may be on the classroom's screen."""
    notices = notices_to(user.pk)
    return {
        "notices": notices,
        "unread": notices_to_administrators() if getattr(user, "is_administrator", False) else [],
        "classrooms": [notice for notice in notices if not notice.period.student],
        "students": [notice for notice in notices if notice.period.student],
    }
