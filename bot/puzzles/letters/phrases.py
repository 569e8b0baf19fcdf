"""How people ask about letters and words. `bot.core.phrases` has the notation."""

from dataclasses import replace

from bot.core.phrases import LEVELS, Phrase
from bot.core.text import joined, say
from solvers.words import LANGUAGES
from solvers.words.alphabets import LETTER

_LENGTHS = r"\(\d\d?(?:[-, ]{1,2}\d\d?){0,9}\)|\b\d\d?(?:[-, ]{1,2}\d\d?){1,9}\b"
_TILE = rf"(?:{LETTER}|\?)"
_SET_APART = rf"(?<![\w'’]){_TILE}(?:(?:, ?| |-|\. ?){_TILE}(?![\w'’])){{5,}}"
_NINE, _A_RACK = LETTER + "{9}", LETTER + "{6,15}"
# Translators: this names the language of a puzzle's words, as in “a conundrum in German”.
_IN = {f"lang:{code}": say("in {it:language}", it=code) for code in LANGUAGES}

_FINDING_WORDS = say(
    "longest/best/biggest/long/good word/words, longest, what/which/any/find/all ~ words, "
    "words/word ~ from/with/in/using/out, unscramble/unjumble/descramble, "
    "my/these/the/following letters, letters are/were, can ~ make/spell/get, rack"
)
_AROUND_LETTERS = say(
    "that/cant/did/miss/what/which/can/could/is/are/was/were/using/letters/word/words/spell/made/got/"
    "countdown/all, "
    "today/todays/tiles/scrabble/available/hiding/hidden/best/longest/help/form/drew/had"
)
_CONUNDRUM = say("conundrum/conundrums, 9/nine letter ~ anagram/scramble/word/words")
_AROUND_A_CONUNDRUM = say(
    "countdown/crucial/today/todays/tonights/is/was/answer/crack/guess/help/cant/its/what"
)
_ANAGRAM = Phrase(
    "anagram",
    say(
        "anagram/anagrams of/for/from/on ~ __, anagram/rearrange/scramble/jumble ~ __, "
        "rearrange ~ letters ~ __, "
        "anagram/anagrams/rearrange/rearranged/anagrammed, does/do ~ __ have ~ anagram/anagrams"
    ),
    filler=say(
        "what/is/are/does/can/all/into/other/word/words/letters/good/funny/list/name/solver/finder/through"
    ),
    slot=LETTER + "{3,40}",
)

PHRASES = (
    Phrase("conundrum", _CONUNDRUM, _IN, filler=_AROUND_A_CONUNDRUM, slot=_NINE),
    Phrase("conundrum", _CONUNDRUM, _IN, filler=_AROUND_A_CONUNDRUM, data=_SET_APART),
    Phrase("letters", _FINDING_WORDS, _IN, filler=_AROUND_LETTERS, slot=_A_RACK),
    Phrase(
        "letters",
        joined(", ", [_FINDING_WORDS, say("letters/solve/words/best/find")]),
        _IN,
        filler=_AROUND_LETTERS,
        slot=_NINE,
    ),
    Phrase("letters", filler=_AROUND_LETTERS, data=_SET_APART, is_distinct=True),
    _ANAGRAM,
    replace(_ANAGRAM, data=_LENGTHS),
    Phrase(
        "word",
        say(
            "is/was/isnt ~ _ ~ word/allowed/valid/legal/legit/acceptable/playable/permitted/real, "
            "is/was ~ _ ~ dictionary, is ~ _ ~ countdown/scrabble, "
            "does/would/will/did ~ _ ~ count, "
            "if/whether ~ _ ~ word/allowed/valid/counts/legal/dictionary, "
            "_ ~ is/are ~ real/valid word, "
            "would/will ~ _ be ~ allowed/accepted/valid, would/do ~ allow/accept ~ _, "
            "define/lookup ~ _, look up ~ _, look _ up, definition/meaning/def of/for ~ _, "
            "what means _, what/wat/wot/whats/wtf does/do/is? ~ _ ~ mean/means, what ~ _ means, "
            "whats ~ _ mean, "
            "check ~ word _, such ~ word as _, dictionary/definition/meaning/define, "
            "is that/it/this ~ word/allowed/valid, real/valid word, "
            "can i play/have/use _ ~ countdown/scrabble, get away with _, am i allowed _, "
            "whats a/an _, what is a/an _, _ isnt a word, "
            "valid/word or not, exist/exists, does it mean, word check, a word or not"
        ),
        _IN,
        filler=say(
            "what/is/that/word/real/valid/allowed/countdown/scrabble/dictionary/corner/check/mean, "
            "does/english/even/susie/or/not"
        ),
        slot=LETTER + "{2,30}",
    ),
)

DEAL = Phrase(
    "letters",
    say(
        "letters/🔤/🔠, letter/letters/word/words round/game/puzzle/one, countdown letters, "
        "9 letters, vowel/vowels/consonant/consonants"
    ),
    LEVELS | _IN,
    say("9, countdown/rachel/carol/set, to make/find ~ words"),
)
SET = Phrase(
    "conundrum",
    _CONUNDRUM,
    LEVELS | _IN,
    say("countdown/crucial/crack/guess/unscramble/scramble/scrambled/jumbled/those/todays"),
)
