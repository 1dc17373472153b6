from django.urls import path

from classrooms.web.demo import views

urlpatterns = [
    path("demo/", views.demo, name="demo"),
    path("sessions/<int:session_id>/guest/", views.join_demo, name="join_demo"),
]
