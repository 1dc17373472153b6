"""The level at which a child is offered ideas. It is shown to nobody and enters no figure."""

from classrooms.analytics.story.evidence import FORCING_CARDS
from classrooms.models import StoryWord, Student
from classrooms.models.corrections import is_left_out
from games.lexicon.ideas import level_of_writer

WORDS_LATELY = 80


def idea_age(student: Student) -> int:
    """From the child's own latest words. X, Q and Z force rare ones, so they say nothing."""
    played = StoryWord.objects.filter(seat__student=student, status=StoryWord.Status.PLAYED).exclude(is_left_out())
    own = played.filter(kind=StoryWord.Kind.CONTENT, prompted="").exclude(card__in=tuple(FORCING_CARDS))
    return level_of_writer(own.order_by("-table_id", "-seq").values_list("lemma", flat=True)[:WORDS_LATELY])
