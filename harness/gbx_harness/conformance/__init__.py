"""Runs other people's test suites: SingleStepTests, Blargg, Mooneye and dmg-acid2."""
