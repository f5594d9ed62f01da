"""The last stage: prints the IR for each target, inside that target's shell."""
