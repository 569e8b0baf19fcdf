"""The words around any request, and those of small talk. `bot.core.phrases` has the notation."""

from bot.core.text import say

# Translators: pairs that respell a message before its number words are read, as where an ordinal
# is also a unit of time.
BEFORE_COUNTING = say(
    "a hundred=one hundred, second=seconds, half a dozen=6, a dozen=12, a couple of=2, "
    "a pair of=2, twos=2 s, threes=3 s, fours=4 s, fives=5 s, sixes=6 s, sevens=7 s, "
    "eights=8 s, nines=9 s, tens=10 s"
)
# Translators: pairs that respell a message before anything else. Times of day, and the words of a
# crossword's theme, are found by their English, so give all your ways to say am, pm, uhr and with.
BEFORE_ALL = say("a.m=am, p.m=pm, on the theme of=with")
ONE = say("one")

# Translators: these show that something is being asked for, wherever they stand.
PLEAS = say(
    "please/pls/plz/plzz/kindly/🙏, would/wud be great/nice/good/lovely/fun/grand, "
    "if you can/could/would, if you dont mind, if possible"
)
# Translators: so do these, where they lead up to what is asked for.
REQUESTS = say(
    "give/gimme/gimmie/send/deal/show/set/generate/create/pick/choose/draw/list/display/pull, "
    "get/make/find/fetch/bring/throw/hit/chuck/serve/grab/tell/toss/hand/do me/us, hook me up, "
    "can/could/would/will/may/might/shall/should/cud i/you/u/we/ya, lets/lemme, let me/us, "
    "id/wed ~ like/love, i/we would/should ~ like/love/enjoy/appreciate, would like/love, "
    "want/wanna/need/fancy, feel/feeling like, in the? mood for, up for, ready for/to, "
    "how/what about, time for/to, ill/well ~ have/take/try/do/play, have/got you got?, "
    "do you/u have, you got, got a/an/any, is there, any chance, can i has/haz, here for, "
    "start/begin/launch/open/host/run/organise/organize/arrange, fire/bring/pull/set/load/cue up, "
    "bring on, kick off, play/try/practise/practice, test/challenge/surprise me, go on then, "
    "get ~ going/started, i am ready, im ready, sort me out, go for, hand it? over, "
    "whats/whos/wheres/whatre, what/who/where is/are, help me/us, help with, solve/solution"
)
QUESTIONS = say("what/wat/wot/which/how/any/whats")
FILLER = say(
    "a/an/the/some/any/me/us/my/our/i/we/you/u/your/it/this/these/one/of/with/and/to/for/on/in, "
    "up/now/then/just/again/also/too/maybe/perhaps/actually/really/very/super/quite/pretty/so, "
    "do/have/get/see/view/look/make/go/be/take/find/know/tell/from/out/here/there/if/or/as/by, "
    "new/fresh/another/random/next/more/quick/little/wee/cheeky/proper/first/kind/sort/type/like, "
    "a/an ~ nice/good/fun/lovely, nice and, nice/good easy/hard/gentle/simple, something, "
    "game/games/round/puzzle/puzzles/level/difficulty/mode/go/challenge/style/time/thing, "
    "bot/puzzlebot/mate/bro/bruh/dude/man/buddy/pal/friend/dear/sir/guys/everyone/folks/team, "
    "ok/okay/k/right/alright/well/oh/um/umm/uh/er/erm/hmm/ah/ooh/yo/yes/yeah/yep/lol/haha/x/xx, "
    "cmon/asap/rn/btw/quickly/sorry/wait/pray/im/ive/id/bored/stuck/possible/mind/doing/playing, "
    "w/wat/wtf/tho/pls/anyone/anybody/gotta/but/exercise/problem/whatever/brain/teaser/today/yet/going/"
    "them/am/just, "
    "like/as on ~ tv/telly/television, youve/you got/have, to me, for fun/laughs, at all, "
    "right now, this time, "
    "come on, excuse me, i am, here is/are, heres, have/take a look at?, have a go at, look at, "
    "a bit, if you can"
)
# Translators: more that a `~` passes over.
ASIDES = say(
    "real/valid/legit/legal/actual/even/english/genuine/acceptable/allowed/word/words/term/"
    "letters, "
    "exactly/still/definitely/possible/is/are/was/were/all/following/name/phrase/using/called"
)
# Translators: a clause with one of these is a remark, unless it also has a request.
REMARKS = say(
    "is/are/was/were/has/had/did/does/been/isnt/wasnt/its/thats/hes/shes/theyre/he/she/they, "
    "love/loves/loved/likes/liked/enjoy/enjoyed/prefer/finished/solved/played/won/lost/used, "
    "forgot/heard/took/made/went/came/saw/says/said/keeps/makes/gives/takes/beat/missed/watched/"
    "watching, "
    "a real, ive/weve got, i/we like/play/do/got/made/had/find, "
    "always/every/usually/ever/yesterday/tomorrow/"
    "later/tonight/last"
)
NEGATIONS = say(
    "not/dont/never/wont/couldnt/didnt/wouldnt/hate/hates/nobody, sick/tired/enough of, "
    "no more/thanks, "
    "top of the morning, top man/marks/notch, game set and match, lost for words, "
    "thanks/thx/cheers/ta for, thank you/u for"
)
# Translators: an unknown word with one of these endings makes a clause a remark about the past.
PAST_ENDING = say("ed")
# Translators: what follows one of these is a reason, and no part of the request.
REASONS = say(
    "for/while/because/cos/coz/before/after/during/since/so/but/to/when/until/as/that/into"
)
# Translators: alone, these are cues only in a clause that holds nothing else.
EVERYDAY = say(
    "race/match/number/numbers/letter/letters/stop/help/top/daily/slide/word/words/check/score, "
    "scores/table/record/options/again/another/more/back/steps/today/todays/end/quit/cancel/tip, "
    "slider/tiles/privacy/settings/countdown/points/start/menu/stuck/clue/maths/math/pause/print"
)
# Translators: none of these is the word that someone asks about, unless they put it in quotes.
PRONOUNS = say(
    "that/this/it/he/she/they/there/you/u/i/we/a/an/the/my/your/his/her/not/even/all/any/so/to, "
    "what/which/of/for/me/these/those/is/word/words/really/just/still/one/such/does/do/with/in, "
    "again/now/too/today/please/something/anything/everything/nothing/him/them/us"
)

GREETINGS = say(
    "hello/hi/hey/hiya/heya/howdy/yo/hullo/hola/sup/greetings/morning/afternoon/evening/👋, "
    "good morning/afternoon/evening/day, how are/r you/u/things, hows it going, whats up, "
    "are you there, anyone/anybody there/home, im back"
)
THANKS = say(
    "thanks/thx/thanx/thnx/ty/tysm/ta/cheers/tia/appreciated/thankyou, thank you/u, "
    "many thanks, thanks a lot/million, thanks so much, thank you so/very much, "
    "much appreciated/obliged, appreciate it, in advance"
)
FAREWELLS = say(
    "bye/goodbye/byebye/goodnight/night/gn/cya/ttyl/brb/gtg/cheerio/laters, good night/bye, "
    "see you/ya/u, take care, talk/speak soon/later, catch you later, gotta go"
)
PRAISE = say(
    "brilliant/great/nice/cool/awesome/amazing/excellent/perfect/lovely/wonderful/fantastic, "
    "wow/yay/woohoo/sweet/superb/genius/clever/neat/beautiful/fabulous/marvellous/splendid, "
    "brill/impressive/legend/gg/bravo/good/❤/👍/👏/🎉, well done/played, good/great job/game"
)
MURMURS = say(
    "ok/okay/k/kk/lol/lmao/haha/hahaha/hehe/hmm/oh/ah/yes/yeah/yep/no/nope/nah/sure/fine/oops, "
    "ugh/argh/omg/meh/sorry/right/alright/nevermind/nvm/whatever/seriously/obviously/phew, "
    "never mind, got it, i see, no thanks/worries/problem/way, fair enough, not now, my bad"
)
# Translators: with nothing but filler, these ask to play the puzzle just shown, or else any game.
PLAYING = say(
    "play, lets/wanna play, want/like to play, try it/this/that myself?, let me play/try, have a go"
)
# Translators: with nothing but pleas and the words around them, these turn the page of a list.
NEXT_PAGE = say(
    "more/next, next/following/another page, the rest, keep going, "
    "more answers/words/solutions/matches/results/anagrams/synonyms"
)
PREVIOUS_PAGE = say("previous/prev/back, previous/prev page, page back, back a/one page")
AROUND_A_PAGE = say("show/give/send/list/see/go/turn/me/us/the/some/any/to/and/ok, can/could i/you")
SMALL_TALK = GREETINGS, THANKS, FAREWELLS, PRAISE, MURMURS
COURTESIES = GREETINGS, THANKS  # These can stand beside any request.
AROUND_ANY_REQUEST = (FILLER, PLEAS, REQUESTS, *COURTESIES)
