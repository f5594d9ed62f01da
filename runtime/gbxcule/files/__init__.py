"""The files that a batch reads and writes: ROMs, snapshots, battery saves and PyBoy states."""
