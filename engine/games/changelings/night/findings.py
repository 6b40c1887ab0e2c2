"""What a player has learnt in the night, as their card puts it."""

from engine.games.changelings.night.settling import Deed, settle
from engine.games.changelings.role import CENTRE
from engine.games.changelings.roles import ROLES
from engine.games.changelings.state import State
from engine.rules.prompts import centre_number
from engine.rules.tableau import Place
from engine.wording.lines import Line, line


def known_deed(state: State, player: str) -> Deed | None:
    """As much of their night as they have been shown. It never has a later swap."""
    role = state.dealt[player]
    if role not in state.woken:
        return None
    deed = settle(state).deeds[player]
    return deed if role in state.shown else Deed(player, role, deed.met)


def in_words(deed: Deed | None) -> tuple[Line, ...]:
    return (*_meeting(deed), *_doings(deed)) if deed else ()


def in_one_line(state: State, player: str) -> Line | None:
    """For a call. A look is the newer news, so it leaves out a meeting."""
    if not (deed := known_deed(state, player)):
        return None
    if deed.met and ROLES[deed.role].meets == deed.role:
        # The two may be reading one screen, where "the other" would be wrong for one of them.
        return line(f"changelings.pair.{deed.role}", players=tuple(state.dealt_as(deed.role)))
    if not (lines := _doings(deed) or _meeting(deed)):
        return None
    return line("changelings.learnt.both", first=lines[0], second=lines[1]) if lines[1:] else lines[0]


def _meeting(deed: Deed) -> tuple[Line, ...]:
    meets = ROLES[deed.role].meets
    if deed.met:
        return (line(f"changelings.met.{deed.role}", players=deed.met),)
    return (Line(f"changelings.met_nobody.{deed.role}"),) if meets else ()


def _doings(deed: Deed) -> tuple[Line, ...]:
    if not deed.swap:
        return tuple(_sight(deed.player, place, role) for place, role in deed.seen)
    one, other = deed.swap
    if one != deed.player:
        return (line("changelings.learnt.swapped", players=deed.swap),)
    if other in CENTRE:
        return (line("changelings.learnt.wandered", number=centre_number(other)),)
    return (line("changelings.learnt.took", target=other, role=deed.seen[0][1]),)


def _sight(player: str, place: Place, role: str) -> Line:
    if place in CENTRE:
        return line("changelings.learnt.saw_centre", number=centre_number(place), role=role)
    if place == player:
        return line("changelings.learnt.saw_own", role=role)
    return line("changelings.learnt.saw", target=place, role=role)
