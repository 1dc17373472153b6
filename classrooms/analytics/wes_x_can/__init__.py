"""The records of WES X CAN, and what they count toward."""
