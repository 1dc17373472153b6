from django.urls import path

from classrooms.web.projector import flags, screen, summary

urlpatterns = [
    path("sessions/<int:session_id>/projector/", screen.projector, name="projector"),
    path("sessions/<int:session_id>/projector.json", screen.frame, name="projector_frame"),
    path("sessions/<int:session_id>/stories/", summary.stories, name="session_stories"),
    path("sessions/<int:session_id>/summary/", summary.summary, name="session_summary"),
    path("sessions/<int:session_id>/summary/dismiss/", flags.dismiss, name="dismiss_flag"),
]
