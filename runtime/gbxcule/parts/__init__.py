"""What a `Batch` is made of. None of it is public."""
