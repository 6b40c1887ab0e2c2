"""The night, scene by scene, as the narrator and the screens replay it. Every card stays face down."""

from collections.abc import Iterator

from msgspec import Struct

from engine.games.changelings.night.settling import Deed, Night
from engine.games.changelings.role import CENTRE
from engine.games.changelings.roles import WEREWOLF
from engine.games.changelings.state import State
from engine.rules import tableau
from engine.rules.cues import Cue
from engine.rules.phases import Sky
from engine.rules.prompts import centre_number
from engine.rules.tableau import Arrow, Place, Tableau
from engine.wording.lines import Line, line


class Shot(Struct, frozen=True):
    line: Line
    tableau: Tableau
    cue: Cue | None = None


def shots_of(state: State, night: Night) -> list[Shot]:
    shots = [_the_werewolves(tuple(state.dealt_as(WEREWOLF.id)))]
    for deed in night.deeds.values():
        shots += _shots_of(deed)
    if not any(deed.swap for deed in night.deeds.values()):
        shots.append(Shot(Line("changelings.say.replay.still"), _picture(())))
    return shots


def _picture(
    lit: tuple[Place, ...], arrows: tuple[Arrow, ...] = (), swap: tuple[Place, Place] | None = None
) -> Tableau:
    return Tableau(centre=len(CENTRE), lit=lit, arrows=arrows, swap=swap, sky=Sky.NIGHT)


def _the_werewolves(pack: tuple[str, ...]) -> Shot:
    if len(pack) > 1:
        bond = Arrow(pack[0], pack[1], tableau.Deed.BOND)
        return Shot(line("changelings.say.replay.pack", players=pack), _picture(pack, (bond,)))
    if pack:
        return Shot(line("changelings.say.replay.lone_wolf", player=pack[0]), _picture(pack))
    return Shot(Line("changelings.say.replay.no_wolf"), _picture(CENTRE))


def _shots_of(deed: Deed) -> Iterator[Shot]:
    """A look at one's own card is left out, since the cards are turned soon enough."""
    player, role = deed.player, deed.role
    if deed.swap:
        lit = tuple(dict.fromkeys((player, *deed.swap)))
        yield Shot(_swap_in_words(deed, *deed.swap), _picture(lit, swap=deed.swap), "swap")
    elif places := tuple(place for place, _ in deed.seen if place != player):
        picture = _picture((player, *places), tuple(Arrow(player, to, tableau.Deed.LOOK) for to in places))
        if places[0] in CENTRE:
            yield Shot(line("changelings.say.replay.looked_centre", player=player, role=role), picture)
        else:
            said = line("changelings.say.replay.looked", player=player, role=role, target=places[0])
            yield Shot(said, picture)


def _swap_in_words(deed: Deed, one: Place, other: Place) -> Line:
    player, role = deed.player, deed.role
    if one != player:
        return line("changelings.say.replay.swapped", player=player, role=role, players=(one, other))
    if other in CENTRE:
        return line("changelings.say.replay.wandered", player=player, role=role, number=centre_number(other))
    return line("changelings.say.replay.took", player=player, role=role, target=other)
