from io import BytesIO
from random import Random

import pytest
from fontpkg.pil import truetype
from PIL import Image, ImageDraw, ImageOps

from bot.puzzles.sudoku import picture
from bot.vision import read_sudoku
from solvers import sudoku
from solvers.budget import Budget
from solvers.errors import NotationError, OutOfTimeError
from tests.bot.vision import scenes
from tests.bot.vision.scenes import FONTS, THEMES, Position, as_telegram_sends, saved
from tests.support.shared import DATA, lines, needs_outside_data

CELL = 72


@pytest.fixture
def rng():
    return Random(5)


def read(image):
    return read_sudoku(as_telegram_sends(image))


def page(position, rng, cell=CELL, theme=THEMES["print"], **options):
    return scenes.board(position, rng, theme, "lato", cell, busy=False, **options)


def entries(reading):
    return {entry.cell: entry.digit for entry in reading.entries}


def middle(cell):
    return (cell % 9 + 0.5) * CELL, (cell // 9 + 0.5) * CELL


@pytest.mark.parametrize(("theme", "font"), list(zip(THEMES, FONTS * 2, strict=False)))
def test_a_screenshot_gives_its_givens_and_its_entries(theme, font):
    rng = Random(theme)
    position = scenes.position(rng, entries=12)
    reading = read(scenes.screenshot(position, rng, THEMES[theme], font))
    assert (reading.grid.cells, entries(reading)) == position


@pytest.mark.parametrize("degrees", [0, 90, 180, 270])
def test_a_photo_is_read_any_way_up_whatever_its_exif_says(degrees):
    rng, exif = Random(degrees), Image.Exif()
    exif[0x112] = 6
    position = scenes.position(rng)
    photo = scenes.photographed(page(position, rng), rng, thumb=True).rotate(degrees)
    reading = read_sudoku(saved(photo, "JPEG", exif=exif))
    assert (reading.grid.cells, reading.entries, reading.sure) == (position.givens, (), True)
    assert not (reading.several_grids or reading.unread_cages)


@pytest.mark.parametrize("border", [True, False])
def test_a_grid_may_be_cropped_to_its_very_edge(border, rng):
    position = scenes.position(rng)
    reading = read(page(position, rng, border=border))
    assert (reading.grid.cells, reading.sure) == (position.givens, True)


def test_givens_may_be_red(rng):
    position = scenes.position(rng)
    reading = read(page(position, rng, theme=THEMES["print"]._replace(given="#e03030")))
    assert (reading.grid.cells, reading.entries) == (position.givens, ())


def test_entries_may_differ_in_weight_alone(rng):
    position, black = scenes.position(rng, entries=20), THEMES["print"]._replace(entry="#000000")
    reading = read(page(position, rng, theme=black, weights=(700, 400)))
    assert (reading.grid.cells, entries(reading)) == position


def test_the_bot_reads_its_own_picture(rng):
    outcome = sudoku.solve(sudoku.generate(None, rng))
    reading = read(Image.open(BytesIO(picture.draw(outcome))))
    solution = enumerate(outcome.solutions[0].cells)
    assert (reading.grid, reading.sure) == (outcome.puzzle, True)
    assert entries(reading) == {c: digit for c, digit in solution if not outcome.puzzle.cells[c]}


def test_wrong_entries_are_reported_as_they_stand(rng):
    givens = scenes.position(rng).givens
    solution = sudoku.solve(sudoku.Grid(givens)).solutions[0].cells
    wrong = {cell: solution[cell] % 9 + 1 for cell in range(20) if not givens[cell]}
    reading = read(page(Position(givens, wrong), rng))
    assert (reading.grid.cells, entries(reading), reading.settled) == (givens, wrong, ())


def test_handwriting_in_black_is_left_out_and_asks_for_a_check(rng):
    givens, moves = scenes.position(rng, entries=9)
    written = dict(zip(moves, range(1, 10), strict=True))  # A font's repeats would look printed.
    image = page(Position(givens, {}), rng)
    for cell, digit in written.items():
        hand = truetype("zeyada", rng.uniform(60, 80))
        ImageDraw.Draw(image).text(middle(cell), str(digit), "black", hand, "mm", stroke_width=1)
    reading = read(scenes.photographed(image, rng))
    taken_for_print = {c for c in range(81) if reading.grid.cells[c] != givens[c]}
    assert set(entries(reading)) | taken_for_print == set(written)
    assert len(taken_for_print) <= 1 and not reading.sure


def test_a_cell_with_only_jotted_candidates_is_empty(rng):
    givens, moves = scenes.position(rng, entries=15)
    image = page(Position(givens, {}), rng)
    for x, y in map(middle, moves):
        marks = "".join(rng.sample("123456789", rng.randint(1, 3)))
        hand = truetype("zeyada", 34 if len(marks) == 1 else 46)
        ImageDraw.Draw(image).text((x - 30, y - 31), marks, "#333", hand, "lt", stroke_width=0.6)
    reading = read(scenes.photographed(image, rng))
    assert (reading.grid.cells, reading.entries) == (givens, ())


def test_a_printed_clash_is_kept_and_doubted(rng):
    puzzle = sudoku.Grid(scenes.position(rng).givens)
    blank = puzzle.cells.index(0)
    clashing = puzzle.with_digit(blank, max(puzzle.cells[:9]))
    reading = read(page(Position(clashing.cells, {}), rng))
    assert (reading.grid, reading.sure) == (clashing, False)
    assert blank in reading.doubtful


def test_several_solutions_are_not_sure(rng):
    sparse = (0,) * 27 + scenes.position(rng).givens[27:]
    reading = read(page(Position(sparse, {}), rng))
    assert (reading.grid.cells, reading.sure) == (sparse, False)


@pytest.mark.parametrize("cell", [0, 36, 40])
def test_a_covered_cell_is_doubted(cell, rng):
    image = page(scenes.position(rng), rng)
    ImageDraw.Draw(image).circle(middle(cell), 0.62 * CELL, "#d9a583")
    reading = read(ImageOps.expand(image, 40, "white"))
    assert cell in reading.doubtful
    assert not reading.sure


@pytest.mark.parametrize(("other_cell", "sure"), [(30, True), (66, False)])
def test_of_two_grids_the_larger_is_read_and_surely_if_much_larger(other_cell, sure, rng):
    position, spread = scenes.position(rng), Image.new("RGB", (1400, 720), "white")
    spread.paste(page(position, rng, 76), (20, 20))
    spread.paste(page(scenes.position(rng), rng, other_cell), (760, 40))
    reading = read(spread)
    assert (reading.grid.cells, reading.sure) == (position.givens, sure)
    assert reading.several_grids


def killer(givens, rng, cell=CELL):
    return scenes.with_cages(page(Position(givens, {}), rng, cell), rng, THEMES["print"], "lato")


def test_cages_are_noticed_and_make_a_reading_unsure(rng):
    givens = scenes.position(rng).givens
    reading = read(killer(givens, rng))
    assert (reading.grid.cells, reading.unread_cages, reading.sure) == (givens, True, False)


def test_a_killer_without_givens_is_refused_by_name_and_an_empty_grid_is_not(rng):
    with pytest.raises(NotationError, match="killer"):
        read(scenes.photographed(killer((0,) * 81, rng), rng))
    with pytest.raises(NotationError, match="can't find"):
        read(page(Position((0,) * 81, {}), rng))


def test_a_classic_grid_is_read_beside_a_larger_killer(rng):
    position, spread = scenes.position(rng), Image.new("RGB", (1400, 720), "white")
    spread.paste(killer((0,) * 81, rng, 76), (20, 20))
    spread.paste(page(position, rng, 62), (760, 40))
    reading = read(spread)
    assert (reading.grid.cells, reading.unread_cages) == (position.givens, False)
    assert reading.several_grids


@pytest.mark.parametrize("side", [4, 6, 8, 10, 16])
def test_other_sizes_are_refused(side, rng):
    digits = [rng.randint(1, min(side, 9)) * (rng.random() < 0.4) for _ in range(side * side)]
    with pytest.raises(NotationError, match="9×9"):
        read(ImageOps.expand(page(Position(digits, {}), rng, 40), 30, "white"))


@pytest.mark.parametrize("filled", [False, True])
def test_a_nine_by_nine_crossword_is_refused(filled, rng):
    letters = [rng.choice("EEETTAAOINSHRDLU") if filled else 0 for _ in range(81)]
    image = page(Position(letters, {}), rng)
    for x, y in map(middle, rng.sample(range(81), 16)):
        ImageDraw.Draw(image).rectangle((x - 36, y - 36, x + 36, y + 36), "black")
    with pytest.raises(NotationError, match="9×9"):
        read(image)


@pytest.mark.parametrize("size", [(1, 1), (3000, 2), (400, 300)])
def test_a_picture_without_a_grid_is_refused(size, rng):
    noise = Image.frombytes("L", size, rng.randbytes(size[0] * size[1]))
    with pytest.raises(NotationError, match="can't find"):
        read_sudoku(saved(noise))


def test_a_spent_budget_stops_the_reading(rng):
    with pytest.raises(OutOfTimeError):
        read_sudoku(saved(page(scenes.position(rng), rng)), Budget(seconds=0))


@needs_outside_data
def test_a_sample_of_real_photographs():
    for line in sorted(lines("sudoku/photos/grids.tsv"))[::12]:
        name, cells = line.split("\t")
        assert str(read_sudoku((DATA / "sudoku/photos" / name).read_bytes()).grid) == cells, name


@needs_outside_data
def test_a_sample_of_real_written_pages():
    for line in lines("sudoku/handwritten/grids.tsv")[:40:8]:  # From the half that is tuned on.
        name, cells = line.split("\t")
        reading = read_sudoku((DATA / "sudoku/handwritten" / name).read_bytes())
        both = sudoku.Grid(tuple(map(max, reading.grid.cells, reading.written.cells)))
        assert str(both) == cells.replace("?", "."), name
