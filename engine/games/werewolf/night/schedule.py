"""Which calls a night has, and how many steps. It follows from the public deck and the reveals alone."""

from math import ceil

from engine.games.werewolf.decks.traits import traits
from engine.games.werewolf.night import pack
from engine.games.werewolf.role_kit.role import Power, Role
from engine.games.werewolf.role_kit.verbs import violent_nights
from engine.games.werewolf.roles import ROLES
from engine.games.werewolf.state import PACK, Night, State, camp_of

PACK_SECONDS = 15
SECONDS_FOR_AN_EXTRA_ATTACK = 5
# In a peaceful night the pack only meets.
MEETING_SECONDS = 10
STRETCH_FOR_NEWCOMERS = 1.5


def plan_night(state: State) -> Night:
    acting = [role for role in traits(state.deck).roles if _is_called(state, role)]
    if state.settings.night == "narrated":
        return Night(calls=[PACK, *(role.id for role in acting)])
    steps = [_steps_needed(state, role) for role in acting]
    may_hold_back = any(power.charges for role in acting for power in usable(state, role.powers))
    if state.settings.night == "brisk":
        return Night([PACK], max(steps, default=0), may_hold_back)
    return Night([], max(1, len(usable(state, pack.POWERS)), *steps), may_hold_back)


def usable(state: State, powers: tuple[Power, ...]) -> list[Power]:
    return [power for power in powers if power.nights(state)]


def turn_powers(state: State, role: Role, in_pack: bool) -> list[Power]:
    """What a player uses in the simultaneous turn, a step for each."""
    attacks = pack.POWERS if in_pack and state.settings.night == "quick" else ()
    return usable(state, attacks + role.powers)


def _steps_needed(state: State, role: Role) -> int:
    is_shared = role.shared_step and state.settings.night == "brisk"
    return 1 if is_shared else len(turn_powers(state, role, role.in_pack))


def call_seconds(state: State, call: str) -> int:
    if call != PACK:
        seconds = ROLES[call].seconds
    elif violent_nights(state):
        seconds = PACK_SECONDS + SECONDS_FOR_AN_EXTRA_ATTACK * traits(state.deck).extra_attacks
    else:
        seconds = MEETING_SECONDS
    return ceil(seconds * STRETCH_FOR_NEWCOMERS) if state.occasion.has_newcomers else seconds


def _is_called(state: State, role: Role) -> bool:
    return bool(role.powers and usable(state, role.powers)) and not is_known_to_be_gone(state, role)


def is_known_to_be_gone(state: State, role: Role) -> bool:
    """Whether all who could answer its call have been revealed dead, by their roles or by their camps."""
    if not state.settings.reveal:
        return False
    dealt = traits(state.deck).roles
    card = role.disguise or role
    could_answer = {
        other.id for other in dealt if any(card is r for r in (other, other.disguise, other.becomes))
    }
    dead = [shown for player, shown in state.shown_roles.items() if player not in state.alive]
    if sum(shown in could_answer for shown in dead) == sum(map(state.deck.count, could_answer)):
        return True
    camp = camp_of(role.team)
    camps = [*state.shown_camps.values(), *(camp_of(ROLES[shown].team) for shown in dead)]
    could_be_in_camp = (r for r in dealt if camp in (camp_of(r.team), camp_of((r.becomes or r).team)))
    return camps.count(camp) == sum(state.deck.count(other.id) for other in could_be_in_camp)
