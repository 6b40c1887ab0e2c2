"""What abilities do to other players. Moving eggs is in `holdings`, and killing in `deaths`."""

from engine.games.egghunt.holdings import give, take
from engine.games.egghunt.kind import Action, Host, Lure
from engine.games.egghunt.state import Egg, Poisoning
from engine.games.egghunt.words import words
from engine.wording.lines import Line

# One message for every cause, so that a block, a shield and a false egg cannot be told apart.
FAILED = words("note.failed")


def attack(host: Host, action: Action) -> None:
    host.night.attackers.setdefault(action.target, action.player)


def heal(host: Host, action: Action) -> None:
    host.night.heals.setdefault(action.target, action)
    if cure(host, action.target):
        host.night.saved.add(action.target)


def block(host: Host, action: Action) -> None:
    host.night.blocked.add(action.target)


def shield(host: Host, action: Action) -> None:
    host.night.shielded.add(action.player)


def poison(host: Host, action: Action) -> None:
    victim = host.nest(action.target)
    if not victim.poisoning:
        victim.poisoning = Poisoning(action.player, host.state.round + 1)
        host.tell(action.target, "poisoned")


def cure(host: Host, player: str) -> bool:
    if not host.nest(player).poisoning:
        return False
    host.nest(player).poisoning = None
    host.tell(player, "cured")
    return True


def rob(host: Host, action: Action, *, named: bool = False, to_hand: bool = False) -> Line:
    """Takes the most alluring egg that the victim has, or else the held one."""
    victim = host.nest(action.target)
    lures: list[tuple[Lure, Egg]] = [
        (lure, egg)
        for egg in victim.eggs
        if (lure := host.kinds[egg.kind].lure) and lure.applies(host.state, action.player, egg)
    ]
    loot = victim.held
    if lures:
        lure, loot = min(lures, key=lambda pair: pair[0].rank)
        if lure.scare:
            return words("note.scared", target=action.target, scare=lure.scare)
    if not loot:
        return words("note.nothing_to_take", target=action.target)
    return steal(host, action, loot, named=named, to_hand=to_hand)


def steal(host: Host, action: Action, loot: Egg, *, named: bool = False, to_hand: bool = False) -> Line:
    seen_as = loot.shown.kind
    if named:
        host.tell(action.target, "robbed_by", egg=seen_as, thief=action.player)
    else:
        host.tell(action.target, "robbed", egg=seen_as)
    carry_off(host, action, loot, to_hand=to_hand)
    return words("note.stole", egg=seen_as, target=action.target)


def carry_off(host: Host, action: Action, loot: Egg, *, to_hand: bool) -> None:
    """A theft, without a word to the victim."""
    take(host, action.target, loot)
    for egg in {loot, loot.shown}:
        if on_theft := host.kinds[egg.kind].on_theft:
            on_theft(egg)
    host.record("stole", player=action.player, target=action.target, egg=loot.kind)
    host.trace(loot, "stolen", player=action.player, target=action.target)
    give(host, action.player, loot, to_hand=to_hand)
