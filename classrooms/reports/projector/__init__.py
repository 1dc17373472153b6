"""What the whole class may see."""
