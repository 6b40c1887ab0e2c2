"""The Hot Potato gives each new owner two nights to find the Fork, or to pass it on."""

from engine.games.egghunt.deaths import kill
from engine.games.egghunt.holdings import gather, rot, take, unmask
from engine.games.egghunt.kind import Ability, Action, Host, Kind, Lure
from engine.games.egghunt.state import Egg, State
from engine.games.egghunt.verbs import steal
from engine.games.egghunt.words import day_or_night, words
from engine.wording.lines import Line

FORK = "fork"
# Two days and two nights.
FUSE_LENGTH = 4
DEFUSED_POINTS = 5


def _is_live(state: State, player: str, egg: Egg) -> bool:
    return egg.fuse is not None


def owns_live_potato(state: State, player: str, other_egg: Egg) -> bool:
    return any(egg.fuse is not None for egg in state.nests[player].eggs)


def _light(host: Host, owner: str, egg: Egg) -> None:
    if egg.shown.fuse is not None:
        egg.shown.fuse = host.state.moment + FUSE_LENGTH
        meet_fork(host, owner, egg)


def meet_fork(host: Host, owner: str, arrived: Egg) -> None:
    """Whoever owns both is defused at once, and the Fork rots."""
    pair = gather(host, owner, lambda egg: egg.fuse is not None or egg.kind == FORK, 2)
    if pair:
        _defuse(host, owner)
        rot(host, owner, next(egg for egg in pair if egg.kind == FORK))


def _defuse(host: Host, owner: str) -> None:
    for egg in host.nest(owner).eggs:
        if egg.fuse is not None:
            egg.fuse = None
            egg.points += DEFUSED_POINTS
            host.tell(owner, "defused", points=egg.points)
            host.trace(egg, "defused", player=owner)


def _burn(host: Host, owner: str, egg: Egg) -> None:
    if egg.shown.fuse != host.state.moment:
        return
    if egg.mask:
        unmask(host, owner, egg)
        return
    take(host, owner, egg, refill=False)
    host.trace(egg, "exploded", player=owner)
    kill(host, {owner: None}, "blast")


def _search(host: Host, action: Action) -> Line:
    fork = host.nest(action.target).egg(FORK)
    return steal(host, action, fork) if fork else words("note.no_fork", target=action.target)


def _alarm(egg: Egg) -> Line | None:
    return None if egg.fuse is None else words("fact.fuse", when=day_or_night(egg.fuse))


def _status(state: State, player: str, egg: Egg) -> Line:
    return _alarm(egg) or words("fact.defused")


DEFUSE = Ability(
    id="defuse", aim=None, offered=owns_live_potato, act=lambda host, action: _defuse(host, action.player)
)


class _Potato(Kind, frozen=True):
    def lay(self, egg_id: str | None = None) -> Egg:
        """Live from the start. Its arrival sets the fuse."""
        return Egg(self.id, self.id, self.points, fuse=0)


KIND = _Potato(
    id="potato",
    points=0,
    needs=FORK,
    abilities=(Ability(id="search", offered=_is_live, act=_search),),
    group="no_egg",
    honesty="dishonest",
    magnetic=True,
    lure=Lure(4, _is_live, scare=words("note.gleam")),
    status=_status,
    alarm=_alarm,
    on_arrival=_light,
    on_phase_end=_burn,
)
