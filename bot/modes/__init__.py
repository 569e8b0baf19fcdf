"""Pure rules of conversation and play: step(state, event, now) -> (state, effects)."""
