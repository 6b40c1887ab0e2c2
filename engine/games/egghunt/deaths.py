"""Dying, and what becomes of the dead player's eggs."""

from collections.abc import Mapping
from typing import Literal

from engine.games.egghunt.holdings import give, take
from engine.games.egghunt.kind import Host
from engine.games.egghunt.state import Egg
from engine.rules.cues import Cue

Cause = Literal["lynch", "attack", "poison", "blast", "leaving"]
_CUES: dict[Cause, Cue] = {"lynch": "gavel", "blast": "bang"}


def cheats_death(host: Host, player: str) -> bool:
    kind = host.held_kind(player)
    return kind is not None and kind.wards_off_death


def kill(host: Host, killers: Mapping[str, str | None], cause: Cause) -> None:
    """Kills all these victims at once, and announces them in seat order."""
    state = host.state
    victims = [player for player in state.alive if player in killers]
    state.alive = [player for player in state.alive if player not in killers]
    # Listed before any egg moves, so that two who kill each other do not hand the same egg back.
    estates = {victim: _estate(host, victim) for victim in victims}
    for victim in victims:
        state.last_death_round = state.round
        host.nest(victim).poisoning = None
        _announce(host, victim, killers[victim], cause)
    bequests = [(victim, heir) for victim in victims if (heir := killers[victim] or _anyone(host, victim))]
    for victim, _ in bequests:
        for egg in estates[victim]:
            take(host, victim, egg)
    for victim, heir in bequests:
        for egg in estates[victim]:
            host.tell(heir, "inherited", egg=egg.shown.kind, player=victim)
            host.trace(egg, "inherited", player=victim, heir=heir)
            give(host, heir, egg)


def _estate(host: Host, victim: str) -> list[Egg]:
    """The held egg first, so that it is the one to fill an empty hand."""
    nest = host.nest(victim)
    clinging = [egg for egg in nest.eggs if egg is not nest.held and host.kinds[egg.kind].follows_killer]
    return [nest.held, *clinging] if nest.held else clinging


def _anyone(host: Host, victim: str) -> str | None:
    return host.chance("heir", victim).choice(host.state.alive) if host.state.alive else None


def _announce(host: Host, victim: str, killer: str | None, cause: Cause) -> None:
    host.record(f"died.{cause}", player=victim, killer=killer or victim)
    if cause == "lynch":
        host.out.say("egghunt.say.died.lynch", _CUES[cause], player=victim, hammer=str(killer))
    # The table itself announces who has left.
    elif cause != "leaving":
        host.out.say(f"egghunt.say.died.{cause}", _CUES.get(cause), player=victim)
    if will := host.nest(victim).will:
        host.out.say("egghunt.say.will", player=victim, will=will)
