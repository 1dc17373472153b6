"""The card games. This package knows seats, never a student."""
