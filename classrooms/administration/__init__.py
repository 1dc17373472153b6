"""What an administrator does with teachers' accounts."""
