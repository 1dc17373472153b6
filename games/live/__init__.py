"""A running table: its event log, clocks, subscribers and wire protocol."""
