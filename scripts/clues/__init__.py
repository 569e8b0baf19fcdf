"""Builds `solvers/clues/data`. See `__main__.py`."""
