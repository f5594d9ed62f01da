"""Stage 5, for one ROM: turns the code that it runs most into regions of the IR."""
