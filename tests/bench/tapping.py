"""How often a plain villager has to touch their phone in a Party game, votes aside."""

import statistics
from random import Random

from engine.rules import play
from tests.bench.figure import Figure
from tests.engine.playing import Sitting

GAMES = 100
# By head count, what this count gave when each night had two picks with Confirm, and each dawn and dusk a
# moment for news. The deck for thirteen brings news, and that for twelve does not.
BEFORE = {12: 19.8, 13: 28.3}
VOTES = ("vote", "verdict")


def touches(prompt):
    """A hold of the card wherever the phone asks for one, and the answer."""
    holds_card = prompt.form == "got_it" or prompt.kind == "pick"
    confirms = prompt.final and prompt.form != "held_pick"
    return holds_card + 1 + confirms


def touches_in_a_game(head_count, seed):
    """By player, with their cards. Everyone chooses as a clever bot would."""
    table, rng = Sitting("werewolf", head_count, str(seed), style="party"), Random(seed)
    game, state, journal = table.game, table.state, table.journal
    counts = dict.fromkeys(table.players, 0)
    while not state.ending:
        phase = play.phase_of(game, state)
        command = play.Timeout() if phase.seconds else play.Advance()
        asked = table.players if state.unready else game.prompted(state)
        for player in rng.sample(asked, len(asked)):
            view = play.seat_view(game, state, journal, player)
            if view.prompts and (move := game.policies["clever"](view, rng)):
                prompt = next(prompt for prompt in view.prompts if prompt.key == move.prompt)
                counts[player] += 0 if prompt.kind in VOTES or prompt.aside else touches(prompt)
                command = play.answer_of(player, move)
                break
        journal.add(play.apply(game, state, command))
    return [(state.hands[player].dealt, count) for player, count in counts.items()]


def villagers_touches(head_count, games=GAMES):
    played = (pair for seed in range(games) for pair in touches_in_a_game(head_count, seed))
    return statistics.mean(count for card, count in played if card == "villager")


def figures(machine):
    for head_count, before in BEFORE.items():
        now = villagers_touches(head_count)
        what = f"A villager's taps and holds, Party for {head_count}"
        yield Figure(what, f"{now:.1f} = {now / before:.0%}", f"before {before}", "50%", now <= before / 2)
