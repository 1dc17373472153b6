from datetime import UTC, datetime


def zone_at_midday():
    """For a classroom whose day must not end during a test, as a substitute's pass would."""
    return f"Etc/GMT{datetime.now(UTC).hour - 12:+d}"  # these names count westward
