"""The Telegram bot. Its public surface is the `puzzlebot` command, not these modules."""
