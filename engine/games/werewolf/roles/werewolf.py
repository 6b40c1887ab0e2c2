"""The werewolves attack the villager whom most of them picked."""

from engine.games.werewolf.roles.role import Role
from engine.games.werewolf.state import WEREWOLF, Settings, State
from engine.rules.ballots import most_picked
from engine.rules.chance import chance
from engine.rules.events import Outbox


def pack_size(settings: Settings, head_count: int) -> int:
    if settings.werewolves is not None:
        return settings.werewolves
    return 1 + sum(head_count >= threshold for threshold in (7, 12, 16))


def attack(state: State, picks: dict[str, str], out: Outbox) -> None:
    tied = most_picked(picks, state.players)
    if not tied:
        out.record("werewolf.recap.no_attack")
        return
    victim = chance(state.seed, "attack", state.round).choice(tied) if len(tied) > 1 else tied[0]
    state.attacked.append(victim)
    pack = [player for player in state.holders(WEREWOLF) if player in state.alive]
    out.tell(pack, "werewolf.note.attacked", target=victim)
    out.record("werewolf.recap.attack", target=victim)


ROLE = Role(
    id=WEREWOLF,
    verb="attack",
    count=pack_size,
    seconds=25,
    may_pick=lambda state, player, target: state.roles[target] != WEREWOLF,
    pack=True,
    settle=attack,
)
