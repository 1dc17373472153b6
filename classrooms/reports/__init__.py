"""What the teacher reads: figures, charts and the words behind them."""
