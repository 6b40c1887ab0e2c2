"""What roles have in common: whom they may pick, on which nights, and how they tell and change players."""

from collections.abc import Iterable

from engine.games.werewolf.facts import JoinedPack, Revealed
from engine.games.werewolf.role_kit.role import LOOKS_GUILTY, LOOKS_INNOCENT, Role
from engine.games.werewolf.state import WEREWOLVES, State
from engine.rules.events import Outbox
from engine.wording.lines import Value


def first_night(state: State) -> bool:
    return state.round == 1


def violent_nights(state: State) -> bool:
    """On a peaceful night nobody attacks or poisons, so nobody is asked to protect either."""
    return state.round > 1 or state.settings.first_night == "kill"


def spared_tonight(state: State) -> tuple[str, ...]:
    if state.round > 1 or not state.settings.spare_first_victim:
        return ()
    return tuple(player for player in state.occasion.last_first_out if player in state.alive)


def attackable(state: State, player: str) -> list[str]:
    spared = spared_tonight(state)
    return [other for other in state.present() if other != player and other not in spared]


def unlike_last_night(state: State, player: str, power: str, targets: Iterable[str]) -> list[str]:
    last = state.last_picks.get(player, {}).get(power)
    return [target for target in targets if target != last]


def dealt_pack(state: State) -> tuple[str, ...]:
    """The living and the dead, without those who joined it later."""
    return tuple(player for player, hand in state.hands.items() if hand.in_pack and hand.role == hand.dealt)


def looks_like_werewolf(state: State, player: str) -> bool:
    hand = state.hands[player]
    return LOOKS_GUILTY in hand.marks or (hand.in_pack and LOOKS_INNOCENT not in hand.marks)


def send_news(state: State, player: str, out: Outbox, key: str, fact: object = None, **values: Value) -> None:
    """A note that the player is pointed to when everyone next holds their card."""
    hand = state.hands[player]
    hand.has_news, hand.is_up_to_date = True, False
    out.tell([player], key, fact, **values)


def revealed(state: State, player: str) -> Revealed:
    return Revealed(player, state.hands[player].team == WEREWOLVES)


def show_role(state: State, player: str) -> Revealed:
    """Puts the role beside the player's name. Returns the fact for the line that announces it."""
    state.shown_roles[player] = state.hands[player].role
    return revealed(state, player)


def become(state: State, player: str, role: Role, out: Outbox) -> None:
    """A secret change of role. Whoever joins the pack meets its living members."""
    hand, pack = state.hands[player], [wolf for wolf in state.living_pack() if wolf not in state.dying]
    hand.role, hand.team, hand.in_pack = role.id, role.team, role.in_pack
    hand.charges = role.new_hand().charges
    send_news(state, player, out, f"werewolf.note.became.{hand.dealt}")
    fact = JoinedPack(player) if role.in_pack else None
    out.record("werewolf.recap.became", fact, player=player, dealt=hand.dealt, role=role.id)
    if role.in_pack:
        hand.mates = tuple(pack)
        for mate in pack:
            state.hands[mate].mates += (player,)
            send_news(state, mate, out, "werewolf.note.joined_pack", target=player)
