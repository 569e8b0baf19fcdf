"""Countdown letters, conundrums and anagrams."""

from solvers.letters.generator import LEVELS, Conundrum, conundrum, generate
from solvers.letters.notation import parse
from solvers.letters.phrases import Anagrams, anagrams
from solvers.letters.rules import Rack
from solvers.letters.solver import check, solve
from solvers.words import prepare

__all__ = [
    "LEVELS",
    "Anagrams",
    "Conundrum",
    "Rack",
    "anagrams",
    "check",
    "conundrum",
    "generate",
    "parse",
    "prepare",
    "solve",
]
