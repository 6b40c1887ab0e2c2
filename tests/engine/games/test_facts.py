"""Bots and awards read typed facts, so no change of wording can change a game."""

from itertools import count, islice

import msgspec
import pytest
from msgspec.structs import asdict, replace

from engine.games import GAMES, checked_settings
from engine.simulation.matches import played_games
from engine.wording.lines import Line

_NUMBERS = count()


def scrambled(thing):
    """A copy in which every line is nonsense, and no two are equal."""
    if isinstance(thing, Line):
        return Line(f"nonsense.{next(_NUMBERS)}")
    if isinstance(thing, msgspec.Struct):
        return type(thing)(**scrambled(asdict(thing)))
    if isinstance(thing, dict):
        return {key: scrambled(value) for key, value in thing.items()}
    return type(thing)(map(scrambled, thing)) if isinstance(thing, (tuple, list)) else thing


def unable_to_read(policy):
    # By the identity of the event, which the journal keeps alive, as scrambling a whole log is slow.
    events = {}

    def once(event):
        if id(event) not in events:
            events[id(event)] = event, scrambled(event)
        return events[id(event)][1]

    def play(view, rng):
        rest = scrambled(replace(view, log=(), notes=()))
        return policy(replace(rest, log=list(map(once, view.log)), notes=list(map(once, view.notes))), rng)

    return play


@pytest.mark.parametrize("policy", ["random", "clever"])
@pytest.mark.parametrize(
    ("game_id", "settings"),
    [*((game, {}) for game in GAMES), ("werewolf", {"night": "quick", "reveal": True})],
)
def test_bots_and_awards_are_the_same_when_every_line_is_scrambled(game_id, settings, policy):
    game = GAMES[game_id]
    plain, blind = (
        islice(played_games(game, checked_settings(game, settings), 9, bot, seed=1), 8)
        for bot in (game.policies[policy], unable_to_read(game.policies[policy]))
    )
    for one, other in zip(plain, blind, strict=True):
        recap = one.journal.recap
        assert (one.journal.log, recap) == (other.journal.log, other.journal.recap)
        assert game.awards(one.state, recap) == game.awards(one.state, scrambled(recap)) != ()
