"""Logs that cannot quote a child. They hold what is written in programs, numbers and types, and no other text."""
