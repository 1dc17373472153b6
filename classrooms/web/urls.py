from django.urls import include, path

urlpatterns = [
    path("", include(f"classrooms.web.{area}.urls"))
    for area in ("student", "teacher", "reports", "projector", "colleagues", "demo", "sockets")
]
