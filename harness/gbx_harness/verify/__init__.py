"""Runs targets in lockstep with PyBoy, and explains the first difference."""
