"""Reading a Sudoku from a photo or a screenshot. OpenCV and NumPy load with the first picture."""

from importlib.util import find_spec

from bot.vision.files import MAX_PIXELS, is_picture, opened
from bot.vision.reading import Entry, Reading
from solvers.budget import Budget
from solvers.errors import PuzzleError
from solvers.wording import say

__all__ = ["MAX_PIXELS", "Entry", "Reading", "is_picture", "read_sudoku"]


def read_sudoku(data: bytes, budget: Budget | None = None) -> Reading:
    """The largest 9×9 grid in a picture file. Raises a `PuzzleError` if none can be read."""
    if not (find_spec("cv2") and find_spec("pillow_heif")):
        raise PuzzleError(
            say(
                "I can't read pictures here, as the extra puzzlebot[photo] is not installed. "
                "Please type the grid instead."
            )
        )
    picture = opened(data)
    from bot.vision import reader

    return reader.read(picture, budget)
