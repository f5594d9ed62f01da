"""Stage 1: finds the files of a spec, and checks and expands its YAML."""
