"""One machine, as `gbxcule.pyboy` drives it."""
