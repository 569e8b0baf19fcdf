"""Warm processes that search and draw, so that the event loop never does."""
