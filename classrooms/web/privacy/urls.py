from django.urls import path

from classrooms.web.privacy import retention, statements, trail

urlpatterns = [
    path("privacy/", statements.stored_data, name="stored_data"),
    path("privacy/families/", statements.family_notice, name="family_notice"),
    path("retention/", retention.due, name="retention"),
    path("classrooms/<int:classroom_id>/keep/", retention.keep, name="keep_records"),
    path("classrooms/<int:classroom_id>/colleagues/audit/", trail.classroom_audit_trail, name="classroom_audit_trail"),
    path("administration/audit/", trail.audit_trail, name="audit_trail"),
    path("administration/retention/", retention.due_everywhere, name="retention_everywhere"),
]
