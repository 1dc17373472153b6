"""Class sessions, seating and moderation."""
