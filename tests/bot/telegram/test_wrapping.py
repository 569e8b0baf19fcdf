import pytest

from bot.core.messages import Button
from bot.telegram.wrapping import wrapped


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ("Tipp Schritte Spielen", "Tipp Schritte Spielen"),
        ("Welche_Technik? Kandidaten Schritte", "Welche_Technik? Kandidaten / Schritte"),
        ("Проверить Намёк Открыть", "Проверить Намёк / Открыть"),
        ("Schiebepuzzle_lösen Spielen", "Schiebepuzzle_lösen / Spielen"),
        (
            "1 2 3 Назад / 4 5 6 Проверить / Сдаться",
            "1 2 3 / 4 5 6 / Назад Проверить / Сдаться",
        ),
        ("1 2 3 4 / 5 6 7 пусто", "1 2 3 4 / 5 6 7 пусто"),
    ],
)
def test_a_label_gets_the_room_that_it_needs(given, expected):
    rows = tuple(tuple(Button(it, it) for it in row.split()) for row in given.split("/"))
    assert " / ".join(" ".join(it.label for it in row) for row in wrapped(rows)) == expected
