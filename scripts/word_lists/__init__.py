"""Building the word list of each language but English. See docs/playing/words.md."""
