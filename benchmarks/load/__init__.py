"""The bot under load and under faults, over loopback against the local Bot API."""
