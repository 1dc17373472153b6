"""Story: build a story from letter cards, then recall it."""
