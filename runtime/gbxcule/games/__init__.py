"""The built-in tasks, and the user's copies of their ROMs. docs/games.md shows the games."""
