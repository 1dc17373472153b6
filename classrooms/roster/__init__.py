"""Classrooms and their students."""
