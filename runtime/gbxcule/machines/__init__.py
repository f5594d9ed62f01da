"""What a `Batch` is made of: its memory on a device, and the launches that act on that."""
