"""Each word of a request is used, or the request is refused naming it."""

import pytest

from bot.cli import main
from bot.commands import plans
from bot.core.preferences import Preferences
from bot.core.rules import Order, Play
from bot.puzzles import COMMANDS, GAMES
from solvers import PuzzleError

TILES = "100 25 3 2 7 9"
ROUND = f"{TILES} target 843"
COUNTLE = "75 25 8 6 3 2 target 96"
BOARD = "4 1 2 / 0 5 3 / 7 8 6"
ANY, TWO_LARGE = Order(), Order(options="2 large")


def read(request):
    command, _, text = request[1:].partition(" ")
    if command in ("race", "match"):
        return plans.read(command, text, Preferences())
    return COMMANDS[command].read(text)


@pytest.mark.parametrize(
    ("request_", "task", "spelling"),
    [
        (f"/numbers {ROUND} no fractions", "solve", ROUND),
        (f"/numbers {TILES} 843 (2 large)", "solve", ROUND),
        (f"/numbers puzzle no 5: {TILES} 843", "solve", ROUND),
        (f"/numbers Puzzle no. 5\n{TILES} 843", "solve", ROUND),
        (f"/numbers Target: 843\nMy pool = {TILES}", "solve", ROUND),
        ("/countle 96 75 25 8 6 3 2", "countle", COUNTLE),
        ("/countle 75 25 8 6 3 2 96", "countle", COUNTLE),
        ("/countle 50 75 25 8 6 3 2", "countle", "75 25 8 6 3 2 target 50"),
        ("/countle Target 96\n75\n25\n8\n6\n3\n2", "countle", COUNTLE),
        ("/countle 96\n75, 25, 8\n6\n3\n2\n75 + 25 = 100", "countle", COUNTLE),
        ("/countle 96\n75 25 8 6 3 2\nall tiles", "countle", f"{COUNTLE} all tiles"),
        ("/letters please solve gyhdnoeur", "solve", "gyhdnoeur"),
        ("/letters gyhdnoeur, thanks!", "solve", "gyhdnoeur"),
        ("/letters what words can I make with G Y H D N O E U R", "solve", "gyhdnoeur"),
        ("/letters find a b c d e", "solve", "abcde"),
        ("/letters my puzzle\ngyhdnoeur", "solve", "gyhdnoeur"),
        ("/letters gy hd\nno eu", "solve", "gyhdnoeu"),
        ("/letters please", "solve", "please"),
        ("/letters the cat", "solve", "thecat"),
        ("/conundrum solve pipe atone", "conundrum", "pipeatone"),
        ("/conundrum play tones", "conundrum", "playtones"),
        ("/anagram of dormitory please", "anagram", "dormitory"),
        ('/anagram for "dirty room"', "anagram", "dirtyroom"),
        ("/anagram of mice and men", "anagram", "ofmiceandmen"),
        ("/word is tangelo allowed?", "word", "tangelo"),
        ("/word is", "word", "is"),
        (f"/slide hint {BOARD}", "hint", BOARD),
        (f"/slide how do I solve {BOARD}", "solve", BOARD),
        ("/slide 4-1-2/_-5-3/7-8-6", "solve", BOARD),
        ("/slide 4 - 1 - 2\n0 - 5 - 3\n7 - 8 - 6", "solve", BOARD),
        ("/slide 412/-53/786", "solve", BOARD),
        ("/slide 3 3\n412\n053\n786", "solve", BOARD),
        ("/slide 3\n4\n1\n2\n0\n5\n3\n7\n8\n6", "solve", BOARD),
        ("/slide 2 3\n1 2 3 4 0 5", "solve", "1 2 3 / 4 0 5"),
        ("/slide 3 2\n1 4\n5 6\n7 0", "solve", "3 2 / 1 4 / 5 6 / 7 0"),
        ("/slide 2x5\n3\n1\n2\n4\n5\n6\n7\n8\n9\n0", "solve", "3 1 2 4 5 / 6 7 8 9 0"),
        ("/slide b = np.array([[4, 1, 2],\n [0, 5, 3],\n [7, 8, 6]], dtype=int)", "solve", BOARD),
        ("/slide int[][] b = new int[][]{{4,1,2},{0,5,3},{7,8,6}};", "solve", BOARD),
        ("/slide solve(Board(tiles=(4,1,2,0,5,3,7,8,6)))", "solve", BOARD),
    ],
)
def test_each_word_is_used(request_, task, spelling):
    job = read(request_)
    assert (job.task, job.payload.replace("=", " target ")) == (task, spelling)


@pytest.mark.parametrize(
    ("request_", "game", "given"),
    [
        (f"/numbers play {TILES} 843", "numbers", ROUND),
        (f"/numbers play Tiles: {TILES}\nTarget: 843\nDifficulty: hard", "numbers", ROUND),
        ("/numbers play", "numbers", ""),
        ("/letters play GYHDNOEUR", "letters", "gyhdnoeur"),
        ("/letters gyhdnoeur play", "letters", "gyhdnoeur"),
        ("/letters play", "letters", ""),
        ("/conundrum play pipeatone", "conundrum", "pipeatone"),
        (f"/slide {BOARD} play", "slide", BOARD),
        (f"/slide please play {BOARD}", "slide", BOARD),
    ],
)
def test_each_word_of_a_request_to_play_is_used(request_, game, given):
    assert read(request_) == Play(game, Order(given=given))


def rounds_of(plan):
    return "".join(GAMES[play.game].letter for play in plan.rounds)


@pytest.mark.parametrize(
    ("request_", "rounds", "seconds", "orders"),
    [
        ("/match 3 hard", "LNC", 60, [Order("hard")] * 3),
        ("/match 2 large 3 30s", "LNC", 30, [ANY, TWO_LARGE, ANY]),
        ("/match letters", "LLLLL", 60, [ANY] * 5),
        ("/match 3 rounds of numbers, please", "NNN", 60, [ANY] * 3),
        ("/match 2 letters and numbers", "LLN", 60, [ANY] * 3),
        ("/race 30", "N", 30, [ANY]),
        ("/race 2", "N", 60, [TWO_LARGE]),
        ("/race 2 large hard 30", "N", 30, [Order("hard", "2 large")]),
        ("/race 9 letters 45", "L", 45, [ANY]),
    ],
)
def test_each_option_of_a_contest_is_used(request_, rounds, seconds, orders):
    plan = read(request_)
    assert (rounds_of(plan), plan.seconds) == (rounds, seconds)
    assert [play.order for play in plan.rounds] == orders


@pytest.mark.parametrize(
    ("request_", "named"),
    [
        ("/numbers easy hard", "“easy” and “hard”"),
        ("/numbers 2 large 2 small", "“2 large” and “2 small”"),
        (f"/numbers 1 large {ROUND}", "“1 large”"),
        (f"/numbers play hard {ROUND}", "“hard”"),
        (f"/numbers play {TILES}", "need a target"),
        (f"/numbers {TILES} 843 30s", "“30s”"),
        (f"/numbers {ROUND}\nwithout division", "“without”"),
        (f"/numbers {ROUND}\nno 7", "“no”"),
        (f"/numbers {ROUND} targets", "“targets”"),
        (f"/numbers Target: 843\nTiles: {TILES}\nBanned: 1 2 3", "“banned”"),
        (f"/hint {TILES}", "need a target"),
        (f"/hint hard {BOARD}", "“hard”"),
        ("/letters hard 2 large", "“2 large”"),
        ("/letters Hard, cats", "“hard”"),
        ("/letters quick gyhdnoeur", "“quick”"),
        ("/letters gyh dno\neur", "which line"),
        ("/conundrum play pipe?tone", "no blanks"),
        ("/word cat dog", "“cat” and “dog”"),
        ("/word greyhound 5", "not 5"),
        ("/slide easy hard", "“easy” and “hard”"),
        ("/slide 3x3 4x4", "“3x3” and “4x4”"),
        ("/slide 3x3 expert", "“expert”"),
        (f"/slide {BOARD} quickly", "“quickly”"),
        (f"/hint {BOARD} spiral", "“spiral”"),
        ("/race sudoku 2 large", "“large”"),
        ("/race letters sudoku", "“sudoku”"),
        ("/race letters numbers", "“letters” and “numbers”"),
        ("/race 30s 45s", "“30s” and “45s”"),
        ("/race 30 45s", "“30s” and “45s”"),
        ("/race 1.5 min", "“1.5 min”"),
        ("/race 1:30", "“1:30”"),
        ("/race 7 letters", "“7 letters”"),
        ("/race 3 rounds", "“3 rounds”"),
        ("/race letters 2 large", "“2 large”"),
        ("/race conundrum 2 large", "“2 large”"),
        (f"/race {ROUND} hard", "“hard”"),
        (f"/race {TILES}", "need a target"),
        ("/match 1 2", "“1 2”"),
        ("/match LC 2 large", "“2 large”"),
        ("/match LNC letters", "“lnc”"),
    ],
)
def test_what_cannot_be_used_is_named(request_, named):
    with pytest.raises(PuzzleError) as caught:
        read(request_)
    assert named in str(caught.value)


@pytest.mark.parametrize("text", ["conundrum", "letters", "2 large", f"{ROUND} 20s"])
def test_a_chats_level_never_spoils_the_again_button(text):
    chosen = Preferences(level="hard")
    plan = plans.read("race", text, chosen)
    again = plans.read("race", plan.again.removeprefix("/race "), chosen)
    assert (rounds_of(again), again.seconds) == (rounds_of(plan), plan.seconds)
    assert [play.order.given for play in again.rounds] == [""]


def test_an_again_button_may_hold_a_choice_that_has_no_effect():
    plan = plans.read("race", "conundrum 2 large hard 60s", Preferences(), repeated=True)
    assert plan.rounds == (Play("conundrum", Order("hard")),)


@pytest.mark.parametrize(
    ("kind", "file", "cause"),
    [("numbers", "a.pdf", "no printed form"), ("sudoku", "absent/a.pdf", "No such folder")],
)
def test_a_pdf_is_refused_before_any_puzzle_is_printed(kind, file, cause, tmp_path, capsys):
    assert main(["new", kind, "--pdf", str(tmp_path / file)]) == 2
    out, err = capsys.readouterr()
    assert (out, cause in err) == ("", True)
