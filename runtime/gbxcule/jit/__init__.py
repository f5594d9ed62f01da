"""Profiles a batch as it runs, has its hot code compiled, and switches to that."""
