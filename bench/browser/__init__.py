"""A student's first load and taps, on a slowed Chromium. docs/performance.md gives the method."""
