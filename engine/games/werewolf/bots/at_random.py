"""The `random` policy, whose odds in Classic can be worked out exactly."""

from random import Random

from engine.games.werewolf.facts import PickedBy
from engine.rules.game import Move
from engine.rules.prompts import Prompt
from engine.rules.seat_view import SeatView

# The chance that it keeps a charge when asked, and that it uses a power of the day before it votes.
HOLDS_BACK, USES_DAY_POWER = 0.5, 0.2


def play_at_random(view: SeatView, rng: Random) -> Move | None:
    """The first bot to be asked draws a target, and the rest of the pack or the table copy it."""
    prompt, last = view.prompts[0], view.prompts[-1]
    if prompt.chosen or prompt.text:
        return None
    if last.behind_card and last.data.power and rng.random() < USES_DAY_POWER:
        return Move(last.key, rng.choice(last.choices).id)
    return None if prompt.behind_card else _answer(view, prompt, rng)


def _answer(view: SeatView, prompt: Prompt, rng: Random) -> Move | None:
    targets = [choice.id for choice in prompt.choices if not choice.minor]
    if prompt.kind == "vote" and not view.phase.turns:
        if not view.scene.votes:
            return Move(prompt.key, rng.choice(targets)) if targets else None
        agreed = next(iter(view.scene.votes.values()))
        return Move(prompt.key, agreed) if agreed in targets else None
    if not targets or (prompt.data and prompt.data.may_hold_back and rng.random() < HOLDS_BACK):
        return Move(prompt.key, prompt.choices[-1].id)
    picked = [choice.id for choice in prompt.choices if isinstance(choice.data, PickedBy)]
    return Move(prompt.key, rng.choice(picked or targets))
