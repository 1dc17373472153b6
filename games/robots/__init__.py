"""Computer players: snapshot -> move. They see only what a student sees. `registry` is the way in."""
