"""One module for each subcommand, which exposes it as `command`."""
