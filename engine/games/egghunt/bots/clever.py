"""A bot that plays for points: it saves itself first, then takes eggs, and hammers whenever it can."""

from collections import Counter
from collections.abc import Callable, Sequence
from random import Random

from engine.games.egghunt.bots.beliefs import Beliefs, fact, says
from engine.games.egghunt.bots.reading import asked, offered_today, options
from engine.games.egghunt.spending import POOREST
from engine.games.egghunt.steps import DONE, HOLD, USE
from engine.games.egghunt.trades import DECLINE
from engine.games.egghunt.words import words
from engine.rules.game import Move
from engine.rules.prompts import Prompt
from engine.rules.seat_view import Card, SeatView

# The eggs worth holding for a night, best first. Any other is held by its cheapness, since death takes it.
_FAVOURITES = (
    "golden", "possessed", "sneaky", "hardboiled", "mimic", "clumsy", "cleaner", "poison", "chicken", "love",
)  # fmt: skip
_CURES = ("golden", "love", "poison", "hardboiled")
_DEFUSERS = ("golden", "potato")
_NOTHING_TO_USE_AT_NIGHT = ("fork", "holy", "hardboiled", "fragment", "poison")


def play(view: SeatView, rng: Random) -> Move | None:
    mind = Beliefs(view)
    if offer := asked(view, "offer"):
        return Move(offer.key, next((each for each in options(offer) if _accepts(mind, each)), DECLINE.id))
    prompt = view.prompts[0]
    if prompt.aside:
        return None
    if prompt.kind == "vote":
        return (None if prompt.chosen else _before_voting(mind, rng)) or _vote(mind, prompt, rng)
    return Move(prompt.key, _step(mind, prompt, rng))


def _points(card: Card) -> int:
    return fact(card, "points", "points") or 0


def _idle(card: Card) -> bool:
    return says(card, "spent", "barred", "defused", "used_today")


def _accepts(mind: Beliefs, offer: str) -> bool:
    """Whatever is offered may be the potato, so it takes an egg only with little to lose."""
    if not mind.held or mind.owns("fork"):
        return offer.startswith("give") or (mind.held is not None and _points(mind.held) < 3)
    if offer.startswith("give"):
        return len(mind.eggs) == 1 and _points(mind.held) < 3
    return _wants_rid_of(mind.held)


def _wants_rid_of(card: Card) -> bool:
    return says(card, "fuse", "spent") or card.id == "holy"


def _best(choices: Sequence[str], worth: Callable[[str], float], rng: Random) -> str:
    return max(choices, key=lambda choice: worth(choice) + rng.random())


def _before_voting(mind: Beliefs, rng: Random) -> Move | None:
    view, held = mind.view, mind.held
    if not held:
        return None
    has_use = not _idle(held) and (held.id == "poison" or (held.id == "golden" and mind.poisoned))
    if has_use and (use := asked(view, "use")):
        return Move(use.key, USE.id)
    # Now and then it offers a fair egg too, or every offer would be a warning.
    keen = _wants_rid_of(held) or (_points(held) == 2 and rng.random() < 0.15)
    if keen and not offered_today(view) and (swap := asked(view, "swap")):
        return Move(swap.key, rng.choice(options(swap)))
    return None


def _vote(mind: Beliefs, prompt: Prompt, rng: Random) -> Move | None:
    """Rests on public facts alone, as does its reason. It only ever moves to a bigger pile, so it settles."""
    view = mind.view
    if len(view.scene.alive) == 2:
        return None
    targets = [target for target in options(prompt) if target not in mind.tough] or options(prompt)
    piles = Counter(target for voter, target in view.scene.votes.items() if voter != view.me)
    target = _best(targets, lambda each: 10 * piles[each] + min(mind.hammers[each], 5), rng)
    if prompt.chosen and piles[target] <= piles[prompt.chosen]:
        return None
    if piles[target] + 1 == view.scene.majority:
        reason = "hammer"
    elif view.scene.votes.get(target) == view.me:
        reason = "revenge"
    else:
        reason = "crowd" if piles[target] else "rich" if mind.hammers[target] else "hunch"
    return Move(prompt.key, target, words(f"say.reason.{reason}", target=target))


def _egg_to_hold(mind: Beliefs) -> Card | None:
    wanted = (*(_DEFUSERS if mind.burning else ()), *(_CURES if mind.poisoned else ()), *_FAVOURITES)

    def rank(card: Card) -> tuple[int, int, str]:
        liked = card.id in wanted and not _idle(card)
        return wanted.index(card.id) if liked else len(wanted), _points(card), card.id

    return min(mind.eggs, key=rank, default=None)


def _step(mind: Beliefs, prompt: Prompt, rng: Random) -> str:
    choices = options(prompt)
    if prompt.kind == "plan":
        return _plan(mind, prompt)
    if prompt.kind == "hold":
        wanted = _egg_to_hold(mind)
        return next(choice.id for choice in prompt.choices if not wanted or choice.label == wanted.name)
    if prompt.kind == "ability":
        cures = ("antidote", "heal") if mind.poisoned else ()
        ranked = ("defuse", *cures, rng.choice(("rob", "attack")), "poison")
        return next((ability for ability in ranked if ability in choices), rng.choice(choices))
    if prompt.kind == "target":
        return _target(mind, prompt, rng)
    if prompt.kind == "egg":
        # The held egg comes first, and is the one most likely to be lost.
        return choices[-1]
    if prompt.kind == "confirm":
        return DONE.id
    return POOREST if POOREST in choices else _best(choices, lambda player: -mind.wealth[player], rng)


def _plan(mind: Beliefs, prompt: Prompt) -> str:
    held, wanted = mind.held, _egg_to_hold(mind)
    if not held or not wanted or USE not in prompt.choices:
        return DONE.id
    if held.id != wanted.id:
        return HOLD.id
    # A last use gives the egg away, which pays only if it brings something in.
    keeps = fact(held, "uses", "count") == 1 and held.id not in ("sneaky", "clumsy", "mimic")
    useless = _idle(held) or held.id in _NOTHING_TO_USE_AT_NIGHT
    return DONE.id if useless or (keeps and not (mind.poisoned and held.id in _CURES)) else USE.id


def _target(mind: Beliefs, prompt: Prompt, rng: Random) -> str:
    choices, me = options(prompt), mind.view.me
    if me in choices:
        return me
    if mind.held and mind.held.id == "potato":
        return _best(choices, lambda player: -(player in mind.without_fork), rng)
    kills = prompt.help in (words("ask_target.attack"), words("ask_target.poison"))
    toughness = -10 if kills else 3
    return _best(choices, lambda player: mind.wealth[player] + toughness * (player in mind.tough), rng)
