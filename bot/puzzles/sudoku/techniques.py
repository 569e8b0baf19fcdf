"""A technique that was asked for by name: its idea, and a pictured example."""

import re

from bot.core.messages import Message
from bot.core.tasks import Work
from bot.core.text import capitalised, markup, paragraphs, say, sentences
from bot.puzzles.sudoku import step_picture
from solvers.sudoku.tutor.examples import example_of
from solvers.sudoku.tutor.ideas import IDEAS
from solvers.sudoku.tutor.techniques import TECHNIQUES

TECHNIQUE_NAMES: tuple[str, ...] = tuple(str(technique.name) for technique in TECHNIQUES)
TITLES = {technique.name: capitalised(technique.name) for technique in TECHNIQUES}

_ALSO_CALLED = {
    "pointing": ("pointing pair", "pointing triple", "locked candidates"),
    "claiming": ("box line reduction",),
    "two-string kite": ("kite",),
    "XY-wing": ("Y-wing",),
    "finned X-wing": ("sashimi X-wing", "sashimi"),
    "finned swordfish": ("sashimi swordfish", "finned fish"),
    "finned jellyfish": ("sashimi jellyfish",),
    "hidden rectangle": ("hidden unique rectangle",),
    "grouped chain": ("grouped AIC", "grouped nice loop"),
    "ALS-XZ": ("almost-locked set", "ALS"),
    "ALS chain": ("ALS-XY-chain",),
    "colouring": ("simple colouring", "simple colours", "singles chain"),
    "BUG": ("bivalue universal grave", "BUG+1"),
    "alternating chain": ("alternating inference chain", "AIC"),
    "alternating loop": ("nice loop",),
    "multiple forcing chains": ("forcing chains",),
}
_SPELLINGS = {"color": "colour", "triplet": "triple", "quadruple": "quad", "2": "two"}
_MOST_WORDS = 4  # In a name.


def _key(name: str) -> str:
    """The same however a name is spaced or spelled, and in the plural too."""
    key = re.sub(r"[\W_]", "", name.lower())
    for other, ours in _SPELLINGS.items():
        key = key.replace(other, ours)
    return key.removesuffix("s").removesuffix("e")


_NAMED = {it: name for name in TECHNIQUE_NAMES for it in (name, *_ALSO_CALLED.get(name, ()))}
_BY_KEY = {_key(spelling): name for spelling, name in _NAMED.items()}
_LOOSELY = (
    re.sub(r"\W", r"\\W?", it).replace("our", "ou?r") for it in sorted(_NAMED, key=len)[::-1]
)
IN_A_SENTENCE = rf"\b(?:{'|'.join(_LOOSELY)})(?:e?s)?\b"


def take(words: list[str]) -> tuple[str | None, list[str]]:
    """The technique with the longest name among `words`, and the words that are left."""
    for length in range(_MOST_WORDS, 0, -1):
        for start in range(len(words) - length + 1):
            if name := _BY_KEY.get(_key("".join(words[start : start + length]))):
                return name, words[:start] + words[start + length :]
    return None, words


def show(name: str, work: Work) -> Message:
    idea = markup("<b>{name}.</b> {idea}", name=TITLES[name], idea=IDEAS[name])
    if not (example := example_of(name)):
        none = say("I have no example to show, as it is very rare in the puzzles that I make.")
        return Message(paragraphs(idea, none))
    shown = say("<b>In this example:</b> {text}", text=example.step.text)
    earlier = bool(example.removed) and say("Earlier steps have removed some candidates.")
    return Message(paragraphs(idea, sentences(shown, earlier)), step_picture.draw(*example))
