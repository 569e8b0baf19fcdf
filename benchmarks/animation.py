"""How long a sliding animation takes to draw, and its size.

The peer is Pillow's own GIF writer, given the same frames whole and ready drawn.
"""

import time
from io import BytesIO
from random import Random

from PIL import Image, ImageSequence

from bot.puzzles.slide import film
from solvers.sliding import Board
from solvers.sliding.rules import neighbours

CASES = (4, 80), (3, 31), (5, 130), (8, 200)  # 200 moves is the most that one animation has.


def wandered(side: int, count: int) -> tuple[Board, list[int]]:
    rng, board = Random(1), Board.ordered(side, side)
    moves: list[int] = []
    for _ in range(count):
        tiles = [board.tiles[cell] for cell in neighbours(side, side)[board.blank]]
        moves.append(rng.choice([tile for tile in tiles if tile not in moves[-1:]]))
        board = board.after(moves[-1:])
    return board, moves[::-1]


def whole_frames(gif: bytes) -> tuple[float, int]:
    with Image.open(BytesIO(gif)) as image:
        palette = image.copy()
        first, *rest = (
            frame.convert("RGB").quantize(palette=palette, dither=Image.Dither.NONE)
            for frame in ImageSequence.Iterator(image)
        )
    started, file = time.process_time(), BytesIO()
    first.save(file, "GIF", save_all=True, append_images=rest, duration=40)
    return time.process_time() - started, file.tell()


def main() -> None:
    print(f"{'':16}{'CPU s':>7}{'kB':>6}{'peer s':>8}{'peer kB':>9}{'time ratio':>12}")
    for side, count in CASES:
        board, moves = wandered(side, count)
        started = time.process_time()
        gif = film.draw(board, moves)
        seconds = time.process_time() - started
        peer, size = whole_frames(gif)
        name, ours = f"{side}×{side}, {count} moves", f"{seconds:7.2f}{len(gif) / 1000:6.0f}"
        print(f"{name:16}{ours}{peer:8.2f}{size / 1000:9.0f}{seconds / peer:12.2f}")


if __name__ == "__main__":
    main()
