"""Reads a class list: a paste or a file becomes sheets, each sheet a table, and a table entries."""
