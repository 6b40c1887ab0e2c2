"""At Night's bots."""

from random import Random

from engine.game import Move, Policy
from engine.games.at_night.voting import SPEND
from engine.prompts import Prompt
from engine.sights import SeatView


def _players_in(prompt: Prompt) -> list[str]:
    return [choice.id for choice in prompt.choices if not choice.minor]


def _spend(view: SeatView) -> Move | None:
    """The tap that spends a token, if this seat holds one and has yet to make it."""
    button = view.prompts[1]
    holding = view.secrets.facts[0].values["count"] != 0
    return Move(button.key, SPEND.id) if holding and button.choices == (SPEND,) else None


def play_at_random(view: SeatView, rng: Random) -> Move | None:
    prompt = view.prompts[0]
    if prompt.chosen:
        return None
    if prompt.kind == "vote" and (tap := _spend(view)) and rng.random() < 1 / 2:
        return tap
    return Move(prompt.key, rng.choice(_players_in(prompt) or [prompt.choices[0].id]))


POLICIES: dict[str, Policy] = {"random": play_at_random, "clever": play_at_random}
