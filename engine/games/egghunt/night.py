"""The night, from nightfall to dawn. No egg is named here: each brings its own data and hooks."""

from engine.games.egghunt import plans
from engine.games.egghunt.deaths import is_immune, kill
from engine.games.egghunt.effects import FAILED, attack
from engine.games.egghunt.facts import Saved, Survived
from engine.games.egghunt.holdings import unmask
from engine.games.egghunt.kind import Action, Context
from engine.games.egghunt.spending import charge, move_spent
from engine.games.egghunt.words import Note, note, words
from engine.rules.events import Moment


def unmask_false_eggs(context: Context) -> None:
    for owner, egg in list(context.state.owned_eggs()):
        if egg.mask:
            unmask(context, owner, egg)


def begin(context: Context) -> None:
    state = context.state
    state.clear_the_table()
    state.enter("night")
    for player in state.alive:
        if (kind := context.held_kind(player)) and kind.hears_the_dead:
            state.medium = player
    context.out.mark(Moment.DUSK, "egghunt.say.night", cue="dusk")
    context.out.coach("egghunt.say.coach.night")
    context.out.coach("egghunt.say.coach.done", "short")


def resolve(context: Context) -> None:
    """All that happens between the last Done and the check for the end."""
    state, living = context.state, len(context.state.alive)
    actions = _declared_actions(context)
    heirs = _chosen_heirs(context, actions)
    context.announce(words("detail.dawn"))
    context.out.mark(Moment.DAWN, "egghunt.say.dawn", cue="dawn")

    for action in actions:
        charge(context, action.player, action.egg)
    results = _act_in_order(context, actions)
    # Left in the order of events, a player's notes would show the secret order in which the eggs act.
    context.notes.sort(key=lambda queued: repr(queued[1].line))

    _attacks_kill(context)
    for action, result in results.items():
        if action.ability.at_dawn:
            results[action] = action.ability.at_dawn(context, action) or result
    end_phase(context)
    _note_escapes(context)
    move_spent(context, state.owned_eggs(), heirs)

    context.notes[:0] = [(action.player, results.get(action, FAILED)) for action in actions]
    state.quiet_nights = state.quiet_nights + 1 if len(state.alive) == living else 0
    if state.quiet_nights:
        context.say(
            "egghunt.say.second_quiet_night" if state.quiet_nights == 2 else "egghunt.say.nobody_died"
        )


def end_phase(context: Context) -> None:
    """Calls `on_phase_end` for the eggs of the living."""
    for owner, egg in list(context.state.owned_eggs()):
        hook = context.kinds[egg.shown.kind].on_phase_end
        if hook and owner in context.state.alive and egg in context.nest(owner).eggs:
            hook(context, owner, egg)


def _declared_actions(context: Context) -> list[Action]:
    state = context.state
    actions = [action for player in state.alive if (action := plans.action(state, player))]
    return sorted(actions, key=lambda action: state.order.index(action.egg.kind))


def _chosen_heirs(context: Context, actions: list[Action]) -> dict[tuple[str, str], str | None]:
    """Read before any theft, since only an egg that stays with its owner all night can pass at dawn."""
    heirs = {
        (owner, egg.id): context.nest(owner).plan.heirs.get(egg.id)
        for owner, egg in context.state.owned_eggs()
    }
    return heirs | {(action.player, action.egg.id): action.heir for action in actions}


def _act_in_order(context: Context, actions: list[Action]) -> dict[Action, Note]:
    """The result of each action that went through."""
    results = {}
    context.night.waiting = list(actions)
    while context.night.waiting:
        action = context.night.waiting.pop(0)
        obstacle = _attempt(context, action)
        context.record(obstacle or "used", player=action.player, egg=action.egg.kind, deed=action.deed)
        if obstacle and action.ability.act is attack:
            context.night.foiled.append((action.player, action.target))
        if not obstacle:
            result = action.ability.act(context, action) if action.ability.act else None
            results[action] = result or note("used", deed=action.deed)
    return results


def _attempt(context: Context, action: Action) -> str | None:
    """Notes the visit, if the action gets that far. Returns the recap's key for what stopped it, or None."""
    night = context.night
    if action.egg not in context.nest(action.player).eggs:
        return "cancelled"
    if action.player in night.blocked:
        return "blocked"
    if action.target == action.player:
        return None
    night.visits.add((action.player, action.target))
    return "shielded" if action.target in night.shielded else None


def _attacks_kill(context: Context) -> None:
    night, killers = context.night, {}
    night.tough = {player for player in context.state.alive if is_immune(context, player)}
    for victim, attacker in night.attackers.items():
        if victim in night.tough:
            context.record("too_tough", Survived(victim), player=victim)
        elif victim in night.heals:
            night.saved.add(victim)
        else:
            killers[victim] = attacker
    kill(context, killers, "attack")


def _note_escapes(context: Context) -> None:
    """For the awards and the story. Nobody has escaped who died all the same, or who was never in danger."""
    night, alive = context.night, context.state.alive
    for target, heal in night.heals.items():
        if target in night.saved and target in alive and target not in night.tough:
            context.record("saved", Saved(heal.player), player=heal.player, target=target)
            if target != heal.player and night.heal_counts[target] == 1:
                context.remember("saved", player=heal.player, target=target)
    for attacker, target in night.foiled:
        if target in alive:
            context.remember("foiled", player=attacker, target=target)
    for target, attacker in night.attackers.items():
        if target in night.tough and target in alive and target not in night.heals:
            context.remember("too_tough", player=attacker, target=target)
