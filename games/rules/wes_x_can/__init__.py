"""WES X CAN: bid on the letters in celebrities' names."""
