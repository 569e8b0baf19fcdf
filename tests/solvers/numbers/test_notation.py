import pytest
from hypothesis import given
from hypothesis import strategies as st

from solvers import AmbiguousError, LimitError, NotationError, PuzzleError
from solvers.numbers import Puzzle, parse


@pytest.mark.parametrize(
    "text",
    [
        "100 25 3 2 7 9 target 843",
        "100,25,3,2,7,9,843",
        "100, 25, 3, 2, 7 and 9. TARGET: 843.",
        "100 25 3 2 7 9 = 843",
        "100 25 3 2 7 9->843",
        "100 25 3 2 7 9 => 843",
        "100 25 3 2 7 9 → 843",
        "100 25 3 2 7 9 —> 843",
        "100 25 3 2 7 9: 843",
        "100 25 3 2 7 9 - 843",
        "100;25;3;2;7;9;843",
        "100-25-3-2-7-9 843",
        "100.25.3.2.7.9 843",
        "843: 100 25 3 2 7 9",
        "843 = 100,25,3,2,7,9",
        "Target 843 100 25 3 2 7 9",
        "843 target, 100 25 3 2 7 9",
        "843 100 25 3 2 7 9",
        "100 25 843 3 2 7 9",
        "Make 843 from 100, 25, 3, 2, 7, 9",
        "How do I get 843 using 100 25 3 2 7 9?",
        "Tiles: 100 25 3 2 7 9\nTarget: 843",
        "Target:\n843\n\nNumbers:\n100\n25\n3\n2\n7\n9",
        '{"tiles": [100, 25, 3, 2, 7, 9], "target": 843}',
        "Tuesday's teaser\nRound 3\n100 25 3 2 7 9\r\n843\r\nGood luck!",
        "Exported 2026-03-01 14:30\n100\t25\t3\t2\t7\t9\t843",
        "\ufeff100\u00a025\u200b 3 2 7 9 🎯 ８４３",
        "💯 2️⃣5️⃣ 3️⃣ 2️⃣ 7️⃣ 9️⃣ = **843**",
        "Puzzle: 100 25 3 2 7 9 target 843",
        "100 25 3 2 7 9\nTarget of the day: #843",
        "Today's target\n843\n100 25 3 2 7 9",
        "Target for this round: 843\n100 25 3 2 7 9",
        "how to solve 100 25 3 2 7 9 843",
        "how to do 100 25 3 2 7 9 = 843",
        "100 25 3 2 7 9 to 843",
        "Make 843 using these 6 numbers: 100 25 3 2 7 9",
        "2 large 4 small: 100 25 3 2 7 9 equals 843",
        "1) 100 25 3 2 7 9 843",
        "Round 3: 100 25 3 2 7 9 843",
        "Countdown 12\nLarge: 100 25\nSmall: 3 2 7 9\n843",
        "I have 100 25 3 2 7 9 and the target is 843, thanks 🙏",
        "100 25 3 2 7 9, 843 is the target",
        "100.0,25.0,3.0,2.0,7.0,9.0,843.0",
    ],
)
def test_as_people_type_it(text):
    assert parse(text) == Puzzle((100, 25, 3, 2, 7, 9), 843)


@pytest.mark.parametrize(
    ("text", "understood"),
    [
        ("3 3 8 8 24", "3 3 8 8 target 24"),
        ("500 200 3 700", "500 200 3 target 700"),
        ("500 2 3 = 50", "500 2 3 target 50"),
        ("24: 3 3 8 8", "3 3 8 8 target 24"),
        ("target 50, 500 2 3", "500 2 3 target 50"),
        ("100 25 3 target 1,250", "100 25 3 target 1250"),
        ("100 25 3 = 1,250,500", "100 25 3 target 1250500"),
        ("target 1,250 from 100 25 3", "100 25 3 target 1250"),
        ("1,000 25 3 = 75", "1000 25 3 target 75"),
        ("50,100 target 150", "50 100 target 150"),
        ("50,100,843", "50 100 target 843"),
        ("24 from 50,100", "50 100 target 24"),
        ("Large: 100\nSmall: 3 2\n50", "100 3 2 target 50"),
        ("make 6 numbers 1 2 3", "1 2 3 target 6"),
        (
            "3 3 8 8 = 24, use all the tiles, with fractions",
            "3 3 8 8 target 24 all tiles fractions",
        ),
        ("100 25 3 must use 3 and 25, target 75", "100 25 3 target 75 must use 25 3"),
        ("07 08 15", "7 8 target 15"),
    ],
)
def test_which_number_is_the_target(text, understood):
    assert str(parse(text)) == understood


@pytest.mark.parametrize(
    ("text", "error", "cause"),
    [
        ("", NotationError, "no numbers"),
        ("843", NotationError, "only 843"),
        ("target 843", NotationError, "no tiles"),
        ("100 25 3 2 7 9 target", NotationError, "after “target”"),
        ("100 25 taget 843", NotationError, "“taget”"),
        ("100 2.5 3 843", NotationError, "“2.5”"),
        ("100 -5 3 843", NotationError, "“-5”"),
        ("100 0 3 843", NotationError, "1 or more"),
        ("10² 3 843", NotationError, "“²”"),
        ("100 + 25 = 125", NotationError, "“+”"),
        ("5 4 target 1 000", NotationError, "“000”"),
        ("100 25 3 target 12 345", AmbiguousError, "several numbers"),
        ("⩶" * 4000, LimitError, "too long"),
        ("1\n" * 300, LimitError, "200 lines"),
        ("1 2 = 3 must use 2 2", NotationError, "must use 2"),
        ("1 2 3 4 5 6 7 = 8 fractions", LimitError, "up to 6"),
        ("1 2 = 3 4", AmbiguousError, "which number"),
        ("1 2 target 3 target 4", AmbiguousError, "more than one target"),
        ("100 25 3 1,250", AmbiguousError, "“1,250”"),
        ("1 2 3 4 5 6 7 8 9 10 11 = 500", LimitError, "11 tiles"),
        ("1000000 2 = 5", LimitError, "6 digits"),
        ("1 2 = 1000000000", LimitError, "up to 9"),
        ("9" * 4000, LimitError, "too long"),
        ("1 " * 3000, LimitError, "4096"),
    ],
)
def test_the_cause_is_named(text, error, cause):
    with pytest.raises(error) as caught:
        parse(text)
    assert cause in str(caught.value)


@given(st.lists(st.integers(1, 999_999), min_size=1, max_size=10), st.integers(1, 999_999_999))
def test_the_canonical_spelling_reads_back(tiles, target):
    assert parse(str(Puzzle(tuple(tiles), target))) == Puzzle(tuple(tiles), target)


@given(st.text() | st.lists(st.sampled_from([*"0159,.-=:> \n", "target", "from"])).map("".join))
def test_any_text_is_read_or_refused_in_few_words(text):
    try:
        puzzle = parse(text)
    except PuzzleError as error:
        assert len(str(error)) < 200
    else:
        assert parse(str(puzzle)) == puzzle
