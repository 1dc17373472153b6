from celery import shared_task

from classrooms.demo import history


@shared_task
def play_history() -> None:
    """One session a task, so that a real class's records never wait behind a whole term."""
    if session := history.unplayed().first():
        history.play_session(session)
        play_history.delay()
