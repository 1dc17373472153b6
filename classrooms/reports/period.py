"""The range of days that the reports cover. A session belongs to the local day on which it was opened."""

from dataclasses import dataclass
from datetime import date, timedelta

SCHOOL_YEAR_STARTS_IN = 8


def long_day(day: date) -> str:
    return f"{day:%b} {day.day}, {day.year}"


@dataclass(frozen=True, slots=True)
class Period:
    """Both days are included, and either may be open."""

    first: date | None = None
    last: date | None = None

    def __contains__(self, day: date) -> bool:
        return (self.first or date.min) <= day <= (self.last or date.max)

    def starts_after(self, day: date) -> bool:
        return day < (self.first or date.min)

    @property
    def is_set(self) -> bool:
        return self != ALL_DATES

    @property
    def label(self) -> str:
        if self.first and self.last:
            return " to ".join(long_day(day) for day in sorted({self.first, self.last}))
        if self.first:
            return f"From {long_day(self.first)}"
        return f"Up to {long_day(self.last)}" if self.last else "All dates"


ALL_DATES = Period()


def presets(today: date) -> dict[str, Period]:
    """Those that reach today stay open, so that they take in the next session too."""
    monday, first_of_month = today - timedelta(today.weekday()), today.replace(day=1)
    end_of_last_month = first_of_month - timedelta(1)
    school_year = today.year - (today.month < SCHOOL_YEAR_STARTS_IN)
    return {
        "This week": Period(monday),
        "Last week": Period(monday - timedelta(7), monday - timedelta(1)),
        "This month": Period(first_of_month),
        "Last month": Period(end_of_last_month.replace(day=1), end_of_last_month),
        "Past 9 weeks": Period(today - timedelta(weeks=9, days=-1)),
        "This school year": Period(date(school_year, SCHOOL_YEAR_STARTS_IN, 1)),
    }
