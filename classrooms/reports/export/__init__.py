"""The measures and the log as spreadsheets."""
