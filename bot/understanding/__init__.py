"""From a message or a button to what it means, and which open puzzle it is about."""
