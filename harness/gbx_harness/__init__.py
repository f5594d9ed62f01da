"""The harness: proves each target equal to PyBoy, and measures it."""
