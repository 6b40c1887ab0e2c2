"""A bot that picks at random among what it may do."""

from random import Random

from engine.games.egghunt.bots.reading import asked, offered_today, options
from engine.games.egghunt.steps import DONE, HOLD, USE
from engine.games.egghunt.words import words
from engine.rules.game import Move
from engine.rules.phases import PhaseName
from engine.rules.prompts import Prompt
from engine.rules.seat_view import SeatView

# Votes that were wholly at random would next to never reach a majority.
FOLLOWS_A_VOTE = 0.85
TRIES_AN_EXTRA = 0.15


def play(view: SeatView, rng: Random) -> Move | None:
    if offer := asked(view, "offer"):
        return Move(offer.key, rng.choice(offer.choices).id)
    prompt = view.prompts[0]
    if prompt.aside:
        # The last day has no vote, but there may be a trade to offer.
        return _extra(view, rng) if view.phase.name == PhaseName.DAY else None
    if prompt.kind == "vote":
        return None if prompt.chosen else _extra(view, rng) or _vote(view, prompt, rng)
    if prompt.kind == "plan":
        unplanned = USE.id in options(prompt)
        return Move(prompt.key, rng.choices((USE, HOLD, DONE), (6, 2, 1))[0].id if unplanned else DONE.id)
    return Move(prompt.key, rng.choice(options(prompt) or [choice.id for choice in prompt.choices]))


def _extra(view: SeatView, rng: Random) -> Move | None:
    for kind in ("use",) if offered_today(view) else ("use", "swap", "give"):
        if (prompt := asked(view, kind)) and rng.random() < TRIES_AN_EXTRA:
            return Move(prompt.key, rng.choice(options(prompt)))
    return None


def _vote(view: SeatView, prompt: Prompt, rng: Random) -> Move:
    backed = [target for target in view.scene.votes.values() if target != view.me]
    if backed and rng.random() < FOLLOWS_A_VOTE:
        target = rng.choice(backed)
        return Move(prompt.key, target, words("say.reason.crowd", target=target))
    target = rng.choice(options(prompt))
    return Move(prompt.key, target, words("say.reason.hunch", target=target))
