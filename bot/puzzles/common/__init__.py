"""What several puzzles use."""
