"""What the narrator adds as the game and the evening go on. It rests only on public facts."""

from collections import Counter

from engine.games.egghunt.kind import Context
from engine.games.egghunt.starter import starter_set
from engine.games.egghunt.words import words


def introduce(context: Context) -> None:
    state, out, occasion = context.state, context.out, context.state.occasion
    is_rematch = occasion.games_played and not occasion.has_newcomers
    out.prologue("egghunt.say.rematch" if is_rematch else "egghunt.say.opening", cue="crack")
    if champions := tuple(player for player in state.players if player in occasion.last_winners):
        out.say("egghunt.say.last_winners", players=champions)
    out.coach("egghunt.say.coach.goal")
    out.coach("egghunt.say.coach.hand")
    if state.settings.eggs == "starter":
        kinds = starter_set(len(state.players))
        # Full teaching names each egg with its lesson.
        if not occasion.coaches("full"):
            out.say("egghunt.say.starter", eggs=tuple(words(f"egg.{kind}") for kind in kinds))
        out.coach("egghunt.say.coach.starter")
        for kind in kinds:
            out.coach(f"egghunt.say.coach.egg.{kind}")


def on_death(context: Context, victim: str, hammer: str | None) -> None:
    """At most one remark, the rarest that is true. `hammer` cast the deciding vote, if there was one."""
    state, occasion = context.state, context.state.occasion
    if victim in state.first_out and victim in occasion.last_first_out:
        context.say("egghunt.say.remark.first_out_again", player=victim)
    elif victim in occasion.last_winners:
        context.say("egghunt.say.remark.champion_out")
    elif hammer:
        votes = Counter(state.votes.values())
        for_victim, runner_up = votes.pop(victim), max(votes.values(), default=0)
        if state.hammers[hammer] == 2:
            context.say("egghunt.say.remark.second_hammer", player=hammer)
        elif runner_up > 1 and runner_up == for_victim - 1:
            context.say("egghunt.say.remark.narrow")
        elif not votes and victim in state.first_out:
            context.say("egghunt.say.remark.unopposed")
