from django.urls import include, path

from classrooms.administration.teachers import make_administrator, reinstate, suspend, unmake_administrator
from classrooms.web.administration import inviting, teachers, use

_of_a_teacher = [
    path("", teachers.one, name="administer_teacher"),
    path("reset-link/", teachers.reset_link, name="make_reset_link"),
    path("hand-over/", teachers.hand_over, name="hand_over_classrooms"),
    path("suspend/", teachers.change, {"act": suspend, "done": "is suspended"}, "suspend_teacher"),
    path("reinstate/", teachers.change, {"act": reinstate, "done": "can sign in again"}, "reinstate_teacher"),
    path("promote/", teachers.change, {"act": make_administrator, "done": "is an administrator"}, "make_administrator"),
    path(
        "demote/",
        teachers.change,
        {"act": unmake_administrator, "done": "is no longer an administrator"},
        "unmake_administrator",
    ),
]

urlpatterns = [
    path("administration/", teachers.everyone, name="administration"),
    path("administration/teachers/<int:teacher_id>/", include(_of_a_teacher)),
    path("administration/invitations/", inviting.invite, name="teacher_invitations"),
    path("administration/invitations/<int:pk>/cancel/", inviting.cancel, name="cancel_teacher_invitation"),
    path("administration/use/", use.by_classroom, name="use_by_classroom"),
]
