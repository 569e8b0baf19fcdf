"""One family of errors. Each message is a sentence fit to show to the person who asked."""


class PuzzleError(Exception):
    """Any error that the solvers raise on purpose."""


class NotationError(PuzzleError, ValueError):
    """The input is not a puzzle."""


class AmbiguousError(NotationError):
    """The input can be read as more than one puzzle."""


class IllegalError(PuzzleError, ValueError):
    """An answer can be read, but it breaks the rules."""


class LimitError(PuzzleError, ValueError):
    """The puzzle is past a stated limit."""


class OutOfTimeError(PuzzleError):
    """The budget ended before there was anything to show."""
