"""How each technique works, in words that fit any example of it."""

from solvers.sudoku.steps import TRIAL
from solvers.sudoku.tutor.prose import cell_count, in_words
from solvers.wording import plural, say, sentences

_POINTING = say(
    "If all the places for a digit in a box lie in one row or column, the digit cannot go "
    "anywhere else in that line."
)
_CLAIMING = say(
    "If all the places for a digit in a row or column lie in one box, the digit cannot go "
    "anywhere else in that box."
)
_THEN_A_SINGLE = say("That can leave a digit with just one place.")
_ONE_END = say("One of the two far ends is then the digit, so no cell that sees both can be.")
_SET = say("An almost-locked set is some cells of a row, column or box with one digit to spare.")
_ONE_MUST_DIFFER = say("So one of those cells must take another digit.")


def _naked(size: int) -> str:
    # Translators: {count} is two, three or four.
    return say(
        "If {count} cells of a row, column or box have only {count} candidates between them, they "
        "use those digits up, and no other cell there can have one.",
        count=in_words(size),
    )


def _hidden(size: int) -> str:
    # Translators: {count} is two, three or four.
    return say(
        "If {count} digits can only go in the same {count} cells of a row, column or box, they "
        "fill those cells, and no other digit can go there.",
        count=in_words(size),
    )


def _fish(size: int) -> str:
    # Translators: {count} is two, three or four.
    return say(
        "If a digit's places in {count} rows all lie in {count} columns, those rows supply it to "
        "those columns, and it can go nowhere else in them. Rows and columns can change roles.",
        count=in_words(size),
    )


def _finned(size: int, fish: str) -> str:
    # Translators: {count} is three or four, and {fish} is “swordfish” or “jellyfish”.
    return say(
        "A digit's places in {count} lines would make a {fish}, but for a few extra in one box: "
        "the fin. Either the {fish} holds or the fin has the digit, so a cell that both would "
        "rule out loses it.",
        count=in_words(size),
        fish=fish,
    )


def _wing(size: int) -> str:
    candidates = plural(
        "{count} candidate", "{count} candidates", size + 1, count=in_words(size + 1)
    )
    return say(
        "Find {some_cells} of a row, column or box with {some_candidates} between them, and "
        "another cell with just two of those. If one of its two would take that digit from all "
        "the rest, its other digit must be somewhere in the pattern.",
        some_cells=cell_count(size),
        some_candidates=candidates,
    )


IDEAS: dict[str, str] = {
    "full house": say(
        "A row, column or box with one empty cell takes the one digit that it lacks."
    ),
    "hidden single": say(
        "Every row, column and box needs each digit. If a digit fits in only one of its cells, it "
        "goes there."
    ),
    "direct pointing": sentences(_POINTING, _THEN_A_SINGLE),
    "direct claiming": sentences(_CLAIMING, _THEN_A_SINGLE),
    "direct hidden pair": sentences(_hidden(2), _THEN_A_SINGLE),
    "naked single": say("If eight digits are ruled out of a cell, it takes the ninth."),
    "direct hidden triple": sentences(_hidden(3), _THEN_A_SINGLE),
    "pointing": _POINTING,
    "claiming": _CLAIMING,
    "naked pair": _naked(2),
    "X-wing": _fish(2),
    "hidden pair": _hidden(2),
    "naked triple": _naked(3),
    "swordfish": _fish(3),
    "hidden triple": _hidden(3),
    "skyscraper": sentences(
        say(
            "A digit has two places in each of two parallel lines, and one place of each lines up "
            "with the other."
        ),
        _ONE_END,
    ),
    "two-string kite": sentences(
        say(
            "A digit has two places in a row and two in a column, and one place of each shares a "
            "box."
        ),
        _ONE_END,
    ),
    "turbot fish": sentences(
        say(
            "A digit has two places in a box and two in another row, column or box, and one place "
            "of each sees the other."
        ),
        _ONE_END,
    ),
    "XY-wing": say(
        "A cell with two candidates sees two more such cells. Whichever digit it takes, one of "
        "them is forced to the same third digit, so no cell that sees both can have it."
    ),
    "finned X-wing": say(
        "A digit's places in two lines would make an X-wing, but for a few extra in one box: the "
        "fin. Either the X-wing holds or the fin has the digit, so a cell that both would rule "
        "out loses it."
    ),
    "empty rectangle": say(
        "A digit's places in a box lie along two lines, so ruling out one line forces it into the "
        "other. A row or column with two places for the digit can do just that."
    ),
    "grouped kite": sentences(
        say("This is a two-string kite in which a few neighbouring cells act as one place."),
        _ONE_END,
    ),
    "XYZ-wing": say(
        "A cell with three candidates sees two cells that each have two of them. The digit that "
        "all three share must be in one of them, so no cell that sees all three can have it."
    ),
    "unique rectangle": sentences(
        say(
            "Four cells in two rows, two columns and two boxes that held the same two digits "
            "could swap them, and the puzzle would have two solutions."
        ),
        _ONE_MUST_DIFFER,
    ),
    "unique loop": sentences(
        say(
            "A ring of cells, two to each row, column and box, that held the same two digits "
            "could swap them, and the puzzle would have two solutions."
        ),
        _ONE_MUST_DIFFER,
    ),
    "naked quad": _naked(4),
    "jellyfish": _fish(4),
    "hidden quad": _hidden(4),
    "colouring": say(
        "Wherever a digit has just two places in a row, column or box, give them opposite "
        "colours. One colour is true throughout, so no cell that sees both colours can be that "
        "digit."
    ),
    "X-chain": sentences(
        say(
            "Follow one digit: if it is not here it must be there, so it is not in the next "
            "place, and so on."
        ),
        _ONE_END,
    ),
    "WXYZ-wing": _wing(3),
    "BUG": say(
        "If every empty cell had two candidates, each with two places in its row, column and box, "
        "the grid could not have exactly one solution. So one of the candidates that spoil this "
        "“bivalue universal grave” is true."
    ),
    "finned swordfish": _finned(3, say("swordfish")),
    "finned jellyfish": _finned(4, say("jellyfish")),
    "VWXYZ-wing": _wing(4),
    "XY-loop": say(
        "Cells with two candidates form a ring, each sharing a digit with the next. One of each "
        "two neighbours has that digit, so no cell that sees both can have it."
    ),
    "UVWXYZ-wing": _wing(5),
    "long X-chain": sentences(
        say(
            "Follow one digit a long way: if it is not here it must be there, so it is not in the "
            "next place, and so on."
        ),
        _ONE_END,
    ),
    "W-wing": say(
        "Two cells have the same two candidates. If both took the first, some row, column or box "
        "would have no place for it. So one takes the second, and no cell that sees both can."
    ),
    "hidden rectangle": say(
        "One corner of a rectangle in two boxes has two candidates. If one of them can only go in "
        "the rectangle in both lines of the far corner, that corner cannot take the other, or the "
        "two could swap and give a second solution."
    ),
    "Sue de Coq": say(
        "Cells where a box meets a line share some of their digits with cells in the line, and "
        "others with cells in the box. If there are just enough digits to fill them all, each is "
        "used there, and leaves the rest of its line or box."
    ),
    "XY-chain": say(
        "Follow cells with two candidates, each forcing the next. If the first is not a certain "
        "digit, the last is, so no cell that sees both can have it."
    ),
    "alternating loop": say(
        "A chain of “if not this, then that” comes back to its start. It can only run one way or "
        "the other, so whatever both ways rule out is false."
    ),
    "alternating chain": say(
        "If one candidate is false, another must be true, which makes a third false, and so on. "
        "One end of the chain is true, so whatever both ends rule out is false."
    ),
    "TUVWXYZ-wing": _wing(6),
    "Nishio": say(
        "Suppose something about one digit, and follow that digit alone. If some row, column or "
        "box is left with no place for it, the opposite is true."
    ),
    "grouped chain": say(
        "This is an alternating chain in which a digit's places where a box meets a line may act "
        "as one. One end of the chain is true, so whatever both ends rule out is false."
    ),
    "ALS-XZ": sentences(
        _SET,
        say(
            "If two such sets cannot both have one digit, one of them needs all its others. So "
            "any other digit that they share is in one of them."
        ),
    ),
    "ALS-XY-wing": sentences(
        _SET,
        say(
            "If one set must take a digit from one of two others, one of those two needs all its "
            "other digits. So a digit that they share is in one of them."
        ),
    ),
    "death blossom": sentences(
        _SET,
        say(
            "If each candidate of a cell would take the spare digit from such a set, a digit that "
            "all the sets share is in one of them."
        ),
    ),
    "ALS chain": sentences(
        _SET,
        say(
            "If it loses one, it needs all the others, so it can be a link in a chain. Whatever "
            "both ends of the chain rule out is false."
        ),
    ),
    "multiple forcing chains": say(
        "Take each candidate of a cell, or each place for a digit, and follow what it forces. "
        "Whatever they all lead to is true."
    ),
    "dynamic contradiction": say(
        "Suppose something, and fill in the singles that follow. If a cell or a digit runs out of "
        "options, the opposite is true."
    ),
    "dynamic forcing chains": say(
        "Take each candidate of a cell, or each place for a digit, and fill in the singles that "
        "follow. Whatever they all lead to is true."
    ),
    TRIAL: say(
        "With no deduction to hand, try a candidate in a cell that has few, and go back if it "
        "leads to a dead end."
    ),
}
