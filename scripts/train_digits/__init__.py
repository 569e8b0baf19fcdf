"""Trains the model in `bot/vision` on fonts and handwriting. See docs/architecture/photos.md."""
