"""A sixth puzzle, to prove that one needs only its two folders and a line in the registry."""
