"""Pictures: one theme, sharp after JPEG compression, and readable 320 pixels wide."""
