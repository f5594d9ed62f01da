"""Runs compiled PTX on the host in warps of 32 lanes. It counts, and does not time."""
