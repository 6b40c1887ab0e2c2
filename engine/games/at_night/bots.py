"""At Night's bots."""

from itertools import takewhile
from random import Random

from engine.games.at_night.facts import Clue, PoliceSpared, Tokens
from engine.games.at_night.night import PASS
from engine.games.at_night.state import THIEF
from engine.games.at_night.voting import SPEND
from engine.rules.game import Move, Policy
from engine.rules.prompts import Prompt
from engine.rules.seat_view import SeatView

# A clever bot saves its tokens until it has this many names to choose from, or fewer.
FEW_SUSPECTS = 3


def _players_in(prompt: Prompt) -> list[str]:
    return [choice.id for choice in prompt.choices if not choice.minor]


def _spend(view: SeatView) -> Move | None:
    """The tap that spends a token, if this seat holds one and has yet to make it."""
    button = view.prompts[1]
    tokens: Tokens = view.secrets.data
    return Move(button.key, SPEND.id) if tokens.count and button.choices[0].id == SPEND.id else None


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
    if prompt.kind == "vote" and len(players) <= FEW_SUSPECTS and (tap := _spend(view)):
        return tap
    assert view.secrets.card
    cleared = [player for player in players if player in view.scene.badges]
    if prompt.kind != "vote" and view.secrets.card.id == THIEF:
        # Robbing anyone else would shorten the list of suspects.
        preferred = cleared
    else:
        preferred = [player for player in players if player not in (*cleared, _last_spared(view))]
        blamed = _behind_last_mistake(view)
        preferred = [player for player in preferred if player in blamed] or preferred
    return Move(prompt.key, rng.choice(preferred or players or [PASS.id]))


def _last_spared(view: SeatView) -> str | None:
    """Someone voted for the player whom the police named, and it may have been the thief."""
    return next(
        (event.fact.player for event in reversed(view.log) if isinstance(event.fact, PoliceSpared)), None
    )


def _behind_last_mistake(view: SeatView) -> set[str]:
    """With clues, those who voted last round for a player who is now known to be innocent."""
    blamed: set[str] = set()
    for event in takewhile(lambda event: event.round >= view.round - 1, reversed(view.log)):
        clue = event.fact
        if isinstance(clue, Clue) and (
            clue.target not in view.scene.alive or clue.target in view.scene.badges
        ):
            blamed.update(clue.voters)
    return blamed


POLICIES: dict[str, Policy] = {"random": play_at_random, "clever": play_cleverly}
