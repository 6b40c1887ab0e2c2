"""How long the table waits, and how often it hears the same line: nine people who know the game.

`python -m tests.bench.pacing STYLE [LANGUAGE ...]` prints an evening's transcript instead, with the time of
each line. The languages are those of the first guests.
"""

import re
import statistics
import sys
from collections import Counter
from itertools import groupby

from engine.table.state import commands
from engine.wording.languages import LANGUAGES
from tests.bench import passing
from tests.bench.default_voice import default_voice
from tests.bench.figure import Figure
from tests.bench.timed_table import TimedTable, speaking_time
from tests.engine.playing import NAMES

HEAD_COUNT = 9
GAMES_TIMED, EVENINGS = 4, 12
# Lines that share this much of their words count as one.
ALIKE = 0.8
# The cues to sleep, wake and vote, which should stay familiar.
CUE = re.compile(
    r"werewolf\.say\.(dusk|quick_night|wake|sleep|take_turns|dawn|quick_dawn|jury|ballot|run_off)\b"
)
DAWN = ("werewolf.say.dawn", "werewolf.say.quick_dawn")
# The longest call, the most steps, and a moment for news.
SLOWEST_DECK = "cub,hexer,witch,cupid,piper,seer,jailer"


def mixed_table(voice, game, seed, languages, **settings):
    """The box speaks English, and the guests read these languages."""
    table = TimedTable(HEAD_COUNT, game, voice, seed, **settings)
    for guest, language in zip(table.guests, languages, strict=False):
        table.do(commands.ChangeSeat(guest, language=language))
    return table


def practised_games(voice, game, languages=(), **settings):
    """Each game's phases and lines, at a table whose first game has taught it everything."""
    table = mixed_table(voice, game, "pacing", languages, **settings)
    table.play_a_game()
    return [(table.play_a_game(), table.said) for _ in range(GAMES_TIMED)]


def nights(games):
    """From the first sound of dusk to the last word of the line that brings the morning."""
    for spans, said in games:
        dusks = [span.opened for span in spans if span.phase.key == "nightfall"]
        dawns = [line.ended for line in said if line.key in DAWN]
        yield from (dawn - dusk for dusk, dawn in zip(dusks, dawns, strict=True))


def moments_for_news(games):
    """What they add to each round."""
    for spans, _ in games:
        for _, of_a_round in groupby(spans, lambda span: span.round):
            yield sum(span.closed - span.opened for span in of_a_round if span.phase.key.startswith("news"))


def ballots_to_talk(games):
    """From the last ballot until the narrator has opened the next talk."""
    for spans, _ in games:
        last_ballot = None
        for span in spans:
            if span.phase.name == "vote" and span.phase.turns:
                last_ballot = span
            elif span.phase.name == "day" and not span.phase.is_interlude and last_ballot:
                if span.round > last_ballot.round:
                    yield span.announced - last_ballot.closed
                last_ballot = None


def words_of(text):
    """Names and numbers are left out, so that changing them does not make a line new."""
    return Counter(word.lower() for word in re.findall(r"[A-Za-z']+", text) if word not in NAMES)


def share_heard_before(style):
    """Of a third game's lines, over many evenings. A line counts if most of its words were in another."""
    repeats = []
    for evening in range(EVENINGS):
        table, heard = TimedTable(HEAD_COUNT, "werewolf", lambda _: 1, evening, style=style), []
        for game in range(3):
            table.play_a_game()
            for words in (words_of(line.text) for line in table.said if not CUE.match(line.key)):
                if game == 2:
                    repeats.append(any((words & other).total() >= ALIKE * words.total() for other in heard))
                heard.append(words)
    return statistics.mean(repeats)


def _range_of(times):
    return f"{min(times):.1f} to {max(times):.1f} s, median {statistics.median(times):.1f}"


def _seconds(what, times, baseline, target, judged=max):
    return Figure(what, _range_of(times), baseline, f"{target} s", judged(times) <= target)


def figures(machine):
    with speaking_time(default_voice()) as voice:
        yield _seconds("Eyes shut, a Classic night", list(nights(practised_games(voice, "werewolf"))), "", 65)
        for languages in (("en", "es"), LANGUAGES):
            mixed = list(nights(practised_games(voice, "werewolf", languages)))
            yield Figure(f"The same, in {len(languages)} languages", _range_of(mixed))
        brisk = list(nights(practised_games(voice, "werewolf", night="brisk")))
        yield _seconds("A whole brisk night", brisk, "", 45)
        slowest = practised_games(voice, "werewolf", night="brisk", deck=SLOWEST_DECK)
        limit = round(statistics.median(brisk) + 15)
        yield _seconds(
            "A brisk night with the slowest deck", list(nights(slowest)), "Classic's median + 15", limit
        )
        yield Figure("Its moments for news, at dusk and dawn", f"{max(moments_for_news(slowest)):.1f} s more")
        yield passing.figure(voice)
        waits = list(ballots_to_talk(practised_games(voice, "at-night")))
        yield _seconds("At Night, last ballot to next talk", waits, "", 55, statistics.median)
    for style in ("classic", "party"):
        share = share_heard_before(style)
        yield Figure(
            f"Lines of a third game heard before, {style}", f"{share:.0%}", "", "under 30%", share < 0.3
        )


if __name__ == "__main__":
    with speaking_time(default_voice()) as narrator:
        evening = mixed_table(narrator, "werewolf", "transcript", sys.argv[2:], style=sys.argv[1])
        for _ in range(3):
            began = evening.now
            evening.play_a_game()
            print(*(f"{line.ended - began:5.0f} {line.text}" for line in evening.said), "", sep="\n")
