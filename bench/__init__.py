"""Speed and memory, as ratios beside peers. Run with `make bench SUITE=name`."""
