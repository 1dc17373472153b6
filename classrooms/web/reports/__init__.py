"""The teacher's report pages."""
