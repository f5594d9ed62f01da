"""Kernels that look into machines, change them and copy them between steps."""
