"""The night, from nightfall to dawn. No egg is named here: each brings its own data and hooks."""

from engine.games.egghunt import plans
from engine.games.egghunt.deaths import cheats_death, kill
from engine.games.egghunt.holdings import unmask
from engine.games.egghunt.kind import Action, Host
from engine.games.egghunt.spending import charge, move_spent
from engine.games.egghunt.verbs import FAILED
from engine.games.egghunt.words import words
from engine.wording.lines import Line


def fall(host: Host) -> None:
    state = host.state
    for owner, egg in list(state.owned_eggs()):
        if egg.mask:
            unmask(host, owner, egg)
    host.deliver()
    state.start_phase("night")
    for player in state.alive:
        if (kind := host.held_kind(player)) and kind.hears_the_dead:
            state.medium = player
    host.out.say("egghunt.say.night", cue="dusk")
    host.out.coach("egghunt.say.coach.night")
    host.out.coach("egghunt.say.coach.done")


def resolve(host: Host) -> None:
    """All that happens between the last Done and the check for the end."""
    state, living = host.state, len(host.state.alive)
    actions = _declared_actions(host)
    wishes = _wishes(host, actions)
    host.out.say("egghunt.say.dawn", cue="dawn")

    for action in actions:
        charge(host, action.player, action.egg)
    results = _act_in_order(host, actions)
    # The order in which things befell a player would show the secret order of the eggs.
    host.notes.sort(key=repr)

    _attacks_kill(host)
    for action, result in results.items():
        if action.ability.at_dawn:
            results[action] = action.ability.at_dawn(host, action) or result
    end_phase(host)
    move_spent(host, state.owned_eggs(), wishes)

    host.notes[:0] = [(action.player, results.get(action, FAILED)) for action in actions]
    if len(state.alive) == living:
        host.out.say("egghunt.say.nobody_died")


def end_phase(host: Host) -> None:
    """Lets the eggs of the living mark the end of a day or a night."""
    for owner, egg in list(host.state.owned_eggs()):
        hook = host.kinds[egg.shown.kind].on_phase_end
        if hook and owner in host.state.alive and egg in host.nest(owner).eggs:
            hook(host, owner, egg)


def _declared_actions(host: Host) -> list[Action]:
    state = host.state
    actions = [action for player in state.alive if (action := plans.action(state, player))]
    return sorted(actions, key=lambda action: state.order.index(action.egg.kind))


def _wishes(host: Host, actions: list[Action]) -> dict[tuple[str, str], str | None]:
    """Taken before any theft, since only an egg that stays with its owner all night can pass at dawn."""
    wishes = {
        (owner, egg.id): host.nest(owner).plan.heirs.get(egg.id) for owner, egg in host.state.owned_eggs()
    }
    return wishes | {(action.player, action.egg.id): action.heir for action in actions}


def _act_in_order(host: Host, actions: list[Action]) -> dict[Action, Line]:
    """The result of each action that went through."""
    results = {}
    host.night.waiting = list(actions)
    while host.night.waiting:
        action = host.night.waiting.pop(0)
        hindrance = _set_out(host, action)
        host.record(hindrance or "used", player=action.player, egg=action.egg.kind, deed=action.deed)
        if not hindrance:
            result = action.ability.act(host, action) if action.ability.act else None
            results[action] = result or words("note.used", deed=action.deed)
    return results


def _set_out(host: Host, action: Action) -> str | None:
    """Makes the visit, if it gets that far, and says what stops the action, if anything does."""
    night = host.night
    if action.egg not in host.nest(action.player).eggs:
        return "cancelled"
    if action.player in night.blocked:
        return "blocked"
    if action.target == action.player:
        return None
    night.visits.add((action.player, action.target))
    return "shielded" if action.target in night.shielded else None


def _attacks_kill(host: Host) -> None:
    night, killers = host.night, {}
    for victim, attacker in night.attackers.items():
        if cheats_death(host, victim):
            host.record("too_tough", player=victim)
        elif victim in night.heals:
            night.saved.add(victim)
        else:
            killers[victim] = attacker
    kill(host, killers, "attack")
