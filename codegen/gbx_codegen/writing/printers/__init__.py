"""Turn the IR into text. Whatever has to be decided is decided before this."""
