"""Crosswords to play: dealt from the dictionary, or from someone's file."""
