"""Stage 2: turns functions and opcodes into the typed IR."""
