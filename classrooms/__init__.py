"""Teachers, students and their lessons. This package knows people, and holds no game rule."""
