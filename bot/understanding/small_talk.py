"""What we say to each kind of small talk."""

from bot.core.text import Text, say
from bot.understanding import vocabulary

REPLIES = {
    vocabulary.GREETINGS: say("Hello! Send me a puzzle, or just say what you would like to play."),
    vocabulary.THANKS: say("You're welcome!"),
    vocabulary.FAREWELLS: say("Bye for now. There is a new /daily each day."),
    vocabulary.PRAISE: say("Glad to hear it!"),
    vocabulary.MURMURS: say("I'm here when you want a puzzle."),
}


def during_a_game(reply: Text) -> Text:
    is_a_murmur = reply == REPLIES[vocabulary.MURMURS]
    return say("Take your time. If you are stuck, send /hint.") if is_a_murmur else reply
