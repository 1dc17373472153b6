from django.urls import path

from classrooms.web.reports import session

urlpatterns = [
    path("sessions/<int:session_id>/records.json", session.records, name="session_records"),
]
