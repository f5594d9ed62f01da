"""Compiles the kernels that users write in their own Python files."""
