"""Who may use each route. A new route needs one line in ROUTES or SOCKETS."""

from dataclasses import dataclass

from django.urls import URLPattern, get_resolver, reverse

from classrooms.reports.measures import MEASURES

# Each right is the set of those who have it, in a walk of one owner's classroom.
OWN = AUTHOR = {"owner"}  # who also wrote the note
TEACH = OWN | {"co-teacher"}
READ = TEACH | {"coach"}
RUN = TEACH | {"substitute"}
RECIPIENT = {"another teacher"}  # of an offer of students
ADMINISTRATOR = {"administrator"}
OWNER_OR_ADMINISTRATOR = OWN | ADMINISTRATOR
ACCOUNT = READ | RECIPIENT | ADMINISTRATOR
ITS_STUDENTS = {"student"}
STUDENT = ITS_STUDENTS | {"another class's student"}  # each gets their own page
CARD = {"card holder"}  # or a child whom Google has named
ANYONE = ACCOUNT | RUN | STUDENT | CARD | {"anonymous"}
NOBODY = set()


@dataclass
class Route:
    right: set[str]
    page: bool = False  # a GET shows the classroom's name in the teacher's frame


ROUTES = {
    "account_login": Route(ANYONE),
    "account_logout": Route(ANYONE),
    "account_signup": Route(ANYONE),
    "account_inactive": Route(ANYONE),
    "account_change_password": Route(ACCOUNT),
    "account_set_password": Route(ANYONE),
    "account_reset_password": Route(ANYONE),
    "account_reset_password_done": Route(ANYONE),
    "account_reset_password_from_key": Route(ANYONE),
    "account_name": Route(ACCOUNT),
    "welcome": Route(ANYONE),
    "connection_check": Route(ANYONE),
    "health": Route(ANYONE),
    "ready": Route(ANYONE),
    "invitation": Route(ANYONE),
    "substitute": Route(ANYONE),
    "substitute_sign_out": Route(ANYONE),
    # Students
    "join": Route(ANYONE),  # the names need the session's code
    "play": Route(STUDENT),
    "set_language": Route(ANYONE),
    "catalog": Route(ANYONE),
    "my_words": Route(STUDENT),
    "card": Route(ANYONE),
    "card_read": Route(CARD),
    "card_waiting": Route(CARD),
    "sign_in_cards": Route(TEACH, page=True),
    "picture_secret": Route(TEACH),
    "leave": Route(STUDENT),
    "choose": Route(STUDENT),
    # Classrooms and rosters
    "classrooms": Route(ACCOUNT, page=True),
    "demo": Route(ACCOUNT),
    "classroom_settings": Route(TEACH, page=True),
    "students": Route(TEACH, page=True),
    "import_students": Route(TEACH, page=True),
    "student": Route(TEACH, page=True),
    "remove_student": Route(TEACH),
    "merge_student": Route(TEACH, page=True),
    "move_student": Route(TEACH, page=True),
    "archive_student": Route(TEACH),
    "restore_student": Route(TEACH),
    "end_year": Route(OWN, page=True),
    "archive_classroom": Route(OWN),
    "restore_classroom": Route(OWN),
    "answer_offer": Route(RECIPIENT),
    "withdraw_offer": Route(OWN),
    # Colleagues
    "colleagues": Route(TEACH, page=True),
    "invite_colleague": Route(OWN, page=True),
    "cancel_invitation": Route(OWN),
    "remove_colleague": Route(OWN),
    "leave_classroom": Route(READ),
    "issue_pass": Route(TEACH, page=True),
    "cancel_pass": Route(TEACH),
    "coaching": Route(ACCOUNT),
    # Lessons
    "classroom": Route(TEACH, page=True),
    "start_lesson": Route(RUN),
    "seating": Route(TEACH, page=True),
    "substitute_lesson": Route(RUN, page=True),
    "console": Route(RUN, page=True),
    "resume_session": Route(TEACH),
    "acknowledge_flag": Route(TEACH),
    "join_demo": Route(TEACH),
    "projector": Route(RUN),
    "projector_frame": Route(RUN),
    "session_stories": Route(RUN),
    "session_summary": Route(RUN, page=True),
    "dismiss_flag": Route(TEACH),
    # Reports
    "progress": Route(READ, page=True),
    "class_sessions": Route(READ, page=True),
    "hide_names": Route(READ),
    "class_words": Route(READ, page=True),
    "class_pattern": Route(READ, page=True),
    "use_groups": Route(TEACH),
    "undo_groups": Route(TEACH),
    "report_period": Route(READ),
    "log": Route(READ, page=True),
    "export": Route(READ, page=True),
    "export_file": Route(READ),
    "student_progress": Route(READ, page=True),
    "student_vocabulary": Route(READ, page=True),
    "student_evidence": Route(READ, page=True),
    "student_notes": Route(TEACH, page=True),
    "edit_note": Route(AUTHOR),
    "delete_note": Route(AUTHOR),
    "printing": Route(READ, page=True),
    "family_comments": Route(TEACH),
    "family_pages": Route(READ, page=True),
    "family_page": Route(READ, page=True),
    "practice_lists": Route(READ, page=True),
    "practice_list": Route(READ, page=True),
    "storybook_stories": Route(READ, page=True),
    "pick_stories": Route(TEACH),
    "storybook": Route(READ, page=True),
    "session_report": Route(READ, page=True),
    "session_records": Route(READ),
    "report_freshness": Route(READ),
    "correct_record": Route(TEACH),
    "correction_dialog": Route(READ),
    "session_recall": Route(READ, page=True),
    "leave_out": Route(TEACH),
    # Administration
    "administration": Route(ADMINISTRATOR),
    "administer_teacher": Route(ADMINISTRATOR),
    "make_reset_link": Route(ADMINISTRATOR),
    "hand_over_classrooms": Route(ADMINISTRATOR),
    "suspend_teacher": Route(ADMINISTRATOR),
    "reinstate_teacher": Route(ADMINISTRATOR),
    "make_administrator": Route(ADMINISTRATOR),
    "unmake_administrator": Route(ADMINISTRATOR),
    "teacher_invitations": Route(ADMINISTRATOR),
    "cancel_teacher_invitation": Route(ADMINISTRATOR),
    "use_by_classroom": Route(ADMINISTRATOR),
    "audit_trail": Route(ADMINISTRATOR),
    "retention_everywhere": Route(ADMINISTRATOR),
    # Privacy
    "stored_data": Route(ANYONE),
    "family_notice": Route(ANYONE),
    "retention": Route(ACCOUNT),
    "keep_records": Route(OWNER_OR_ADMINISTRATOR),
    "classroom_audit_trail": Route(OWN),
    "export_student": Route(OWN, page=True),
    "erase_student": Route(OWN, page=True),
    "erase_classroom": Route(OWNER_OR_ADMINISTRATOR),
    "erase_teacher": Route(OWNER_OR_ADMINISTRATOR),  # of the account
    # Google
    "google_student": Route(ANYONE),
    "google_waiting": Route(CARD),
    "google_trouble": Route(ANYONE),
    "google_teacher": Route(ANYONE),
    "google_link": Route(ACCOUNT),
    "google_unlink": Route(ACCOUNT),
    "openid_connect_callback": Route(ANYONE),
}
# Each also answers POSTs, for browsers that cannot open a socket.
SOCKETS = {
    "sockets/play/<int:session_id>/": ITS_STUDENTS,
    "sockets/console/<int:session_id>/": RUN,
    "sockets/check/": ANYONE,
    "": NOBODY,  # any other address
}
# What a route's parameters are, unless a test names a row of its own.
PARAMETERS = {
    "key": next(iter(MEASURES)),
    "action": "undo",
    "token": "made-up",
    "uidb36": "1",
    "subject": "measures",
    "extension": "csv",
    "language": "es",
    "pattern": "doubling",
    "kind": "unlisted",
}


def _walk(patterns, parameters=()):
    for pattern in patterns:
        own = (*parameters, *pattern.pattern.regex.groupindex)
        yield from [(pattern.name, own)] if isinstance(pattern, URLPattern) else _walk(pattern.url_patterns, own)


PATTERNS = list(_walk(get_resolver().url_patterns))  # each route's name, and its parameters
PARAMETERS_OF = dict(PATTERNS)


def address_of(name, **values):
    return reverse(name, kwargs={parameter: (PARAMETERS | values)[parameter] for parameter in PARAMETERS_OF[name]})
