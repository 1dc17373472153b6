"""How often words are written, on the Zipf scale: 3 is once in a million words, 6 once in a thousand."""

import gzip
from collections.abc import Container

from msgspec import msgpack

from games.lexicon.datafiles import packaged


def zipf_of(words: Container[str]) -> dict[str, float]:
    """The frequency of each of these words that wordfreq has seen, commonest first."""
    # Read directly: wordfreq's own look-ups would keep all of its 320,000 entries in memory.
    _header, *bands = msgpack.decode(gzip.decompress(packaged("wordfreq", "data/large_en.msgpack.gz").read_bytes()))
    zipfs = ((900 - centibels) / 100 for centibels in range(len(bands)))
    return {word: zipf for zipf, band in zip(zipfs, bands, strict=True) for word in band if word in words}
