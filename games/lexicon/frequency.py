"""How often words are written, on the Zipf scale: 3 is once in a million words, 6 once in a thousand."""

from collections.abc import Container

import wordfreq


def zipf_of(words: Container[str]) -> dict[str, float]:
    """The frequency of each of these words that wordfreq has seen."""
    # Read directly: wordfreq's own look-ups would keep all of its 320,000 entries in memory.
    bands = wordfreq.read_cBpack(wordfreq.available_languages("large")["en"])
    zipfs = (wordfreq.cB_to_zipf(-centibels) for centibels in range(len(bands)))
    return {word: zipf for zipf, band in zip(zipfs, bands, strict=True) for word in band if word in words}
