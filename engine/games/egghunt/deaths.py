"""Dying, and what becomes of the dead player's eggs."""

from collections.abc import Mapping

from engine.games.egghunt import remarks, tableaus
from engine.games.egghunt.facts import Cause, Killed
from engine.games.egghunt.holdings import give, take
from engine.games.egghunt.kind import Context
from engine.games.egghunt.state import Egg
from engine.games.egghunt.words import words
from engine.rules.cues import Cue

_CUES: dict[Cause, Cue] = {"lynch": "gavel", "blast": "bang"}


def is_immune(context: Context, player: str) -> bool:
    kind = context.held_kind(player)
    return kind is not None and kind.prevents_death


def kill(context: Context, killers: Mapping[str, str | None], cause: Cause) -> None:
    """Kills all these victims at once, and announces them in seat order."""
    state = context.state
    victims = [player for player in state.alive if player in killers]
    if cause != "leaving" and not state.first_out and set(state.stayers()) <= set(state.alive):
        state.first_out = tuple(victims)
    state.alive = [player for player in state.alive if player not in killers]
    # Listed before any egg moves, so that two who kill each other do not hand the same egg back.
    lost = {victim: _eggs_lost(context, victim) for victim in victims}
    for victim in victims:
        state.last_death_round = state.round
        context.nest(victim).poisoning = None
        _announce(context, victim, killers[victim], cause)
        _tell_of_loss(context, victim, lost[victim])
    heirs = [
        (victim, heir) for victim in victims if (heir := killers[victim] or _random_heir(context, victim))
    ]
    for victim, _ in heirs:
        for egg in lost[victim]:
            take(context, victim, egg)
    for victim, heir in heirs:
        for egg in lost[victim]:
            context.tell(heir, "inherited", egg=egg.shown.kind, player=victim)
            context.trace(egg, "inherited", player=victim, heir=heir)
            give(context, heir, egg)


def _eggs_lost(context: Context, victim: str) -> list[Egg]:
    """The held egg first, so that it is the one to fill an empty hand."""
    nest = context.nest(victim)
    following = [egg for egg in nest.eggs if egg is not nest.held and context.kinds[egg.kind].follows_killer]
    return [nest.held, *following] if nest.held else following


def _tell_of_loss(context: Context, victim: str, eggs: list[Egg]) -> None:
    """It does not say who gets the eggs, because that would name the killer."""
    if eggs:
        context.tell(
            victim, "died_and_lost", eggs=tuple(words("the_egg", egg=egg.shown.kind) for egg in eggs)
        )
    else:
        context.tell(victim, "died")


def _random_heir(context: Context, victim: str) -> str | None:
    return context.chance("heir", victim).choice(context.state.alive) if context.state.alive else None


def _announce(context: Context, victim: str, killer: str | None, cause: Cause) -> None:
    fact = Killed(killer, cause) if killer else None
    context.record(f"died.{cause}", fact, player=victim, killer=killer or victim)
    if killer:
        _credit(context, victim, killer, cause)
    # The table itself announces who has left.
    if cause != "leaving":
        context.announce(words(f"detail.died.{cause}", player=victim), victim)
        if cause == "lynch":
            context.say("egghunt.say.died.lynch", _CUES[cause], fact, player=victim, hammer=str(killer))
            context.show(tableaus.hammer_falls(context.state, victim, str(killer)))
        else:
            context.say(f"egghunt.say.died.{cause}", _CUES.get(cause), player=victim)
        remarks.on_death(context, victim, hammer=killer if cause == "lynch" else None)
    if will := context.nest(victim).will:
        context.say("egghunt.say.will", player=victim, will=will)


def _credit(context: Context, victim: str, killer: str, cause: Cause) -> None:
    state = context.state
    if cause == "lynch":
        state.hammers[killer] = state.hammers.get(killer, 0) + 1
    elif cause == "attack":
        state.night_kills.setdefault(killer, []).append(victim)
    else:
        context.remember("poisoned", player=killer, target=victim)
