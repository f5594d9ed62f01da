"""Stage 4: assembles the opcodes into interpreters."""
