"""The `random` policy, whose odds can be worked out exactly."""

from random import Random

from engine.games.werewolf.facts import PickedBy
from engine.rules.game import Move
from engine.rules.seat_view import SeatView


def play_at_random(view: SeatView, rng: Random) -> Move | None:
    """The first bot to be asked draws a target, and the rest of the pack or the table copy it."""
    prompt = view.prompts[0]
    if prompt.chosen:
        return None
    targets = [choice.id for choice in prompt.choices]
    if prompt.kind == "vote" and view.scene.votes:
        agreed = next(iter(view.scene.votes.values()))
        return Move(prompt.key, agreed) if agreed in targets else None
    picked = [choice.id for choice in prompt.choices if isinstance(choice.data, PickedBy)]
    return Move(prompt.key, rng.choice(picked or targets))
