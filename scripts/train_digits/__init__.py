"""Trains the model in `bot/vision` on cells drawn from fonts. See docs/architecture/photos.md."""
