"""Thin views, forms and consumers, by page."""
