"""Turns generated source into code that can be loaded, once for all processes."""
