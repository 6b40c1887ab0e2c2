"""The Mimic Egg trades places with another player's held egg, and poses as it until the next nightfall."""

from copy import deepcopy

from engine.games.egghunt.holdings import take
from engine.games.egghunt.kind import Ability, Action, Host, Kind
from engine.games.egghunt.spending import refund
from engine.games.egghunt.verbs import carry_off
from engine.games.egghunt.words import words
from engine.wording.lines import Line


def _trade_places(host: Host, action: Action) -> Line:
    mimic, victim = action.egg, host.nest(action.target)
    loot = victim.held
    if not loot:
        return words("note.nothing_to_take", target=action.target)
    # Copied before the refund, so that the false egg loses the use that the real one keeps.
    mimic.mask = deepcopy(loot)
    if any(waiting.egg is loot and waiting.player == action.target for waiting in host.night.waiting):
        refund(loot)
    take(host, action.player, mimic)
    host.trace(mimic, "posed", player=action.player, target=action.target, egg=loot.kind)
    # It slips into the very place of the old egg, and nothing notices an arrival.
    victim.eggs.insert(victim.eggs.index(loot), mimic)
    victim.hold(mimic)
    carry_off(host, action, loot, to_hand=True)
    return words("note.mimicked", target=action.target, egg=loot.kind)


KIND = Kind(
    id="mimic",
    points=1,
    abilities=(Ability(id="mimic", act=_trade_places),),
    uses=1,
    limit=5,
    passes="choice",
    group="lurker",
    honesty="dishonest",
)
