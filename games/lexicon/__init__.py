"""Words and names: known, suggested, how common, unsuitable. `judge` is the way in."""
