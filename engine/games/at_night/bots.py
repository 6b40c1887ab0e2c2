"""At Night's bots."""

from random import Random

from engine.games.at_night.night import PASS
from engine.games.at_night.state import THIEF
from engine.games.at_night.voting import SPEND
from engine.rules.game import Move, Policy
from engine.rules.prompts import Prompt
from engine.rules.seat_view import SeatView

# A token is saved until a guess is one in this many, or better.
SURE_ENOUGH = 3
_POLICE = "at-night.say.police"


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
    return Move(prompt.key, rng.choice(_players_in(prompt) or [PASS.id]))


def play_cleverly(view: SeatView, rng: Random) -> Move | None:
    """The thief hides by voting exactly as a villager would."""
    prompt = view.prompts[0]
    if prompt.chosen:
        return None
    players = _players_in(prompt)
    if prompt.kind == "vote" and len(players) <= SURE_ENOUGH and (tap := _spend(view)):
        return tap
    assert view.secrets.card
    cleared = [player for player in players if player in view.scene.badges]
    if prompt.kind != "vote" and view.secrets.card.id == THIEF:
        # Robbing anyone else would shorten the list of suspects.
        preferred = cleared
    else:
        preferred = [player for player in players if player not in (*cleared, _last_spared(view))]
    return Move(prompt.key, rng.choice(preferred or players or [PASS.id]))


def _last_spared(view: SeatView) -> str | None:
    """Someone voted for the player whom the police named, and it may have been the thief."""
    named = (event.line.values["player"] for event in reversed(view.log) if event.line.key == _POLICE)
    return next(map(str, named), None)


POLICIES: dict[str, Policy] = {"random": play_at_random, "clever": play_cleverly}
