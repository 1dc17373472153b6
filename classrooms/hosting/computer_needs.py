"""When a table needs more computer players, or fewer."""

from collections.abc import Mapping

from classrooms.hosting.plan import Plan, TablePlan
from classrooms.models import ClassSession
from games.live.table import LiveTable
from games.rules.state import TableState
from games.rules.terms import MOST_SEATS

Computers = ClassSession.Computers


class ComputerNeeds:
    def __init__(self, patience: int) -> None:
        self._patience = patience  # how long a student is alone first, in case a partner is on the way
        self._alone_since: dict[int, int] = {}  # by table

    def changes(self, plan: Plan, tables: Mapping[int, LiveTable], now: int) -> dict[int, int]:
        """The right number, for each table that has another."""
        counts = {}
        for table_id in plan.tables.keys() & tables.keys():
            table, state = plan.tables[table_id], tables[table_id].state
            is_alone = self._has_waited(table_id, len(state.children) == 1, now)
            if (wanted := _wanted(plan.session, table, state, is_alone)) != len(table.playing_computers):
                counts[table_id] = wanted
        return counts

    def _has_waited(self, table_id: int, is_alone: bool, now: int) -> bool:
        if not is_alone:
            self._alone_since.pop(table_id, None)
        return is_alone and now - self._alone_since.setdefault(table_id, now) >= self._patience


def _wanted(session: ClassSession, table: TablePlan, state: TableState, is_alone: bool) -> int:
    """One that is no longer needed finishes its hand or round, unless a student needs the very seat."""
    students, seated = len(table.seated), len(table.playing_computers)
    if table.chosen_computers is not None:
        wanted = table.chosen_computers
    else:
        wanted = session.table_size - students if session.computers == Computers.FILL else 0
    if is_alone and session.computers != Computers.NEVER:
        wanted = max(wanted, 1)
    if state.dealing or len(state.children) < 2:
        wanted = max(wanted, seated)
    return max(0, min(wanted, MOST_SEATS - students)) if students else 0
