"""Trains the model in `bot/vision` on cells drawn from open fonts. See docs/photos.md."""
