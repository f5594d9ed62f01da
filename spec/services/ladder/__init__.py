"""The kernels that only the benchmark ladder uses."""
