"""From a message or a button to what it means."""
