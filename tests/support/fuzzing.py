"""Seeded searches for bad input."""

import os

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st


def fuzzing(examples):
    examples = int(os.environ.get("FUZZ_EXAMPLES", examples))
    return settings(derandomize=True, deadline=None, max_examples=examples, suppress_health_check=list(HealthCheck))


@st.composite
def damaged(draw, originals, scraps):
    content = bytearray(draw(originals))
    for _ in range(draw(st.integers(1, 6))):
        at, cut = draw(st.integers(0, len(content))), draw(st.sampled_from([0, 1, 2, 30]))
        content[at : at + cut] = draw(st.sampled_from(scraps) | st.binary(max_size=2))
    return bytes(content)
