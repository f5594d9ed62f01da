"""The same results as gameboy/ gives, sooner."""
