from django.urls import include, path

AREAS = [
    "student",
    "teacher",
    "reports",
    "projector",
    "colleagues",
    "administration",
    "erasure",
    "privacy",
    "google",
    "demo",
    "sockets",
]

urlpatterns = [path("", include(f"classrooms.web.{area}.urls")) for area in AREAS]
