"""Other real-time game servers, playing a toy card game. See docs/performance.md."""
