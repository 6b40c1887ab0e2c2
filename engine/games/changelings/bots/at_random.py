"""The random bot takes any legal choice. It pins one claim, which means nothing."""

from random import Random

from engine.rules.game import Move
from engine.rules.prompts import Form, Prompt
from engine.rules.seat_view import SeatView


def play_at_random(view: SeatView, rng: Random) -> Move | None:
    prompt = view.prompts[0]
    if prompt.form == Form.PIN and any(pin.claim.player == view.me for pin in view.scene.board or ()):
        return None
    first = rng.choice(prompt.choices)
    return Move(prompt.key, first.id) if first.minor else act_at_random(prompt, rng)


def act_at_random(prompt: Prompt, rng: Random) -> Move:
    """It passes only if there is nothing else to choose."""
    ids = [choice.id for choice in prompt.choices if not choice.minor] or [prompt.choices[0].id]
    if prompt.pick > 1:
        return Move(prompt.key, choices=tuple(rng.sample(ids, prompt.pick)))
    return Move(prompt.key, rng.choice(ids))
