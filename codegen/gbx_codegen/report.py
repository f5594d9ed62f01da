"""Compiles a build's GPU kernels with no GPU, and tabulates what they use."""

ARCHITECTURES = ("sm_80", "sm_90", "sm_121")
TARGETS = ("cupy", "warp")
