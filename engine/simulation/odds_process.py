"""The child process of `engine.runtime.odds_worker`: one question on stdin, and its odds on stdout."""

import os
import sys
import threading
import time

import msgspec

from engine.games import GAMES
from engine.simulation.duration import seconds_at_a_table
from engine.simulation.matches import played_games
from engine.simulation.odds import Odds, Question
from engine.simulation.tally import Tally

MOST_GAMES = 1000
# With the time that the process takes to start, the answer comes within two seconds.
CPU_SECONDS = 1.2
# A slow Pi is given more time, up to a limit, to play at least this many games.
ENOUGH_GAMES = 50
MOST_CPU_SECONDS = 5.0
# A deck is lopsided when we are sure that one side wins more often than this.
LOPSIDED_SHARE = 0.75


def work_out_odds(question: Question) -> Odds:
    game = GAMES[question.game]
    settings = msgspec.json.decode(question.settings, type=game.settings_type)
    began = time.process_time()
    tally, seconds, turn_phases, eye_lines = Tally(game), 0.0, 0, 0
    for played in played_games(game, settings, question.head_count, game.policies["clever"], seed="odds"):
        tally.add(played)
        seconds += seconds_at_a_table(played, unattended=game.unattended(settings))
        turn_phases += 1 + sum(each.phase.turns for each in played.phases)
        eye_lines += sum(event.moves_eyes for event in played.journal.log)
        budget = CPU_SECONDS if tally.games >= ENOUGH_GAMES else MOST_CPU_SECONDS
        if tally.games == MOST_GAMES or time.process_time() - began >= budget:
            break
    return Odds(
        tuple((side, tally.share(side).value) for side in game.sides),
        max(1, round(seconds / tally.games / 60)),
        any(tally.share(side).low > LOPSIDED_SHARE for side in game.sides),
        tally.games,
        turn_phases / tally.games,
        eye_lines / tally.games,
    )


def _exit_with_the_box() -> None:
    """The box holds stdin open, so the read returns only when the box has gone."""
    os.read(sys.stdin.fileno(), 1)
    os._exit(0)


def main() -> None:
    if asked := sys.stdin.buffer.readline():
        threading.Thread(target=_exit_with_the_box, daemon=True).start()
        odds = work_out_odds(msgspec.json.decode(asked, type=Question))
        os.write(sys.stdout.fileno(), msgspec.json.encode(odds))


if __name__ == "__main__":
    main()
