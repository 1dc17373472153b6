from django.urls import path

from classrooms.web.colleagues import coaching, sharing, substitute

urlpatterns = [
    path("classrooms/<int:classroom_id>/colleagues/", sharing.overview, name="colleagues"),
    path("classrooms/<int:classroom_id>/colleagues/invite/", sharing.invite, name="invite_colleague"),
    path("classrooms/<int:classroom_id>/colleagues/leave/", sharing.leave, name="leave_classroom"),
    path("classrooms/<int:classroom_id>/colleagues/<int:pk>/remove/", sharing.remove, name="remove_colleague"),
    path(
        "classrooms/<int:classroom_id>/invitations/<int:pk>/cancel/",
        sharing.cancel_invitation,
        name="cancel_invitation",
    ),
    path("classrooms/<int:classroom_id>/passes/new/", sharing.issue_pass, name="issue_pass"),
    path("classrooms/<int:classroom_id>/passes/<int:pk>/cancel/", sharing.cancel_pass, name="cancel_pass"),
    path("classrooms/<int:classroom_id>/today/", substitute.lesson, name="substitute_lesson"),
    path("coaching/", coaching.coaching, name="coaching"),
    path("sub/", substitute.sign_in, name="substitute"),
    path("sub/sign-out/", substitute.sign_out, name="substitute_sign_out"),
]
