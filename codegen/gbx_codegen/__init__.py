"""The compiler: one spec of the Game Boy in, kernels for three targets out."""
