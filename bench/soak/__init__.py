"""An hour of lessons, after which the server must hold no more than it did early on."""
