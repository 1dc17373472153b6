"""What Celery runs, and how often."""

from toutilix_edu.settings.storage import REDIS_URL

CELERY_IMPORTS = [
    "classrooms.analytics.tasks",
    "classrooms.demo.tasks",
    "classrooms.hosting.tasks",
    "classrooms.privacy.tasks",
    "classrooms.signin.tasks",
    "toutilix_edu.backups.tasks",
    "toutilix_edu.embedded.broker",
]
CELERY_TASK_IGNORE_RESULT = True
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_BEAT_SCHEDULER = "celery.beat:Scheduler"  # every task is a frequent sweep, so nothing needs remembering
CELERY_BEAT_SCHEDULE = {
    "sweep": {"task": "classrooms.analytics.tasks.sweep", "schedule": 10, "options": {"expires": 10}},
    "close": {"task": "classrooms.hosting.tasks.close_forgotten_sessions", "schedule": 60, "options": {"expires": 60}},
    "forget": {"task": "classrooms.signin.tasks.forget_expired_sign_ins", "schedule": 60, "options": {"expires": 60}},
    "demo": {"task": "classrooms.demo.tasks.play_history", "schedule": 60, "options": {"expires": 60}},
    "retain": {"task": "classrooms.privacy.tasks.enforce_retention", "schedule": 300, "options": {"expires": 300}},
    "erase": {"task": "classrooms.privacy.tasks.finish_erasures", "schedule": 60, "options": {"expires": 60}},
    "expire": {"task": "toutilix_edu.backups.tasks.expire_backups", "schedule": 300, "options": {"expires": 300}},
}
if not REDIS_URL:
    CELERY_BEAT_SCHEDULE["prune"] = {"task": "toutilix_edu.embedded.broker.prune", "schedule": 60}
