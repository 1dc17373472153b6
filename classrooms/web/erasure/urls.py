from django.urls import path

from classrooms.web.erasure import views

urlpatterns = [
    path("students/<int:student_id>/export/", views.export_student, name="export_student"),
    path("students/<int:student_id>/erase/", views.erase_student, name="erase_student"),
    path("classrooms/<int:classroom_id>/erase/", views.erase_classroom, name="erase_classroom"),
    path("teachers/<int:teacher_id>/erase/", views.erase_teacher, name="erase_teacher"),
]
