# `mkdocs serve` shows the manual as a site, and `mkdocs build --strict` checks it.
site_name: GBxCuLE
site_dir: runs/site
use_directory_urls: false
exclude_docs: |
  site_hooks.py
  __pycache__/
hooks: [docs/site_hooks.py]
validation: {omitted_files: warn, anchors: warn, unrecognized_links: warn}

theme: {name: readthedocs, highlightjs: false}

markdown_extensions:
  - pymdownx.superfences
  - toc:
      permalink: true
      slugify: !!python/object/apply:pymdownx.slugs.slugify {kwds: {case: lower}}

plugins:
  - search
  - mkdocstrings:
      handlers:
        python:
          paths: [runtime]
          options:
            preload_modules: [gbx_common]
            show_root_heading: true
            heading_level: 3
            show_source: false
            show_bases: false
            members_order: source
            inherited_members: true
            merge_init_into_class: true
            separate_signature: true
            filters: ["!^_", "!^(links|machines|stores_like)$"]

nav:
  - Home: index.md
  - Tutorial: tutorial.md
  - How-to:
      - Train: training.md
      - Play the built-in games: games.md
      - Record and replay: recordings.md
      - Make a task in the workbench: workbench.md
      - Come from PyBoy: from-pyboy.md
      - Write a kernel: kernels.md
      - Run on a GPU: gpu.md
      - Play in colour: colour.md
      - Extend the machine: recipes.md
      - Contribute: contributing.md
  - Reference:
      - Classes and functions: reference.md
      - Batch: api.md
      - Task files: tasks.md
      - Other files: files.md
      - The harness: harness.md
      - Platforms: platforms.md
      - Benchmarks: benchmarks.md
      - The spec: spec.md
      - The ABI: abi.md
      - ROMs and the assembler: roms.md
      - Changelog: changelog.md
  - Explanation:
      - Architecture: architecture.md
      - Accuracy: accuracy.md
      - Performance: performance.md
      - The suite's results: suite.md
      - The GPU simulator: simulator.md
      - The question: announcement.md
