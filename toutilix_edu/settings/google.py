"""Google sign-in, which is off unless the school sets it up."""
