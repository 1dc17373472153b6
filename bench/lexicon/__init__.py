"""Scripts that fit and measure the lexicon."""
