from django.urls import path

from classrooms.web.reports import (
    classroom,
    corrections,
    export,
    freshness,
    log,
    notes,
    period,
    printing,
    session,
    storybook,
    student,
)
from classrooms.web.reports.correction_dialog import correction_dialog
from classrooms.web.reports.left_out import leave_out

urlpatterns = [
    path("classrooms/<int:classroom_id>/progress/", classroom.classroom, name="progress"),
    path("classrooms/<int:classroom_id>/progress/over-time/", classroom.sessions, name="class_sessions"),
    path("classrooms/<int:classroom_id>/progress/names/", classroom.hide_names, name="hide_names"),
    path("classrooms/<int:classroom_id>/progress/words/", classroom.words, name="class_words"),
    path("classrooms/<int:classroom_id>/progress/patterns/<slug:pattern>/", classroom.pattern, name="class_pattern"),
    path("classrooms/<int:classroom_id>/progress/dates/", period.choose, name="report_period"),
    path("classrooms/<int:classroom_id>/progress/freshness.json", freshness.freshness, name="report_freshness"),
    path("classrooms/<int:classroom_id>/progress/log/", log.page, name="log"),
    path("classrooms/<int:classroom_id>/progress/export/", export.page, name="export"),
    path(
        "classrooms/<int:classroom_id>/progress/export/<slug:subject>.<slug:extension>", export.file, name="export_file"
    ),
    path("students/<int:student_id>/progress/", student.progress, name="student_progress"),
    path("students/<int:student_id>/progress/vocabulary/", student.vocabulary, name="student_vocabulary"),
    path("students/<int:student_id>/progress/<slug:key>/", student.evidence, name="student_evidence"),
    path("students/<int:student_id>/notes/", notes.notes, name="student_notes"),
    path("students/<int:student_id>/notes/<int:pk>/", notes.edit_note, name="edit_note"),
    path("students/<int:student_id>/notes/<int:pk>/delete/", notes.delete_note, name="delete_note"),
    path("classrooms/<int:classroom_id>/progress/print/", printing.desk, name="printing"),
    path("classrooms/<int:classroom_id>/progress/print/comments/", printing.save_comments, name="family_comments"),
    path("classrooms/<int:classroom_id>/progress/print/family/", printing.family, name="family_pages"),
    path("classrooms/<int:classroom_id>/progress/print/practice/", printing.practice, name="practice_lists"),
    path("classrooms/<int:classroom_id>/progress/print/stories/", storybook.stories, name="storybook_stories"),
    path("classrooms/<int:classroom_id>/progress/print/stories/pick/", storybook.pick, name="pick_stories"),
    path("classrooms/<int:classroom_id>/progress/print/storybook/", storybook.storybook, name="storybook"),
    path("students/<int:student_id>/progress/print/family/", printing.family, name="family_page"),
    path("students/<int:student_id>/progress/print/practice/", printing.practice, name="practice_list"),
    path("sessions/<int:session_id>/report/", session.report, name="session_report"),
    path("sessions/<int:session_id>/report/<slug:action>/", corrections.correct_record, name="correct_record"),
    path("sessions/<int:session_id>/recall/", session.recall, name="session_recall"),
    path("classrooms/<int:classroom_id>/corrections/", correction_dialog, name="correction_dialog"),
    path("students/<int:student_id>/left-out/", leave_out, name="leave_out"),
    path("sessions/<int:session_id>/records.json", session.records, name="session_records"),
]
