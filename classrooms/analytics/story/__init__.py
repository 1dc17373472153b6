"""The records of Story, and what they count toward."""
