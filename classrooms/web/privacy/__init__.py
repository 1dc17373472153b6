"""The audit trail, retention, and what is stored."""
