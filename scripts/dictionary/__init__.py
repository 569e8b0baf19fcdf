"""Builds the English files in `solvers/words/data`. See README.md there."""
