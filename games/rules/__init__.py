"""The rules of the games, as pure functions: time, randomness and verdicts are passed in."""
