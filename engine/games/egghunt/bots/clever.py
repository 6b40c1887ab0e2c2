"""A bot that plays for points: it saves itself first, then takes eggs, and casts deciding votes."""

from collections import Counter
from collections.abc import Callable, Sequence
from random import Random

from engine.games.egghunt.bots.beliefs import Beliefs, status
from engine.games.egghunt.bots.reading import asked, offered_today, options
from engine.games.egghunt.facts import Aiming, EggChoice
from engine.games.egghunt.spending import POOREST
from engine.games.egghunt.steps import DONE, HOLD, USE
from engine.games.egghunt.trades import DECLINE
from engine.games.egghunt.words import words
from engine.rules.game import Move
from engine.rules.phases import PhaseName
from engine.rules.prompts import Prompt
from engine.rules.seat_view import Card, SeatView

# The eggs worth holding for a night, best first. Otherwise it holds the cheapest, which costs least to lose.
_FAVOURITES = (
    "golden", "possessed", "sneaky", "hardboiled", "mimic", "clumsy", "cleaner", "poison", "chicken", "love",
)  # fmt: skip
_CURES = ("golden", "love", "poison", "hardboiled")
_DEFUSERS = ("golden", "potato")
_NOTHING_TO_USE_AT_NIGHT = ("fork", "holy", "hardboiled", "fragment", "poison")


def play(view: SeatView, rng: Random) -> Move | None:
    beliefs = Beliefs(view)
    if offer := asked(view, "offer"):
        return Move(offer.key, next((each for each in options(offer) if _accepts(beliefs, each)), DECLINE.id))
    prompt = view.prompts[0]
    if prompt.aside:
        # The last day has no vote, but there may be a trade to offer.
        return _before_voting(beliefs, rng) if view.phase.name == PhaseName.DAY else None
    if prompt.kind == "vote":
        return (None if prompt.chosen else _before_voting(beliefs, rng)) or _vote(beliefs, prompt, rng)
    return Move(prompt.key, _step(beliefs, prompt, rng))


def _accepts(beliefs: Beliefs, offer: str) -> bool:
    """Whatever is offered may be the potato, so it takes an egg only with little to lose."""
    if not beliefs.held or beliefs.owns("fork"):
        return offer.startswith("give") or (beliefs.held is not None and status(beliefs.held).points < 3)
    if offer.startswith("give"):
        return len(beliefs.eggs) == 1 and status(beliefs.held).points < 3
    return _wants_rid_of(beliefs.held)


def _wants_rid_of(card: Card) -> bool:
    return status(card).burning or status(card).uses == 0 or card.id == "holy"


def _best(choices: Sequence[str], worth: Callable[[str], float], rng: Random) -> str:
    return max(choices, key=lambda choice: worth(choice) + rng.random())


def _before_voting(beliefs: Beliefs, rng: Random) -> Move | None:
    view, held = beliefs.view, beliefs.held
    if not held:
        return None
    has_use = not status(held).idle and (held.id == "poison" or (held.id == "golden" and beliefs.poisoned))
    if has_use and (use := asked(view, "use")):
        return Move(use.key, USE.id)
    # Now and then it offers a fair egg too, or every offer would be a warning.
    wants_swap = _wants_rid_of(held) or (status(held).points == 2 and rng.random() < 0.15)
    if wants_swap and not offered_today(view) and (swap := asked(view, "swap")):
        return Move(swap.key, rng.choice(options(swap)))
    return None


def _vote(beliefs: Beliefs, prompt: Prompt, rng: Random) -> Move | None:
    """The vote and its reason rest on public facts alone. It moves only to a player with more votes."""
    view = beliefs.view
    if len(view.scene.alive) == 2:
        return None
    targets = [target for target in options(prompt) if target not in beliefs.tough] or options(prompt)
    votes_for = Counter(target for voter, target in view.scene.votes.items() if voter != view.me)
    target = _best(targets, lambda each: 10 * votes_for[each] + min(beliefs.hammers[each], 5), rng)
    if prompt.chosen and votes_for[target] <= votes_for[prompt.chosen]:
        return None
    if votes_for[target] + 1 == view.scene.majority:
        reason = "hammer"
    elif view.scene.votes.get(target) == view.me:
        reason = "revenge"
    else:
        reason = "crowd" if votes_for[target] else "rich" if beliefs.hammers[target] else "hunch"
    return Move(prompt.key, target, words(f"say.reason.{reason}", target=target))


def _egg_to_hold(beliefs: Beliefs) -> Card | None:
    wanted = (*(_DEFUSERS if beliefs.burning else ()), *(_CURES if beliefs.poisoned else ()), *_FAVOURITES)

    def rank(card: Card) -> tuple[int, int, str]:
        liked = card.id in wanted and not status(card).idle
        return wanted.index(card.id) if liked else len(wanted), status(card).points, card.id

    return min(beliefs.eggs, key=rank, default=None)


def _step(beliefs: Beliefs, prompt: Prompt, rng: Random) -> str:
    choices = options(prompt)
    if prompt.kind == "plan":
        return _plan(beliefs, prompt)
    if prompt.kind == "hold":
        wanted = _egg_to_hold(beliefs)
        return next(
            choice.id for choice in prompt.choices if not wanted or choice.data == EggChoice(wanted.id)
        )
    if prompt.kind == "ability":
        cures = ("antidote", "heal") if beliefs.poisoned else ()
        ranked = ("defuse", *cures, rng.choice(("rob", "attack")), "poison")
        return next((ability for ability in ranked if ability in choices), rng.choice(choices))
    if prompt.kind == "target":
        return _target(beliefs, prompt, rng)
    if prompt.kind == "egg":
        # The held egg comes first, and is the one most likely to be lost.
        return choices[-1]
    if prompt.kind == "confirm":
        return DONE.id
    return POOREST if POOREST in choices else _best(choices, lambda player: -beliefs.wealth[player], rng)


def _plan(beliefs: Beliefs, prompt: Prompt) -> str:
    held, wanted = beliefs.held, _egg_to_hold(beliefs)
    if not held or not wanted or USE.id not in options(prompt):
        return DONE.id
    if held.id != wanted.id:
        return HOLD.id
    # A last use gives the egg away, which pays only if it brings something in.
    keeps = status(held).uses == 1 and held.id not in ("sneaky", "clumsy", "mimic")
    useless = status(held).idle or held.id in _NOTHING_TO_USE_AT_NIGHT
    return DONE.id if useless or (keeps and not (beliefs.poisoned and held.id in _CURES)) else USE.id


def _target(beliefs: Beliefs, prompt: Prompt, rng: Random) -> str:
    choices, me = options(prompt), beliefs.view.me
    if me in choices:
        return me
    if beliefs.held and beliefs.held.id == "potato":
        return _best(choices, lambda player: -(player in beliefs.without_fork), rng)
    kills = prompt.data in (Aiming("attack"), Aiming("poison"))
    toughness = -10 if kills else 3
    return _best(choices, lambda player: beliefs.wealth[player] + toughness * (player in beliefs.tough), rng)
