"""What a message means. It goes to the first of these that takes it:

1. its command;
2. the puzzle that it replies to, or the list whose page it turns;
3. the newest open puzzle for which it is a legal answer, move or verb;
4. a phrase, or a complete new puzzle;
5. the newest open puzzle that it was plainly meant for, which says why it is not legal;
6. small talk, or else a question with buttons.

A new puzzle that can be nothing else is legal for no open one, so it needs no step of its own.
"""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress

from msgspec.structs import replace

from bot.core.incoming import IncomingMessage, Typed
from bot.core.jobs import Job, Upload
from bot.core.messages import Message, Subject
from bot.core.rules import GIVE_UP, HINT, Play
from bot.core.text import Text, say, sentences
from bot.locales import ENGLISH, spoken
from bot.puzzles import COMMANDS, GAMES, PUZZLES
from bot.runtime.games import Games
from bot.runtime.store import SentMessage
from bot.understanding import (
    buttons,
    focus,
    manual,
    paging,
    phrases,
    reading,
    small_talk,
    suggestions,
)
from bot.understanding.attempt import Heard
from bot.understanding.focus import Focus, Live, Shown
from bot.understanding.meanings import Builtin, Meaning
from bot.understanding.own_phrases import VERBS
from solvers import PuzzleError
from solvers.text import quoted

_SOLVING = ("steps", GIVE_UP)  # The verbs that can bring a puzzle of their own.
_COMPLETE = 0.5  # A puzzle that resembles one less than this may be a mistyped answer.


class Router:
    """`sent` are our messages with the puzzles that its sender may mean, the latest first."""

    def __init__(
        self, message: IncomingMessage, games: Games, sent: Sequence[SentMessage] = ()
    ) -> None:
        self._message, self._games, self._private = message, games, message.origin.private
        self._sent = sent
        self._open = focus.puzzles_for(message, games, sent)
        self._newest = next(iter(self._open), None)
        self.note = Text()  # How the message was read, where that was not plain.

    def meaning(self) -> Meaning:
        message = self._message
        if message.command:
            return self._command(message.command)
        if not message.addressed:
            game = focus.overheard_by(message, self._games)
            return (
                game.acted(message.typed.text) if game else focus.posed_along(message, self._games)
            )
        if message.upload and self._private:
            return self._file(message.upload)
        text = message.typed.text.strip()
        return self._page(text) or self._plain_text(text)

    def _page(self, text: str) -> Meaning:
        """“More” can be an answer too: against the clock, or in capitals."""
        page = paging.turned(self._message, text, self._sent)
        if page and not self._message.replied:
            games = (one for one in self._open if isinstance(one, Live))
            rivals = (one for one in games if one.open.is_timed or text.isupper())
            return _first(one.if_legal() or one.if_meant() for one in rivals) or page
        return page or self._whole_list(text)

    def _whole_list(self, text: str) -> Meaning:
        """After an answer that shows only the best, “more” asks for them all."""
        if not (isinstance(newest := self._newest, Shown) and phrases.pages_turned(text) > 0):
            return None
        return None if newest.if_legal() or _sure(text) else newest.if_asked("all")

    def _command(self, name: str) -> Meaning:
        message, text = self._message, self._message.typed.text.strip()
        if name == "start" and not text:
            return manual.welcome()
        if name in ("start", "help"):
            return self._help(text)
        if name == "a":
            return self._answer(text)
        if name not in (*COMMANDS, *VERBS):
            return _builtin(name, text) if manual.is_ours(name) else self._unknown(name, text)
        command = COMMANDS.get(name)
        if command is None and text and text.lower() not in GAMES:
            return self._verb_with_text(name, text)
        if found := (command and reading.file_for(command, message)) or self._verb(name, text):
            return found
        if command is None:
            return self._unanswered(name, text.lower())
        if options := text.islower() and _in_english(name, text):
            return buttons.command(f"/{name} {options}", private=self._private)
        found = reading.run(command, reading.text_for(command, message), private=self._private)
        heard = _sure(f"{name} {text}") if text and isinstance(found, Message) else None
        is_the_same = heard and heard.is_plain and heard.command == name and heard.argument
        return (heard and is_the_same and self._if_sound(heard)) or found

    def _help(self, text: str) -> Meaning:
        heard = _sure(f"explain {text}") if text and not manual.has_a_page(text) else None
        return (
            self._run(heard)
            if heard and heard.argument
            else manual.page(text, private=self._private)
        )

    def _answer(self, text: str) -> Meaning:
        games = [one for one in self._open if isinstance(one, Live)]
        if not games:
            return None if self._message.edited else _no_game()
        games = games[:1] if games[0].is_replied_to else games
        legal, meant = (one.if_legal() for one in games), (one.if_meant() for one in games)
        return _first(legal) or _first(meant) or games[0].acted(text)

    def _verb(self, verb: str, text: str = "") -> Meaning:
        """A reply to someone else's message is about what they wrote."""
        if self._message.quoted and not self._message.replied:
            return None
        named, text = (text.lower(), "") if text.lower() in GAMES and verb in VERBS else ("", text)
        asked: Sequence[Focus] = self._asked(named)
        if verb not in VERBS:
            asked = [one for one in asked if not isinstance(one, Live)][:1]
        return _first(one.if_asked(verb, text) for one in asked)

    def _verb_with_text(self, verb: str, text: str) -> Meaning:
        """The text is for an open puzzle, or is a new one, or else is named as unused."""
        found = self._verb(verb, text)
        if found and found != self._verb(verb):
            return found
        if verb in _SOLVING and (puzzle := reading.guess(self._message.typed).puzzle):
            return _asked_of(puzzle, verb) if isinstance(puzzle, Job) else puzzle
        unused = say("I did not use {words}.", words=quoted(text))
        if isinstance(found, Builtin) or (not found and self._verb(verb)):
            return Message(sentences(unused, say("Send /{verb} by itself.", verb=verb)))
        self.note = unused
        return found or self._unanswered(verb)

    def _asked(self, named: str = "") -> list[Focus]:
        """A verb goes no further than a game that is named, replied to or timed."""
        asked = [one for one in self._open if not named or one.is_of(named)]
        first = next(iter(asked), None)
        is_timed = isinstance(first, Live) and first.open.is_timed and first.open.deal
        return asked[:1] if first and (first.is_replied_to or is_timed) else asked

    def _unanswered(self, verb: str, named: str = "") -> Meaning:
        if named in GAMES and verb == "another":
            return Play(named)
        newest = next(iter(self._asked(named if named in GAMES else "")), None)
        return suggestions.cannot(newest.label) if newest else suggestions.nothing_open()

    def _unknown(self, name: str, text: str) -> Meaning:
        """A puzzle after /solve is solved, but not one after a mistyped /hint."""
        games = (one for one in self._asked() if isinstance(one, Live))
        if found := _first(one.if_help(f"{name} {text}") for one in games):
            return found
        if page := paging.turned(self._message, f"{name} {text}", self._sent):
            return page
        if phrases.asks_only_to_play(f"{name} {text}") and not _sure(f"{name} {text}"):
            return self._newest_as_a_game() or suggestions.games()
        is_a_slip = manual.nearest(name) is not None
        guess = reading.Guess() if is_a_slip else reading.guess(self._message.typed)
        heard = _sure(f"{name} {text}")
        heard = None if heard and is_a_slip and heard.rank[0] else heard
        return self._new(heard, guess) or manual.unknown_command(name)

    def _file(self, upload: Upload) -> Meaning:
        """A caption can ask for a hint or a check."""
        caption = self._message.typed.text
        verbs = (one.command for one in phrases.readings(caption) if one.command in VERBS)
        if command := next((COMMANDS[verb] for verb in verbs if verb in COMMANDS), None):
            whole = reading.file_for(command, self._message)
            is_refused = command.files and isinstance(whole, Message)  # As for a rule in it.
            if is_refused or any(map(str.isdigit, caption)):
                return whole
            return reading.file_for(command, replace(self._message, typed=Typed("")))
        return reading.unasked_file(upload, caption)

    def _plain_text(self, text: str) -> Meaning:
        typed = self._message.typed
        readings, talk = phrases.readings(_as_typed(typed)), phrases.small_talk(text)
        # Giving up cannot be undone.
        sure = [one for one in readings if one.is_sure and (one.is_plain or one.command != GIVE_UP)]
        if not self._open:  # So a verb is the last thing that it could be.
            sure.sort(key=_is_a_verb)
        heard = next(iter(sure), None)
        if heard and not (self._private or heard.is_plain or self._message.replied is None):
            heard = None  # In a group, a reply to us is mostly chatter.
        is_talk = bool(talk and talk[1])
        wants_a_game = not heard and phrases.asks_only_to_play(text)
        if wants_a_game and (game := self._newest_as_a_game()):
            return game
        # A board that takes bare words must not take “thanks” or “stats”, unless in capitals.
        is_for_us = (
            text.rstrip(".!").isalpha()
            and not text.isupper()
            and (is_talk or (heard and heard.is_plain))
        )
        for one in self._open:
            if is_for_us and isinstance(one, Live) and one.open.game.view.has_board:
                found = self._if_a_verb(one, heard)
            else:
                found = self._if_taken(one, heard, is_talk=is_talk)
                found = found or (one.if_meant() if one.is_replied_to else None)
            if found:
                return found
        if wants_a_game and self._private:
            return suggestions.games()
        guess = reading.Guess() if is_talk else reading.guess(typed)
        meant = None if is_talk else _first(one.if_meant() for one in self._open)
        if found := self._new(heard, guess, sure) if heard or guess.likeness >= _COMPLETE else None:
            return found
        return meant or guess.puzzle or self._not_understood(text, readings, guess, talk)

    def _newest_as_a_game(self) -> Play | None:
        return self._newest.as_a_game() if isinstance(self._newest, Shown) else None

    def _if_taken(self, one: Focus, heard: Heard | None, *, is_talk: bool) -> Meaning:
        """One word can be an answer first, to a game; several can be a phrase first."""
        is_one_word = len(self._message.typed.text.split()) == 1
        if isinstance(one, Live):
            is_a_phrase = heard and heard.is_plain and not is_one_word and not one.is_replied_to
        else:
            is_a_phrase = is_talk or (heard and is_one_word)
        return (None if is_a_phrase else one.if_legal()) or self._if_a_verb(one, heard)

    def _if_a_verb(self, one: Focus, heard: Heard | None) -> Meaning:
        is_for_it = heard and _is_a_verb(heard) and one in self._asked(heard.argument)
        return one.if_asked(heard.command) if heard and is_for_it else None

    def _new(
        self, heard: Heard | None, guess: reading.Guess, rivals: Sequence[Heard] = ()
    ) -> Meaning:
        """The puzzle's own parser is trusted first, unless a phrase asks something else of it."""
        if heard is None or (
            guess.likeness >= _COMPLETE and heard.command not in VERBS and heard.command in COMMANDS
        ):
            return guess.puzzle
        if _is_a_verb(heard):
            unanswered = self._unanswered(heard.command, heard.argument) if self._private else None
            return self._verb(heard.command, heard.argument) or unanswered
        equal = [one for one in rivals if one.rank == heard.rank]
        if len({one.command for one in equal}) > 1:
            return suggestions.asking(list(map(str, equal[:3])), say("Which do you mean?"))
        return (
            self._run(heard)
            if heard.is_plain or heard.command in VERBS
            else self._if_sound(heard) or guess.puzzle
        )

    def _run(self, heard: Heard) -> Meaning:
        if not heard.is_plain:
            self.note = say("I read that as <code>{it}</code>", it=str(heard)[:60])
        return buttons.command(str(heard), private=self._private)

    def _if_sound(self, heard: Heard) -> Meaning:
        with suppress(PuzzleError):
            if heard.command in COMMANDS and heard.argument:
                COMMANDS[heard.command].read(heard.argument)
            return self._run(heard)
        return None

    def _not_understood(
        self,
        text: str,
        readings: Sequence[Heard],
        guess: reading.Guess,
        talk: tuple[Text, bool] | None,
    ) -> Meaning:
        replied = next((one for one in self._open if one.is_replied_to), None)
        if not self._private and (self._message.replied or talk):
            return None
        if talk and (talk[1] or not (readings or guess.complaint)):
            is_playing = isinstance(self._newest, Live) and HINT in self._newest.open.verbs
            return Message(small_talk.during_a_game(talk[0]) if is_playing else talk[0])
        if isinstance(replied, Live):
            return replied.acted(text)
        if phrases.pages_turned(text) > 0:
            return paging.NO_MORE
        return guess.complaint or suggestions.nearest(text, readings)


def _builtin(name: str, text: str) -> Builtin:
    theirs = _read_as_theirs(name, text) or _read_as_theirs(name, text, is_named=False)
    return Builtin(name, theirs or text)


def _read_as_theirs(name: str, text: str, *, is_named: bool = True) -> str:
    """A command's options are English, but may come in the reader's own words."""
    heard = _sure(f"{name} {text}" if is_named else text) if text and spoken() != ENGLISH else None
    is_the_same = heard and heard.is_plain and heard.command == name and heard.language != ENGLISH
    return heard.argument if heard and is_the_same else ""


def _in_english(name: str, text: str) -> str:
    """Those of its options, if it holds nothing else. A level is then taken for no puzzle."""
    options = _read_as_theirs(name, text) if re.fullmatch(r"[^\W\d_]+(?: [^\W\d_]+)*", text) else ""
    return options if set(options.split()).isdisjoint(text.split()) else ""


def _asked_of(puzzle: Job, verb: str) -> Job:
    """As if `verb` had followed the puzzle's answer. Failing that, the answer itself."""
    subject = Subject(puzzle.puzzle, puzzle.payload, puzzle.task)
    with suppress(PuzzleError):
        if job := PUZZLES[puzzle.puzzle].follow_up(subject, verb, ""):
            return job.shown(note=puzzle.reply.note)
    return puzzle.shown(unasked=False)


def _first(meanings: Iterable[Meaning]) -> Meaning:
    return next(filter(None, meanings), None)


def _is_a_verb(heard: Heard) -> bool:
    """Rather than one that brings its own puzzle."""
    return heard.command in VERBS and heard.argument in ("", *GAMES)


def _sure(text: str) -> Heard | None:
    return next((one for one in phrases.readings(text)[:1] if one.is_sure), None)


def _as_typed(typed: Typed) -> str:
    """With the gaps that a client took for italics, within a word such as c__t__."""
    text = typed.text
    for span in sorted(typed.spans, key=lambda span: -span.start):
        if span.mark == "__" and len(typed.spans) < 4 and text[span.start - 1 : span.start].strip():
            text = f"{text[: span.start]}__{text[span.start : span.end]}__{text[span.end :]}"
    return text


def _no_game() -> Message:
    names = tuple(f"/{name}" for name, game in GAMES.items() if not game.view.has_board)
    return Message(
        say("No puzzle is waiting for an answer here. {names:or} deals one.", names=names)
    )
