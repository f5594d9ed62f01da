"""What a batch asks of its machines. Each folder here compiles to a module of its own."""
