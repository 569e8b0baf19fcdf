"""How people ask for the commands that belong to no puzzle."""

import re
from collections.abc import Sequence
from dataclasses import replace

from bot.core.phrases import CHECK, HINT, LEVELS, Phrase
from bot.core.text import Text, joined, say
from bot.puzzles import GAMES, PUZZLES

_CLOCK = {
    "#s": say("# s/sec/secs/seconds"),
    "#m": say("# m/min/mins/minute/minutes"),
    "60s": say("a minute"),
    "30s": say("half a minute"),
    "90s": say("a? minute and a half"),
}
_TIMED = say(
    "clock/timer/limit/each/per/against/together/friends/group/only/all/long/countdown/but/at"
)
_RIVALS = {
    "vs contestant": say(
        "vs/versus/against/beat/challenge ~ computer/bot/ai/cpu/you/contestant, race you/u"
    ),
    "vs novice": say("vs/versus/against ~ novice/beginner computer/bot?"),
    "vs champion": say("vs/versus/against/beat/challenge ~ champion/champ computer/bot?"),
}
_DAYS = {
    "monday": say("monday"),
    "tuesday": say("tuesday"),
    "wednesday": say("wednesday"),
    "thursday": say("thursday"),
    "friday": say("friday"),
    "saturday": say("saturday"),
    "sunday": say("sunday"),
    "tonight": say("tonight"),
    "tomorrow": say("tomorrow"),
}
_A_TIME = r"\b\d\d?(?:(?:[:.]\d\d)? ?[ap]m|:\d\d| ?h(?: ?\d\d)?|(?:[:.]\d\d)? ?uhr)\b"
_AN_OFFSET = r"(?:\b(?:utc|gmt) ?|(?<!\S))[-+−–] ?\d[\d:.]*(?<=\d)"
# Translators: a whole hour by the 24-hour clock, such as “at 8” or “a las 20”.
_AN_HOUR = {"#:00": say("# hundred hours")}
_PERIODS = {
    "day": say("today/todays/daily, this day"),
    "week": say("week/weeks/weekly"),
    "month": say("month/months/monthly"),
    "year": say("year/years/yearly"),
    "all": say("all time, alltime/overall/ever/lifetime"),
}
_ASKING_HOW = say(
    "how do/can/does/should i/you/we/one? ~ play/use/work/answer/enter/type, how to play/use, "
    "how does/do, works, rules/instructions/explain, help with/on/for/about"
)

_A_GRID = re.compile(
    r"(?<![\d.])(?=\.*\d)(?:[\d.]{9}\s*+){9}"
)  # It is not the puzzle that is open.
# What people say next, about the puzzle that is open.
_VERBS = (
    Phrase(
        "hint", joined(", ", [HINT, say("stuck, im/am stuck, no idea, i dont know, idk/dunno")])
    ),
    Phrase(
        "check",
        CHECK,
        filler=say("where/did/does/am/answers/entries/work/progress/grid/made, so far"),
    ),
    Phrase("undo", say("undo/↩, take ~ back, go back"), filler=say("that/last/move/oops")),
    Phrase(
        "giveup",
        say(
            "give/giving/gave up, giveup/surrender/resign/reveal/concede, "
            "show/tell/give/whats/see ~ answer/answers/solution, the answer/solution please, "
            "solve it/this/that, just tell me, i quit"
        ),
        filler=say("that/what/was"),
    ),
    Phrase(
        "steps",
        say(
            "steps/walkthrough, the/your working/workings, step by step, walk/talk me through, "
            "explain it/that/this, show me how, how did you ~ that"
        ),
    ),
    Phrase(
        "another",
        say(
            "another/again/rematch/next/skip, one more, new/different one/game/puzzle, more please"
        ),
        filler=say("same/that"),
    ),
    Phrase(
        "harder",
        say("harder/tougher/trickier, more difficult, too easy"),
        filler=say("that/was/thats"),
    ),
    Phrase(
        "easier",
        say("easier/simpler, less difficult, too hard/difficult"),
        filler=say("that/was/thats"),
    ),
    Phrase("restart", say("restart, start over/again")),
    Phrase("pause", say("pause")),
    Phrase("resume", say("resume/unpause/continue, carry on, show/wheres/where ~ board")),
)
# As the buttons under a solved round. With tiles of their own, they are that puzzle's phrases.
_LISTS = (
    Phrase(
        "all",
        say("all/other/more the? solutions/ways/words, another/other/different way/solution"),
        filler=say("is/are/what"),
    ),
    Phrase("targets", say("all/other/which/what the? targets"), filler=say("is/are/reach")),
)
VERBS = tuple(verb.command for verb in (*_VERBS, *_LISTS))

_CANCEL = Phrase(
    "cancel",
    say(
        "stop/cancel/abort/halt/quit/exit/🛑, close the, "
        "end/kill/close ~ game/search/round/race/match/"
        "it, "
        "call it/that off, forget it"
    ),
    filler=say(
        "youre/working/that/search/searching/solving/current/race/match/running/nvm/"
        "nevermind, never mind"
    ),
)
_REMINDING = say("every/each/day/morning/evening/daily/dailies/about/at/turn")
_PLAIN = (
    Phrase(
        "stats",
        say(
            "stats/statistics/stat/📊, my ~ record/score/scores/streak/points/results/wins/rating, "
            "my own/personal/current/daily/overall record/score/scores/streak/results/performance, "
            "my performance/history/profile/form, how many ~ points/wins/games/rounds/races/"
            "puzzles, "
            "how am i doing so far, how well? have i ~ done/doing, how am i doing overall, "
            "how good am i, "
            "how long ~ streak"
        ),
        filler=say(
            "have i got, personal/own/how/won/solved/played/got/did/check/are/is/looking/far/all/"
            "total"
        ),
    ),
    Phrase(
        "games",
        say("my/open/current/unfinished games/puzzles, what ~ games/puzzles? ~ open, where was i"),
        filler=say("list/which/are/is"),
    ),
    Phrase(
        "privacy",
        say(
            "privacy/gdpr, what ~ data/information/info/details, data policy, do with my data, "
            "you/u ~ store/keep/collect/save/know/storing/keeping/hold ~ about/on/data/info/"
            "messages, "
            "my data, personal data/information/informations/details"
        ),
        filler=say(
            "policy/info/what/about/how/used/r/storing/messages/know/which/save/store/keep/collect/stored/kept/hold/personal/is/are/save"
        ),
    ),
    Phrase(
        "language",
        say(
            "language/languages, "
            "speak/talk/write in? english/german/spanish/french/portuguese/russian"
        ),
        {
            "en": say("english"),
            "de": say("german/deutsch"),
            "es": say("spanish/espanol"),
            "fr": say("french/francais"),
            "pt": say("portuguese/portugues"),
            "ru": say("russian/русский"),
        },
        say("change/switch/set/choose/speak/talk/write"),
    ),
    Phrase(
        "forgetme",
        say("forget me, forget about me, delete/erase/wipe/remove all? ~ data/account/scores"),
    ),
    Phrase(
        "settings",
        say("settings/setting/preferences/options/config/configure/configuration/⚙"),
        filler=say("change/adjust/edit/menu/chat/group/are/tweak/page"),
    ),
    Phrase(
        "settings",
        say("set/change/make ~ default? clock/timer"),
        {"clock #": say("# s/sec/secs/seconds?")},
    ),
    Phrase(
        "settings",
        say("set/change/make ~ default/difficulty"),
        {f"difficulty {level}": said for level, said in LEVELS.items()},
        say("default/difficulty"),
        compose=lambda options: options[0] if len(options) == 1 else None,
    ),
    Phrase(
        "settings",
        say("timezone/zone ~ __"),
        {"zone": say("timezone/zone")},
        say("change"),
        slot=r"[^\W\d_]{2,30}",
    ),
    Phrase("settings", say("timezone/zone"), filler=say("change"), data=_AN_OFFSET),
    Phrase(
        "settings",
        say("british/uk spelling/spellings"),
        {"spelling british": say("british/uk spelling/spellings")},
        say("only/use/allow/accept/switch"),
    ),
    Phrase(
        "settings",
        say("daily puzzle? post/posts"),
        {"daily on": say("on/enable"), "daily off": say("off/disable/stop")},
        say("turn/switch, every/each morning/day"),
    ),
    Phrase(
        "help",
        say(
            "help/commands/instructions/menu/manual/tutorial/start/rules/❓, "
            "what can/do you/u/i ~ do, "
            "how does/do this/it/you ~ work, how do/can i use, how to use/play, "
            "who/what are/r you/u, "
            "what is this, whats this, what ~ does ~ do, what ~ can ~ do/solve/play, "
            "what/which ~ puzzles/games ~ do/can/are ~ have/know/play/solve/there, get started, "
            "how i can use, what games/puzzles ~ got, what ~ you/u for/good, show me around, "
            "how do i play/start/begin, im lost/confused/new"
        ),
        filler=say("list/all/available/what/are/exactly/even/works/how/confused/lost"),
    ),
    Phrase(
        "help scoring",
        say(
            "scoring, how ~ points/scores ~ work/awarded/calculated/given/counted, how ~ scored, "
            "how do i ~ score/points/win, how many points ~ for/is"
        ),
        filler=say("how/does/work/works/explain/rules/system/is/are"),
    ),
    Phrase(
        "help fairness",
        say("unranked/cheat/cheating/fairness, not ranked, fair play"),
        filler=say("that/why/what/does/mean/am/was/is/how/work/result"),
    ),
    Phrase(
        "along",
        say("play/playing along, watching countdown"),
        filler=say("tv/telly/television/show/episode/countdown"),
    ),
    Phrase(
        "remind",
        say("remind me, reminder/reminders"),
        {"off": say("off/stop/no/cancel/disable"), **_AN_HOUR},
        _REMINDING,
    ),
    Phrase("remind", say("remind me, reminder"), filler=_REMINDING, data=_A_TIME),
    Phrase("remind off", say("stop/quit reminding")),
    Phrase("help daily", say("how ~ streak/streaks ~ work/works, whats/what is? a streak")),
    Phrase(
        "help groups",
        say("add you/u ~ group, work/play/use ~ in/with ~ group/groups/friends"),
        filler=say("how/does"),
    ),
)


def _has_several_words(text: str) -> bool:
    return len(text.split()) > 1


def _first(options: Sequence[str]) -> str | None:
    return options[0] if options else None


def _with_an_hour(options: Sequence[str]) -> str | None:
    return " ".join(options) if any(":" in option for option in options) else None


def phrases() -> list[Phrase]:
    dealt = {name: game.asked_for for name, game in GAMES.items()}
    kinds = {name: phrase.cues for name, phrase in dealt.items()}
    choices = {it: said for phrase in dealt.values() for it, said in phrase.options.items()}
    # These are passed on even to be refused, or the usual kind would come in silence.
    other_kinds = {it: said for it, said in choices.items() if it.isalpha() and it not in LEVELS}
    filler = joined(", ", [_TIMED, *(phrase.filler for phrase in dealt.values())])
    initials = "".join(game.letter for game in GAMES.values())
    race = say("race/races/racing/🏁, speed/timed round/game, against the clock, first to ~ wins")
    topics = {one.name: Text(one.name) for it in PUZZLES.values() for one in it.commands} | kinds
    topics |= {"race": race, "match": say("match/matches"), "daily": say("daily")}
    books = say("book/schedule/plan/arrange ~ match, game/games night")
    booking = Phrase("match", books, _DAYS, say("at"), data=_A_TIME)
    return [
        *(replace(verb, options=kinds, unless=_A_GRID.search) for verb in (*_VERBS, _CANCEL)),
        *(replace(verb, unless=re.compile(r"\d").search) for verb in _LISTS),
        # Beside any other word, these only ask for what that names.
        Phrase("giveup", say("solve/solution"), unless=_has_several_words),
        Phrase("steps", say("explain"), unless=_has_several_words),
        *_PLAIN,
        Phrase(
            "race",
            race,
            kinds | choices | LEVELS | _CLOCK | _RIVALS | {"# ": say("race #")},
            filler,
        ),
        Phrase(
            "race",
            race,
            kinds | other_kinds | _CLOCK,
            filler,
            data=r"\d+(?:\W+(?:[a-z]+\W+)?\d+\b(?! ?s)){5,}",
        ),
        Phrase(
            "match",
            say(
                "match/tournament, full/whole/proper/complete ~ game/episode/show, # rounds, "
                "best of #, several/multiple rounds"
            ),
            kinds
            | LEVELS
            | _CLOCK
            | _RIVALS
            | {
                "full": say("full/whole/complete/entire/long, full length"),
                "short": say("short"),
                "teams": say("team/teams"),
                "#": say("# round/rounds, best of #"),
            },
            joined(", ", [filler, say("tv/telly/television/show/episode/programme/that/goes")]),
        ),
        Phrase("race", joined(", ", _RIVALS.values()), kinds | LEVELS | _CLOCK | _RIVALS, filler),
        booking,
        replace(booking, options=_DAYS | _AN_HOUR, data="", compose=_with_an_hour),
        Phrase("match", say("match"), _CLOCK, filler, data=rf"(?-i:\b[{initials}]{{2,}}\b)"),
        Phrase(
            "daily",
            say(
                "daily/dailies/📅, yesterdays, todays ~ puzzle/puzzles/challenge/one/game/round/"
                "teaser, "
                "todays, "
                "puzzle/challenge/one/game ~ day/today, of the day, keep ~ streak"
            ),
            kinds | other_kinds | {"yesterday": say("yesterday/yesterdays")},
            say("today/todays/day/going/alive/havent/done/is/ready/yet/brain"),
        ),
        Phrase(
            "top",
            say(
                "leaderboard/leaderboards/scoreboard/rankings/ranking/standings/top/scores/🏆, "
                "leader/score board, league table, high/top scores/score/players/scorers, "
                "highscores, "
                "whos ~ winning/leading/top/best/ahead/first/lead, best players/times, leaders, "
                "who is/has ~ winning/leading/top/best/ahead/first/lead/most, hall of fame"
            ),
            kinds | _PERIODS,
            say("points/table/current/chat/group/far/player/players/at/moment/check/who/10"),
        ),
        Phrase(
            "help", _ASKING_HOW, topics, say("how/does/work/works/what/are/command"), compose=_first
        ),
    ]
