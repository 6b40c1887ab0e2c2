"""What abilities do to other players. Moving eggs is in `holdings`, and killing in `deaths`."""

from engine.games.egghunt.facts import ScaredOff, Theft
from engine.games.egghunt.holdings import give, take
from engine.games.egghunt.kind import Action, Context, Lure
from engine.games.egghunt.state import Egg, Poisoning
from engine.games.egghunt.words import Note, note

# One message for every cause, so that a block, a shield and a false egg cannot be told apart.
FAILED = note("failed")


def attack(context: Context, action: Action) -> None:
    context.night.attackers.setdefault(action.target, action.player)


def heal(context: Context, action: Action) -> None:
    context.night.heals.setdefault(action.target, action)
    context.night.heal_counts[action.target] += 1
    if cure(context, action.target):
        context.night.saved.add(action.target)


def block(context: Context, action: Action) -> None:
    context.night.blocked.add(action.target)


def shield(context: Context, action: Action) -> None:
    context.night.shielded.add(action.player)


def poison(context: Context, action: Action) -> None:
    victim = context.nest(action.target)
    if not victim.poisoning:
        victim.poisoning = Poisoning(action.player, context.state.round + 1)
        context.tell(action.target, "poisoned")


def cure(context: Context, player: str) -> bool:
    if not context.nest(player).poisoning:
        return False
    context.nest(player).poisoning = None
    context.tell(player, "cured")
    return True


def rob(context: Context, action: Action, *, named: bool = False, to_hand: bool = False) -> Note:
    """Takes the victim's egg whose `Lure` ranks first, or else the held one."""
    victim = context.nest(action.target)
    lures: list[tuple[Lure, Egg]] = [
        (lure, egg)
        for egg in victim.eggs
        if (lure := context.kinds[egg.kind].lure) and lure.applies(context.state, action.player, egg)
    ]
    loot = victim.held
    if lures:
        lure, loot = min(lures, key=lambda pair: pair[0].rank)
        if lure.scare:
            return note("scared", ScaredOff(action.target), target=action.target, scare=lure.scare)
    if not loot:
        return note("nothing_to_take", target=action.target)
    return steal(context, action, loot, named=named, to_hand=to_hand)


def steal(context: Context, action: Action, loot: Egg, *, named: bool = False, to_hand: bool = False) -> Note:
    seen_as, theft = loot.shown.kind, Theft(action.player, action.target)
    if named:
        context.tell(action.target, "robbed_by", theft, egg=seen_as, thief=action.player)
    else:
        context.tell(action.target, "robbed", egg=seen_as)
    if loot.kind == "golden":
        context.remember("golden_stolen", player=action.player, target=action.target)
    elif context.state.episodes.keys().isdisjoint(("golden_stolen", "mimicked")):
        # A plain theft is told only as the first of the game.
        context.remember("stolen", player=action.player, target=action.target, egg=loot.kind)
    move_loot(context, action, loot, to_hand=to_hand)
    return note("stole", theft, egg=seen_as, target=action.target)


def move_loot(context: Context, action: Action, loot: Egg, *, to_hand: bool) -> None:
    """Moves a stolen egg to the thief, and tells the victim nothing."""
    take(context, action.target, loot)
    for egg in {loot, loot.shown}:
        if on_theft := context.kinds[egg.kind].on_theft:
            on_theft(egg)
    context.record(
        "stole",
        Theft(action.player, action.target),
        player=action.player,
        target=action.target,
        egg=loot.kind,
    )
    context.trace(loot, "stolen", player=action.player, target=action.target)
    give(context, action.player, loot, to_hand=to_hand)
