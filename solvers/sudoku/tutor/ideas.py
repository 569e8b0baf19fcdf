"""How each technique works, in words that fit any example of it."""

from solvers.sudoku.steps import TRIAL

_POINTING = (
    "If all the places for a digit in a box lie in one row or column, the digit cannot go "
    "anywhere else in that line."
)
_CLAIMING = (
    "If all the places for a digit in a row or column lie in one box, the digit cannot go "
    "anywhere else in that box."
)
_THEN_A_SINGLE = "That can leave a digit with just one place."
_ONE_END = "One of the two far ends is then the digit, so no cell that sees both can be."
_SET = "An almost-locked set is some cells of a row, column or box with one digit to spare."
_SWAP = (
    "could swap them, and the puzzle would have two solutions. So one of those cells must take "
    "another digit."
)


def _naked(count: str) -> str:
    return (
        f"If {count} cells of a row, column or box have only {count} candidates between them, "
        "they use those digits up, and no other cell there can have one."
    )


def _hidden(count: str) -> str:
    return (
        f"If {count} digits can only go in the same {count} cells of a row, column or box, they "
        "fill those cells, and no other digit can go there."
    )


def _fish(count: str) -> str:
    return (
        f"If a digit's places in {count} rows all lie in {count} columns, those rows supply it to "
        "those columns, and it can go nowhere else in them. Rows and columns can change roles."
    )


def _finned(count: str, fish: str) -> str:
    return (
        f"A digit's places in {count} lines would make a {fish}, but for a few extra in one box: "
        f"the fin. Either the {fish} holds or the fin has the digit, so a cell that both would "
        "rule out loses it."
    )


def _wing(cells: str, digits: str) -> str:
    return (
        f"Find {cells} cells of a row, column or box with {digits} candidates between them, and "
        "another cell with just two of those. If one of its two would take that digit from all "
        "the rest, its other digit must be somewhere in the pattern."
    )


IDEAS = {
    "full house": "A row, column or box with one empty cell takes the one digit that it lacks.",
    "hidden single": "Every row, column and box needs each digit. If a digit fits in only one of "
    "its cells, it goes there.",
    "direct pointing": f"{_POINTING} {_THEN_A_SINGLE}",
    "direct claiming": f"{_CLAIMING} {_THEN_A_SINGLE}",
    "direct hidden pair": f"{_hidden('two')} {_THEN_A_SINGLE}",
    "naked single": "If eight digits are ruled out of a cell, it takes the ninth.",
    "direct hidden triple": f"{_hidden('three')} {_THEN_A_SINGLE}",
    "pointing": _POINTING,
    "claiming": _CLAIMING,
    "naked pair": _naked("two"),
    "X-wing": _fish("two"),
    "hidden pair": _hidden("two"),
    "naked triple": _naked("three"),
    "swordfish": _fish("three"),
    "hidden triple": _hidden("three"),
    "skyscraper": "A digit has two places in each of two parallel lines, and one place of each "
    f"lines up with the other. {_ONE_END}",
    "two-string kite": "A digit has two places in a row and two in a column, and one place of "
    f"each shares a box. {_ONE_END}",
    "turbot fish": "A digit has two places in a box and two in another row, column or box, and "
    f"one place of each sees the other. {_ONE_END}",
    "XY-wing": "A cell with two candidates sees two more such cells. Whichever digit it takes, "
    "one of them is forced to the same third digit, so no cell that sees both can have it.",
    "finned X-wing": "A digit's places in two lines would make an X-wing, but for a few extra in "
    "one box: the fin. Either the X-wing holds or the fin has the digit, so a cell that both "
    "would rule out loses it.",
    "empty rectangle": "A digit's places in a box lie along two lines, so ruling out one line "
    "forces it into the other. A row or column with two places for the digit can do just that.",
    "grouped kite": "This is a two-string kite in which a few neighbouring cells act as one "
    f"place. {_ONE_END}",
    "XYZ-wing": "A cell with three candidates sees two cells that each have two of them. The digit "
    "that all three share must be in one of them, so no cell that sees all three can have it.",
    "unique rectangle": f"Four cells in two rows, two columns and two boxes that held the same two "
    f"digits {_SWAP}",
    "unique loop": f"A ring of cells, two to each row, column and box, that held the same two "
    f"digits {_SWAP}",
    "naked quad": _naked("four"),
    "jellyfish": _fish("four"),
    "hidden quad": _hidden("four"),
    "colouring": "Wherever a digit has just two places in a row, column or box, give them opposite "
    "colours. One colour is true throughout, so no cell that sees both colours can be that digit.",
    "X-chain": "Follow one digit: if it is not here it must be there, so it is not in the next "
    f"place, and so on. {_ONE_END}",
    "WXYZ-wing": _wing("three", "four"),
    "BUG": "If every empty cell had two candidates, each with two places in its row, column and "
    "box, the grid could not have exactly one solution. So one of the candidates that spoil this "
    "“bivalue universal grave” is true.",
    "finned swordfish": _finned("three", "swordfish"),
    "finned jellyfish": _finned("four", "jellyfish"),
    "VWXYZ-wing": _wing("four", "five"),
    "XY-loop": "Cells with two candidates form a ring, each sharing a digit with the next. One of "
    "each two neighbours has that digit, so no cell that sees both can have it.",
    "UVWXYZ-wing": _wing("five", "six"),
    "long X-chain": "Follow one digit a long way: if it is not here it must be there, so it is not "
    f"in the next place, and so on. {_ONE_END}",
    "W-wing": "Two cells have the same two candidates. If both took the first, some row, column or "
    "box would have no place for it. So one takes the second, and no cell that sees both can.",
    "hidden rectangle": "One corner of a rectangle in two boxes has two candidates. If one of them "
    "can only go in the rectangle in both lines of the far corner, that corner cannot take the "
    "other, or the two could swap and give a second solution.",
    "Sue de Coq": "Cells where a box meets a line share some of their digits with cells in the "
    "line, and others with cells in the box. If there are just enough digits to fill them all, "
    "each is used there, and leaves the rest of its line or box.",
    "XY-chain": "Follow cells with two candidates, each forcing the next. If the first is not a "
    "certain digit, the last is, so no cell that sees both can have it.",
    "alternating loop": "A chain of “if not this, then that” comes back to its start. It can only "
    "run one way or the other, so whatever both ways rule out is false.",
    "alternating chain": "If one candidate is false, another must be true, which makes a third "
    "false, and so on. One end of the chain is true, so whatever both ends rule out is false.",
    "TUVWXYZ-wing": _wing("six", "seven"),
    "Nishio": "Suppose something about one digit, and follow that digit alone. If some row, column "
    "or box is left with no place for it, the opposite is true.",
    "grouped chain": "This is an alternating chain in which a digit's places where a box meets a "
    "line may act as one. One end of the chain is true, so whatever both ends rule out is false.",
    "ALS-XZ": f"{_SET} If two such sets cannot both have one digit, one of them needs all its "
    "others. So any other digit that they share is in one of them.",
    "ALS-XY-wing": f"{_SET} If one set must take a digit from one of two others, one of those "
    "two needs all its other digits. So a digit that they share is in one of them.",
    "death blossom": f"{_SET} If each candidate of a cell would take the spare digit from such a "
    "set, a digit that all the sets share is in one of them.",
    "ALS chain": f"{_SET} If it loses one, it needs all the others, so it can be a link in a "
    "chain. Whatever both ends of the chain rule out is false.",
    "multiple forcing chains": "Take each candidate of a cell, or each place for a digit, and "
    "follow what it forces. Whatever they all lead to is true.",
    "dynamic contradiction": "Suppose something, and fill in the singles that follow. If a cell or "
    "a digit runs out of options, the opposite is true.",
    "dynamic forcing chains": "Take each candidate of a cell, or each place for a digit, and fill "
    "in the singles that follow. Whatever they all lead to is true.",
    TRIAL: "With no deduction to hand, try a candidate in a cell that has few, and go back if it "
    "leads to a dead end.",
}
