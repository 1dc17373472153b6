"""Signing in with the school's Google accounts."""
