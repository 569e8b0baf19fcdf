"""Ways to play any game: step(address, state, event, now) -> (state, effects)."""
