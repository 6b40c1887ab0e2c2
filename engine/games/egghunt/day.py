"""The day: its opening, the use of an egg, the vote and dusk."""

from engine.games.egghunt import night, outcome
from engine.games.egghunt.deaths import is_immune, kill
from engine.games.egghunt.facts import Survived
from engine.games.egghunt.kind import Action, Context
from engine.games.egghunt.spending import charge, move_spent
from engine.games.egghunt.state import State
from engine.games.egghunt.words import words
from engine.rules import ballots


def begin(context: Context) -> None:
    state = context.state
    state.begin_round()
    state.clear_the_table()
    state.enter("day")
    state.is_duel = len(state.alive) == 2
    if state.is_duel:
        context.out.say("egghunt.say.day_of_two", cue="fuse")
    else:
        context.out.say("egghunt.say.day", count=ballots.majority_of(len(state.alive)))
        if outcome.last_chance(state):
            context.out.say("egghunt.say.last_chance", cue="fuse")
        context.out.coach("egghunt.say.coach.vote", "short")
    context.out.coach("egghunt.say.coach.trade")


def use_egg(context: Context, action: Action) -> None:
    """Takes effect at once. A false egg does nothing, and its user is told the same."""
    player, egg = action.player, action.egg
    charge(context, player, egg)
    context.tell(player, "used", deed=action.deed)
    context.record("fooled" if egg.mask else "used", player=player, egg=egg.shown.kind, deed=action.deed)
    if action.ability.act and not egg.mask:
        action.ability.act(context, action)
    move_spent(context, [(player, egg)], {(player, egg.shown.id): action.heir})


def cast_vote(state: State, voter: str, reply: str) -> None:
    if state.votes.get(voter) != reply:
        state.votes.pop(voter, None)
        if reply != ballots.WITHDRAW.id:
            state.votes[voter] = reply


def condemned(state: State) -> str | None:
    return ballots.majority_target(state.votes, len(state.alive))


def dusk(context: Context) -> None:
    """Ends the day: first the vote is settled, then poison kills, and then a potato may explode."""
    state = context.state
    for target, voters in ballots.by_target(state.votes, state.alive).items():
        context.out.post("egghunt.recap.votes", voters=voters, target=target)
        context.record("votes", voters=voters, target=target)
    _lynch(context)
    _poison_kills(context)
    night.end_phase(context)
    if len(state.alive) > 1:
        night.unmask_false_eggs(context)


def _poison_kills(context: Context) -> None:
    poisoners = {}
    for player in context.state.alive:
        poisoning = context.nest(player).poisoning
        if not poisoning or poisoning.fatal_round > context.state.round:
            continue
        if is_immune(context, player):
            context.record("too_tough", Survived(player), player=player)
        else:
            poisoners[player] = poisoning.poisoner
    kill(context, poisoners, "poison")


def _lynch(context: Context) -> None:
    victim = condemned(context.state)
    if not victim:
        context.announce(words("detail.no_verdict"))
        key = "no_verdict" if context.state.votes else "last_dusk" if context.state.is_duel else "no_votes"
        context.say(f"egghunt.say.{key}")
    elif is_immune(context, victim):
        context.announce(words("detail.lynch_failed", player=victim))
        context.say("egghunt.say.lynch_failed", cue="gavel", fact=Survived(victim), player=victim)
        context.record("too_tough", Survived(victim), player=victim)
    else:
        hammer = [voter for voter, target in context.state.votes.items() if target == victim][-1]
        kill(context, {victim: hammer}, "lynch")
