"""What the operating system and the CUDA driver offer: cores, memory, locks and signals."""
