"""Stage 3: works out what code reads, writes and may do, and adds what follows from that."""
