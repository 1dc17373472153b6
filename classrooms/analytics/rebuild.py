"""Records tables again from their first rows, in this process, so that Celery stays free for classes at play."""

from collections.abc import Iterator, Sequence

from classrooms.analytics.backlog import rewind
from classrooms.analytics.tasks import project_tables
from classrooms.models import SessionTable


def rebuild(table_ids: Sequence[int]) -> Iterator[bool]:
    """Yields whether each table was recorded. If it is stopped, the sweep finishes the two that it had rewound."""
    rewind(SessionTable.objects.filter(pk__in=table_ids[:1]))
    for place, table_id in enumerate(table_ids):
        # The next is rewound first, so that a classroom's pages say "behind" until its last table is done.
        rewind(SessionTable.objects.filter(pk__in=table_ids[place + 1 : place + 2]))
        yield project_tables([table_id])
