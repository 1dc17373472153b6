"""A classroom of made-up students, with a term of history and a live session, for a teacher to look around in."""
