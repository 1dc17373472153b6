"""One portable file holds a whole school, from either database."""
