"""Exporting and erasing someone's data."""
