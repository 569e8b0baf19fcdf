"""A grid as a network of slots that share unknowns, and the rule against repeats as a sum of them.

If the other marked slots all differ, a slot can equal at most one of them. So the fills where it
differs too are those where it is free, less those where it is merged with each of them in turn.
Merging joins unknowns, which gives another network. Equal networks are gathered as they arise.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from solvers.crossword.rules import OPEN, Grid, Slot
from solvers.words.alphabets import Alphabet

Signs: TypeAlias = tuple[int, ...]  # For each cell of a slot: an unknown from 0, or ~letter.


class Strand(NamedTuple):
    marked: bool  # Its word must differ from that of every other marked strand.
    signs: Signs


Piece: TypeAlias = tuple[Strand, ...]  # Connected, with its own numbering of unknowns.
Network: TypeAlias = tuple[Piece, ...]

_STRANDS_AT_ONCE = 8000  # Over all the terms of one expansion.


def network_of(grid: Grid, slots: Iterable[Slot], alphabet: Alphabet, *, repeats: bool) -> Network:
    def sign(row: int, column: int) -> int:
        symbol = grid[row, column]
        return row * grid.width + column if symbol == OPEN else ~alphabet.places[symbol]

    return _network([Strand(not repeats, tuple(sign(*c) for c in slot.cells)) for slot in slots])


def is_plain(network: Network) -> bool:
    """Whether it has no marks, so that its pieces are independent."""
    return not any(strand.marked for piece in network for strand in piece)


def _strands_of(network: Network) -> list[Strand]:
    """With the unknowns of different pieces kept apart."""
    strands, offset = [], 0
    for piece in network:
        strands += [
            Strand(marked, tuple([s + offset if s >= 0 else s for s in signs]))
            for marked, signs in piece
        ]
        offset += 1 + max(-1, *(max(signs) for _, signs in piece))
    return strands


def unmarked(piece: Piece) -> Piece:
    return tuple(Strand(False, signs) for _, signs in piece)


def tied(network: Network) -> list[Piece]:
    """Its pieces, with all those that have marks made into one."""
    marked = tuple(piece for piece in network if not is_plain((piece,)))
    return [tuple(_strands_of(marked)), *(piece for piece in network if piece not in marked)]


def mirror_of(piece: Piece) -> dict[int, int]:
    """Each sign's image, if swapping the first half of the strands with the second changes nothing.

    So it is in a grid that is its own transpose, where the slots down are in the order of those
    across. Otherwise it is empty.
    """
    half, images = len(piece) // 2, dict[int, int]()
    for one, other in zip(piece, piece[half:] + piece[:half], strict=True):
        if len(piece) % 2 or (one.marked, len(one.signs)) != (other.marked, len(other.signs)):
            return {}
        for sign, image in zip(one.signs, other.signs, strict=True):
            if images.setdefault(sign, image) != image or (sign < 0 and sign != image):
                return {}
    return images


def most_terms(network: Network) -> int:
    """The ways to group the marked strands by word: a product of Bell numbers."""
    terms = 1
    for size in Counter(len(signs) for marked, signs in _strands_of(network) if marked).values():
        row = [1]
        for _ in range(size - 1):
            row = row[-1:] + [row[-1] + sum(row[: n + 1]) for n in range(len(row))]
        terms *= row[-1]
    return terms


@lru_cache(4)
def expanded(network: Network) -> tuple[tuple[Network, int], ...]:
    """Networks and coefficients with the same count in sum. If they are many, marks remain."""
    terms, limit = {network: 1}, _STRANDS_AT_ONCE // max(sum(map(len, network)), 1)
    while not all(map(is_plain, terms)):
        following: Counter[Network] = Counter()
        for term, coefficient in terms.items():
            for simpler, sign in _with_a_mark_less(term):
                following[simpler] += sign * coefficient
            if len(following) > limit and network not in terms:
                return tuple(terms.items())
        terms = {term: coefficient for term, coefficient in following.items() if coefficient}
    return tuple(terms.items())


def _with_a_mark_less(network: Network) -> Iterator[tuple[Network, int]]:
    if is_plain(network):
        yield network, 1
        return
    strands = _strands_of(network)
    chosen = next(index for index, strand in enumerate(strands) if strand.marked)
    signs = strands[chosen].signs
    strands[chosen] = Strand(False, signs)
    yield _network(strands), 1
    del strands[chosen]
    for other in strands:
        if other.marked and len(other.signs) == len(signs):
            yield from ((merged, -1) for merged in _merged(strands, signs, other.signs))


def _merged(strands: list[Strand], one: Signs, other: Signs) -> Iterator[Network]:
    """Nothing, if that would set two letters equal, or two words that must differ."""
    same: dict[int, int] = {}

    def leader(sign: int) -> int:
        while sign in same:
            sign = same[sign]
        return sign

    for pair in zip(one, other, strict=True):
        low, high = sorted(map(leader, pair))
        if low != high:
            if high < 0:
                return
            same[high] = low
    joined = [Strand(marked, tuple(map(leader, signs))) for marked, signs in strands]
    marked = [strand for strand in joined if strand.marked]
    if len(set(marked)) == len(marked):
        yield _network(list(dict.fromkeys(joined)))


def _network(strands: list[Strand]) -> Network:
    marks = Counter(len(signs) for marked, signs in strands if marked)
    strands = [Strand(marked and marks[len(signs)] > 1, signs) for marked, signs in strands]
    return tuple(sorted(_renumbered(piece) for piece in _connected(strands)))


def _connected(strands: list[Strand]) -> list[list[Strand]]:
    groups: list[tuple[set[int], list[int]]] = []
    for index, strand in enumerate(strands):
        unknowns, members, apart = {sign for sign in strand.signs if sign >= 0}, [index], []
        for group in groups:
            if unknowns.isdisjoint(group[0]):
                apart.append(group)
            else:
                unknowns |= group[0]
                members += group[1]
        groups = [*apart, (unknowns, members)]
    return [[strands[index] for index in sorted(members)] for _, members in groups]


def _renumbered(strands: list[Strand]) -> Piece:
    new: dict[int, int] = {}
    return tuple(
        Strand(marked, tuple([new.setdefault(s, len(new)) if s >= 0 else s for s in signs]))
        for marked, signs in strands
    )


def shape(signs: Signs) -> Signs:
    """What a strand asks of a word: each unknown is replaced by the position where it first is."""
    return tuple([signs.index(sign) if sign >= 0 else sign for sign in signs])
