"""Every legal answer is as likely as any other, so the odds can be worked out exactly."""

from random import Random

from engine.rules.game import Move
from engine.rules.seat_view import SeatView


def play_at_random(view: SeatView, rng: Random) -> Move:
    prompt = view.prompts[0]
    ids = [choice.id for choice in prompt.choices]
    if prompt.pick > 1:
        return Move(prompt.key, choices=tuple(rng.sample(ids, prompt.pick)))
    return Move(prompt.key, rng.choice(ids))
