"""The projector, and the pages that choose what it shows."""
