"""What a player's draft comes to: what they can do, what is still to be chosen, and the action."""

from engine.games.egghunt.eggs import KINDS
from engine.games.egghunt.kind import Ability, Action
from engine.games.egghunt.starter import starter_set
from engine.games.egghunt.state import Egg, Nest, Part, Passing, State

# For those with nothing to use, so that a neighbour sees the same screens on every phone.
BLUFF = Ability(id="bluff")


def abilities(state: State, player: str) -> list[Ability]:
    """What the held egg, as its owner sees it, can do just now."""
    held = state.nests[player].held
    if not held:
        return [BLUFF]
    egg, kind = held.shown, KINDS[held.shown.kind]
    if egg.spent or not kind.usable(state, player, egg):
        return [BLUFF]
    timely = [ability for ability in kind.abilities if ability.when == state.stage]
    if state.settings.eggs == "starter":
        # An egg that borrows other eggs' powers offers only those that the table has been taught.
        left_out = KINDS.keys() - starter_set(len(state.players))
        untaught = {ability.id for other in left_out for ability in KINDS[other].abilities}
        timely = [ability for ability in timely if ability.id not in untaught]
    return [ability for ability in timely if ability.offered(state, player, egg)] or [BLUFF]


def chosen_ability(state: State, player: str) -> Ability | None:
    options = abilities(state, player)
    if len(options) == 1:
        return options[0]
    picked = state.nests[player].plan.picks.get("ability")
    return next((ability for ability in options if ability.id == picked), None)


def nameable_eggs(nest: Nest) -> list[Egg]:
    """The held egg comes first, as the default."""
    held = nest.held
    collection = [egg for egg in nest.eggs if egg is not held]
    return [held, *collection] if held and not KINDS[held.shown.kind].boosts_others_only else collection


def passing(egg: Egg) -> Passing | None:
    return egg.passes or KINDS[egg.kind].passes


def _owner_decides(egg: Egg) -> bool:
    return passing(egg) in ("named", "choice")


def open_part(state: State, player: str) -> Part | None:
    """The next thing to choose for the egg's use."""
    nest = state.nests[player]
    ability, picks = chosen_ability(state, player), nest.plan.picks
    if not ability:
        return "ability"
    if ability.aim and "target" not in picks:
        return "target"
    if ability.names_egg and "egg" not in picks and len(nameable_eggs(nest)) > 1:
        return "egg"
    if ability is BLUFF or "heir" in picks or not nest.held:
        return None
    egg = nest.held.shown
    about_to_pass = egg.uses == 1 and egg.times_spent + 1 != KINDS[egg.kind].limit
    return "heir" if about_to_pass and _owner_decides(egg) else None


def awaiting_heir(nest: Nest) -> Egg | None:
    """An egg that was spent before tonight, and whose owner has yet to say where it goes."""
    return next((e for e in nest.eggs if e.spent and _owner_decides(e) and e.id not in nest.plan.heirs), None)


def action(state: State, player: str) -> Action | None:
    """A draft counts once its ability and target are chosen. The rest has defaults."""
    nest = state.nests[player]
    if not nest.plan.using or not nest.held:
        return None
    ability, picks = chosen_ability(state, player), nest.plan.picks
    if not ability or ability is BLUFF or (ability.aim and "target" not in picks):
        return None
    named = nest.egg(picks.get("egg")) or next(iter(nameable_eggs(nest)), None)
    target = picks.get("target", player)
    return Action(player, nest.held, ability, target, named if ability.names_egg else None, picks.get("heir"))
