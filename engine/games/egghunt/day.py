"""The day: its opening, the use of an egg, the vote and dusk."""

from engine.games.egghunt import night, outcome
from engine.games.egghunt.deaths import cheats_death, kill
from engine.games.egghunt.kind import Action, Host
from engine.games.egghunt.spending import charge, move_spent
from engine.games.egghunt.state import State
from engine.rules import ballots


def break_day(host: Host) -> None:
    state = host.state
    host.deliver()
    state.round += 1
    state.start_phase("day")
    if outcome.last_chance(state):
        host.out.say("egghunt.say.last_chance", cue="fuse")
    if len(state.alive) > 2:
        host.out.say("egghunt.say.day", count=ballots.majority_of(len(state.alive)))
    else:
        host.out.say("egghunt.say.day_of_two")
    host.out.coach("egghunt.say.coach.vote")
    host.out.coach("egghunt.say.coach.trade")


def use_egg(host: Host, action: Action) -> None:
    """Takes effect at once. A false egg does nothing, and its user is told the same."""
    player, egg = action.player, action.egg
    charge(host, player, egg)
    host.tell(player, "used", deed=action.deed)
    host.record("fooled" if egg.mask else "used", player=player, egg=egg.shown.kind, deed=action.deed)
    if action.ability.act and not egg.mask:
        action.ability.act(host, action)
    move_spent(host, [(player, egg)], {(player, egg.shown.id): action.heir})


def cast_vote(state: State, voter: str, reply: str) -> None:
    if state.votes.get(voter) != reply:
        state.votes.pop(voter, None)
        if reply != ballots.WITHDRAW.id:
            state.votes[voter] = reply


def condemned(state: State) -> str | None:
    return ballots.majority_target(state.votes, len(state.alive))


def dusk(host: Host) -> None:
    """The lynch, poison, then the fuses."""
    state = host.state
    for target in state.alive:
        if voters := ballots.voters_for(state.votes, target, state.alive):
            host.out.post("egghunt.recap.votes", voters=voters, target=target)
            host.record("votes", voters=voters, target=target)
    _lynch(host)
    poisoners = {
        player: poisoning.poisoner
        for player in state.alive
        if (poisoning := host.nest(player).poisoning)
        and poisoning.fatal_round <= state.round
        and not cheats_death(host, player)
    }
    kill(host, poisoners, "poison")
    night.end_phase(host)


def _lynch(host: Host) -> None:
    victim = condemned(host.state)
    if not victim:
        host.out.say("egghunt.say.no_verdict")
    elif cheats_death(host, victim):
        host.out.say("egghunt.say.lynch_failed", cue="gavel", player=victim)
        host.record("too_tough", player=victim)
    else:
        hammer = [voter for voter, target in host.state.votes.items() if target == victim][-1]
        kill(host, {victim: hammer}, "lynch")
