"""Measure backends side by side, and say what the figures mean. See docs/benchmarks.md."""
