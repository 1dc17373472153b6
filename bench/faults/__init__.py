"""`make faults`: robots play while their servers and their network are made to fail. See docs/faults.md."""
