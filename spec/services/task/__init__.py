"""Kernels that run a task: actions, rewards, endings, resets and observations."""
