"""Speed and memory, as ratios beside peers. Run with `make bench SUITE=name`."""

from pathlib import Path

ROOT = Path(__file__).parents[1]
