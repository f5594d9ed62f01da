# Install with: uvx pre-commit install
repos:
  - repo: local
    hooks:
      - id: format
        name: ruff format
        entry: uv run ruff format --force-exclude
        language: system
        types: [python]
      - id: lint
        name: ruff check
        entry: uv run ruff check --force-exclude
        language: system
        types: [python]
      - id: generated
        name: generated/ matches spec/
        entry: uv run gbx-codegen build --check
        <<: &whole_tree {language: system, pass_filenames: false, always_run: true}
      - id: abi
        name: ABI and hashing tests
        entry: uv run pytest -q tests/runtime/test_abi.py
        <<: *whole_tree
      - id: roms
        name: our ROMs assemble
        entry: uv run gbx-harness roms
        <<: *whole_tree
      - id: verify
        name: two ROMs equal PyBoy
        entry: uv run gbx-harness verify --target cpu --only alu_loop --only demo
        <<: *whole_tree
