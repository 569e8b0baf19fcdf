"""What keeps the rules running: settings, the clock, the store and the workers."""
