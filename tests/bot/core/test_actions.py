import re
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.core import actions
from bot.core.actions import Action, data_of_link, link_for, read_action

# Buttons that were sent long ago still hold this data, so it is spelled out.
BUTTONS = {
    "v:numbers:all:2:100 25 3=843": actions.RunTask("numbers", "all", 2, "100 25 3=843"),
    "v:slide:solve:0:": actions.RunTask("slide", "solve", 0, ""),
    "do:/numbers Tiles: 1 2 Target: 3": actions.RunCommand("/numbers Tiles: 1 2 Target: 3"),
    "try:numbers:0": actions.RunExample("numbers", 0),
    "stop:12": actions.StopSearch("12"),
    "anyway:12:1": actions.GoAhead("12", 1),
    "play:sudoku:2:=55": actions.PressKey("sudoku", "2", "=55"),
    "key:ab1:×": actions.PressRoundKey("ab1", "×"),
    "join:-1001234567890:0:ab1": actions.JoinMatch(-1001234567890, 0, "ab1"),
    "daily:2027-03-01:letters:-5": actions.OpenDaily(date(2027, 3, 1), "letters", -5),
    "book:ab1:in": actions.AnswerBooking("ab1", "in"),
    "daily:2027-03-01::0": actions.OpenDaily(date(2027, 3, 1)),
    "b:-5:slide:12": actions.OpenBoard(-5, "slide", "12"),
    "draft:sudoku:1.3 photo /4": actions.OpenDraft("sudoku", "1.3 photo /4"),
    "forget:101:0": actions.Forget(101, 0),
}


@pytest.mark.parametrize(("data", "action"), BUTTONS.items(), ids=BUTTONS)
def test_a_button_reads_back_from_its_data_and_its_link(data, action):
    assert (action.button("Label").data, read_action(data)) == (data, action)
    assert re.fullmatch(r"[A-Za-z0-9_-]+", link_for(data))
    assert data_of_link(link_for(data)) == data


def test_a_groups_own_puzzle_is_tagged_with_its_game():
    action = actions.JoinShared("slide", "ab1")
    assert (action.data, read_action("slide:ab1")) == ("slide:ab1", action)


def test_every_kind_of_button_is_tried():
    assert {*map(type, BUTTONS.values()), actions.JoinShared, actions.OpenHome} == set(
        Action.__subclasses__()
    )


def test_a_daily_button_need_name_no_game():
    assert read_action("daily:2027-03-01") == actions.OpenDaily(date(2027, 3, 1))


def test_a_command_is_made_of_the_words_that_it_has():
    assert actions.RunCommand.of("race", None, "2  large\n", "", 30).text == "/race 2 large 30"


@pytest.mark.parametrize(
    "data",
    [
        *("", "junk", "v", "do", "v:numbers:all", "play:sudoku:2", "anyway:12:yes"),
        *("v:numbers:all:two:x", "v:numbers:all:-1:x", f"v:numbers:all:{10**7}:x"),
        *("try:numbers:-1", "try:numbers:1.5", "try:numbers:0:more"),
        *("daily:today", "daily:2027-02-30", f"join:{2**63}:0:ab1", f"forget:{'9' * 5000}:1"),
    ],
    ids=lambda data: data[:30],
)
def test_junk_is_no_action(data):
    assert read_action(data) is None


@given(
    st.sampled_from(sorted({data.partition(":")[0] for data in BUTTONS})),
    st.lists(st.text() | st.integers().map(str), max_size=5),
)
def test_any_data_is_refused_or_reads_back(tag, fields):
    action = read_action(":".join([tag, *fields]))
    assert action is None or read_action(action.data) == action


@pytest.mark.parametrize("parameter", ["", "help", "a", "é", link_for("word"), link_for("do:\0")])
def test_another_start_parameter_is_no_button(parameter):
    assert data_of_link(parameter) is None
