"""What the adapters for trainers are made of."""
