"""The pydantic models of the spec's YAML files."""
