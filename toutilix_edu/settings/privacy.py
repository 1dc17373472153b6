"""How long data is kept; see docs/it/privacy.md."""

from toutilix_edu.variables import whole_number

# The default outlasts a year away and the summers on both sides of it. The least outlasts one summer.
RETENTION_MONTHS = whole_number("TOUTILIX_RETENTION_MONTHS", default=24, least=6, most=120)
BACKUP_DAYS = whole_number("TOUTILIX_BACKUP_DAYS", default=30, least=1, most=365)
