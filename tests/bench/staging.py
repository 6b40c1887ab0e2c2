"""Saved games of twenty phones, stopped at a vote, for the real box to open."""

import shutil
from random import Random

from engine.games import GAMES
from engine.rules import play
from engine.table.queries.asking import prompt_id
from engine.table.state.commands import Act, ChangeSeat, Setup
from tests.engine.playing import NAMES
from tests.engine.tabletop import Tabletop
from web.exchange.identity import key_of


def ballot_in(view):
    return next((prompt for prompt in view["prompts"] if prompt["kind"] in ("vote", "approve")), None)


def stage(folder, game, round_number):
    """A guest's cookie is their name, and those beyond the game's size watch. Returns who can vote."""
    for seed in range(50):
        shutil.rmtree(folder, ignore_errors=True)
        box = Tabletop(folder=folder, seed=str(seed))
        keys = {name: key_of(name) for name in NAMES}
        for place, name in enumerate(NAMES):
            box.join(name, keys[name])
            box.do(ChangeSeat(keys[name], sitting_out=place >= GAMES[game].sizes[-1]))
        box.do(Setup(keys["Ada"], game))
        box.press()
        _play_until_vote(box, keys.values(), round_number, Random(seed))
        voters = [name for name in NAMES if ballot_in(box.view(keys[name]))]
        box.store.close()
        if len(voters) >= 5:
            return voters
    raise AssertionError(f"No game of {game} lasts {round_number} rounds.")


def _play_until_vote(box, keys, round_number, rng):
    def arrived():
        table = box.table
        return table["phase"] == "over" or (
            table["round"] >= round_number and any(ballot_in(box.view(key)) for key in keys)
        )

    while not arrived():
        table, started_in = box.moderator.table, box.moderator.table.phase_id
        for _ in range(12):
            for seat in rng.sample(list(table.party.seats.values()), len(table.party.seats)):
                if table.phase_id == started_in and table.is_playing(seat.id):
                    _move(box, seat, rng)
        if table.phase_id == started_in:
            _end_phase(box)


def _move(box, seat, rng):
    table = box.moderator.table
    view = play.seat_view(table.game, table.match.state, table.journal, seat.id)
    if view.prompts and view.phase.name == "deal":
        box.answer(table.key_of(seat.id))
    elif view.round == 1 and view.phase.secret:
        return  # Nobody dies in a first night, so that every player has a vote.
    elif view.prompts and (move := table.game.policies["random"](view, rng)):
        prompt = prompt_id(seat.id, table.phase_id, move.prompt)
        box.do(Act(table.key_of(seat.id), prompt, move.choice or None, choices=move.choices or None))


def _end_phase(box):
    if box.table["seconds_left"] is None:
        box.press()
        box.press()
    else:
        box.wait(box.table["seconds_left"])
