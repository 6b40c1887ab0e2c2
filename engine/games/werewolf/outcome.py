"""Deaths and winning."""

from collections.abc import Collection

from engine.games.werewolf.facts import RoleRevealed
from engine.games.werewolf.state import WEREWOLF, State
from engine.rules.events import Outbox
from engine.rules.results import Ending, Reveal
from engine.wording.lines import Line


def side_of(state: State, player: str) -> str:
    return "werewolves" if state.roles[player] == WEREWOLF else "village"


def kill(state: State, player: str, out: Outbox, *, left: bool = False) -> None:
    state.alive.remove(player)
    if left:
        out.record("werewolf.recap.left", player=player)
    if state.settings.reveal and not left:
        state.revealed.append(player)
        role = state.roles[player]
        out.say("werewolf.say.role_was", fact=RoleRevealed(player, role), player=player, role=role)


def game_ends(state: State, out: Outbox) -> bool:
    werewolves = sum(state.roles[player] == WEREWOLF for player in state.alive)
    if 0 < werewolves < len(state.alive) - werewolves:
        return False
    side = "werewolves" if werewolves else "village"
    winners = tuple(player for player in state.stayers() if side_of(state, player) == side)
    state.votes = {}
    state.ending = Ending(winners, Line(f"werewolf.wins.{side}"), _reveal(state, first=winners))
    out.say(f"werewolf.say.win.{side}", cue="win-werewolves" if werewolves else "win-village")
    _name_the_pack(state, out)
    if winners and not werewolves:
        out.say("werewolf.say.winners", players=winners)
    return True


def end_early(state: State, out: Outbox) -> tuple[Reveal, ...]:
    state.votes, state.picks = {}, {}
    _name_the_pack(state, out)
    return _reveal(state, first=state.holders(WEREWOLF))


def _name_the_pack(state: State, out: Outbox) -> None:
    pack = tuple(state.holders(WEREWOLF))
    out.say("werewolf.say.the_pack" if len(pack) > 1 else "werewolf.say.the_lone_wolf", players=pack)


def _reveal(state: State, first: Collection[str]) -> tuple[Reveal, ...]:
    return tuple(
        Reveal(player, state.roles[player], Line(f"werewolf.role.{state.roles[player]}"))
        for player in sorted(state.players, key=lambda player: player not in first)
    )
