"""How long data is kept."""

BACKUP_DAYS = 30
