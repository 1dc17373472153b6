"""The pages on which a teacher prepares and runs a lesson."""
