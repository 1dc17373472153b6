"""Tags that several pages share."""
