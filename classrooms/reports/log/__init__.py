"""Everything that a class has typed, to search through."""
