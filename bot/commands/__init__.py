"""Carrying out what a request means, where that takes the store: games, scores and settings."""
