from random import Random

import pytest

from solvers import Budget
from solvers.sliding import LEVELS, Board, distances, generate, parse, prepare, scramble, solve
from solvers.sliding.beam import Beam
from solvers.sliding.bounds import lower_bound
from solvers.sliding.by_lines import solve_by_lines
from solvers.sliding.record import Record
from solvers.sliding.scores import TRAINED_TASTE, Taste, networks_for
from tests.solvers.sliding import checker
from tests.solvers.sliding.boards import shuffled, slices, walked
from tests.support.shared import lines, needs_outside_data

SIZES = [(rows, columns) for rows in range(2, 9) for columns in range(2, 9)]
PROVEN_SIZES = [(rows, columns) for rows, columns in SIZES if rows * columns <= 16]


def assert_shortest(board, fewest, **options):
    solution = solve(board, slices(10**6), **options)
    assert checker.leads_home(board, solution.moves)
    assert (len(solution.moves), solution.lower_bound, solution.optimal) == (fewest, fewest, True)


def test_known_boards():
    assert_shortest(parse("134802756"), 16)
    assert_shortest(Board.ordered(), 0)
    stuck = solve(parse("134802765"))
    assert (stuck.solvable, stuck.optimal, stuck.moves) == (False, False, ())


def test_eight_puzzles_agree_with_breadth_first_search():
    fewest = checker.breadth_first(Board.ordered(3, 3).goal, 3, 3)
    boards = list(fewest)
    assert (len(boards), fewest[boards[-1]]) == (181_440, 31)
    for tiles in boards[::-499]:
        assert_shortest(Board(3, 3, tiles), fewest[tiles])
        assert lower_bound(Board(3, 3, tiles)) <= fewest[tiles]


@pytest.mark.parametrize("size", PROVEN_SIZES)
def test_the_answer_is_shortest_wherever_the_goal_has_its_blank(size):
    rng = Random(1)
    for blank_home in range(size[0] * size[1]):
        board = walked(rng, *size, 22, blank_home)
        assert_shortest(board, checker.fewest_moves(board))


@pytest.mark.parametrize("size", [(3, 4), (6, 2), (2, 7), (5, 3)])
def test_a_far_board_is_as_far_from_its_goal_as_the_goal_is_from_it(size):
    rng = Random(2)
    board = shuffled(rng, *size, any_goal=True)
    assert_shortest(Board(*size, board.goal, board.tiles), len(solve(board).moves))


@pytest.mark.parametrize("size", [(5, 5), (3, 7), (8, 8)])
def test_a_near_board_of_any_size_is_proven(size):
    rng = Random(3)
    for blank_home in (0, 8, 20):
        board = walked(rng, *size, 18, blank_home)
        assert_shortest(board, checker.fewest_moves(board))


def test_every_size_can_be_solved_by_lines():
    rng = Random(4)
    for size in SIZES:
        board = shuffled(rng, *size, any_goal=True)
        assert checker.leads_home(board, solve_by_lines(board))


@pytest.mark.parametrize("size", [(4, 4), (8, 8)])
def test_no_time_still_gives_an_answer_but_no_claim(size):
    board = shuffled(Random(5), *size, any_goal=True)
    solution = solve(board, Budget(0))
    assert checker.leads_home(board, solution.moves)
    assert not solution.optimal
    assert checker.manhattan(board.tiles, board.goal, size[1]) <= solution.lower_bound


@pytest.mark.parametrize(("side", "most"), [(5, 130), (8, 650)])
def test_a_large_board_gets_shorter_as_the_search_goes_on(side, most):
    board, heard = shuffled(Random(6), side, side), []
    solution = solve(board, slices(40, heard.append))
    assert checker.leads_home(board, solution.moves)
    assert solution.lower_bound < len(solution.moves) < most
    assert not solution.optimal
    assert heard[0].note != heard[-1].note
    assert heard[-1].note == (
        f"Best so far: {len(solution.moves)} moves. It takes at least {solution.lower_bound}."
    )


def test_a_large_board_has_a_time_limit_even_if_none_is_given():
    heard = []
    solve(shuffled(Random(7), 6, 6), Budget(on_progress=heard.append, cancelled=lambda: True))
    assert heard[0].fraction > 0


def test_a_beam_keeps_its_scores_true():
    prepare(tables=False)
    beam = Beam(shuffled(Random(8), 4, 5, any_goal=True), 20, 60, Taste())
    for depth in range(60):
        beam._pull_blank()
        beam._step(depth)
        boards = beam._boards[beam._layer, : beam._count, :20].tolist()
        scores = [checker.beam_score(b, beam._costs.tolist(), beam._clash, 5) for b in boards]
        assert scores == beam._facts[beam._layer, : beam._count, 0].tolist()
        assert scores == sorted(scores)
        assert len(set(map(tuple, boards))) == len(boards) > 0


def test_a_beam_keeps_the_networks_corrections_true():
    prepare(tables=False)
    board = shuffled(Random(8), 5, 5)
    network = networks_for(board)[1]
    beam = Beam(board, 8, 40, TRAINED_TASTE, network)
    costs, weights = beam._costs.tolist(), network.tolist()
    for depth in range(40):
        beam._step(depth)
        scores = [
            checker.beam_score(b, costs, beam._clash, 5) + checker.correction(b, weights)
            for b in beam._boards[beam._layer, : beam._count, :25].tolist()
        ]
        assert scores and scores == beam._facts[beam._layer, : beam._count, 0].tolist()


def beam_length(board, taste, network):
    record = Record(0)
    list(Beam(board, 150, 300, taste, network).slices(record))
    assert checker.leads_home(board, record.moves)
    return len(record.moves)


@pytest.mark.parametrize("home", [0, 4, 20, 24])
def test_the_network_shortens_the_way_to_a_blank_in_any_corner(home):
    prepare(tables=False)
    rng, goal = Random(home), (*range(1, home + 1), 0, *range(home + 1, 25))
    boards = [Board(5, 5, tuple(rng.sample(goal, 25)), goal) for _ in range(16)]
    boards = [board for board in boards if board.solvable]
    plain = sum(beam_length(board, Taste(), None) for board in boards)
    for view in 0, 1:
        guided = sum(beam_length(b, TRAINED_TASTE, networks_for(b)[view]) for b in boards)
        assert guided < 0.98 * plain


def test_other_boards_have_no_network():
    centred = (*range(1, 13), 0, *range(13, 25))
    assert networks_for(Board(5, 5, centred, centred)) == networks_for(Board.ordered(5, 4)) == []


@pytest.mark.parametrize("size", [(2, 2), (2, 3), (3, 3)])
@pytest.mark.parametrize("level", LEVELS)
def test_a_small_scramble_has_the_distance_it_claims(size, level):
    fewest, rng = checker.breadth_first(Board.ordered(*size).goal, *size), Random(9)
    for _ in range(10):
        board, distance, exact = scramble(level, rng, *size)
        assert exact
        assert 0 < fewest[board.tiles] == distance
        assert distance in distances(level, *size)


@pytest.mark.parametrize("size", SIZES)
def test_every_size_has_three_levels(size):
    made = [scramble(level, Random(10), *size) for level in LEVELS]
    assert 0 < made[0].distance < made[1].distance < made[2].distance
    assert all(each.board.solvable and each.exact == (size in PROVEN_SIZES) for each in made)
    assert generate(None, Random(10), *size) == made[1].board


def test_a_scramble_is_at_least_as_far_as_it_claims():
    board, distance, _ = scramble("hard", Random(11))
    assert_shortest(board, distance)
    board, distance, _ = scramble("easy", Random(11), 3, 6)
    assert distance <= checker.fewest_moves(board)


@needs_outside_data
def test_korfs_boards_get_their_published_lengths():
    for line in lines("sliding/korf100.tsv")[::5]:
        tiles, fewest = line.split("\t")
        assert_shortest(parse(f"{tiles} blank first"), int(fewest))


@needs_outside_data
def test_the_hardest_boards_are_honestly_labelled():
    tiles, fewest = lines("sliding/korf24.tsv")[0].split("\t")
    for text, least in (lines("sliding/eighty.txt")[0], 80), (f"{tiles} blank first", int(fewest)):
        solution = solve(parse(text), slices(30))
        assert checker.leads_home(solution.board, solution.moves)
        assert solution.lower_bound < least <= len(solution.moves)
        assert not solution.optimal
