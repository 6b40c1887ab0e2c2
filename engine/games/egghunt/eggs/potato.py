"""The Hot Potato gives each new owner two nights to find the Fork, or to pass it on."""

from engine.games.egghunt.deaths import kill
from engine.games.egghunt.effects import steal
from engine.games.egghunt.facts import NoFork
from engine.games.egghunt.holdings import complete_set, rot, take, unmask
from engine.games.egghunt.kind import Ability, Action, Context, Kind, Lure
from engine.games.egghunt.state import Egg, State
from engine.games.egghunt.words import Note, day_or_night, note, words
from engine.wording.lines import Line

FORK = "fork"
# In moments, so two days and two nights.
FUSE_LENGTH = 4
DEFUSED_POINTS = 5


def _is_live(state: State, player: str, egg: Egg) -> bool:
    return egg.fuse is not None


def owns_live_potato(state: State, player: str, other_egg: Egg) -> bool:
    return any(egg.fuse is not None for egg in state.nests[player].eggs)


def _light(context: Context, owner: str, egg: Egg) -> None:
    if egg.shown.fuse is not None:
        egg.shown.fuse = context.state.moment + FUSE_LENGTH
        meet_fork(context, owner, egg)


def meet_fork(context: Context, owner: str, arrived: Egg) -> None:
    """Whoever owns both is defused at once, and the Fork rots."""
    pair = complete_set(context, owner, lambda egg: egg.fuse is not None or egg.kind == FORK, 2)
    if pair:
        _defuse(context, owner)
        rot(context, owner, next(egg for egg in pair if egg.kind == FORK))


def _defuse(context: Context, owner: str) -> None:
    for egg in context.nest(owner).eggs:
        if egg.fuse is not None:
            egg.fuse = None
            egg.points += DEFUSED_POINTS
            context.tell(owner, "defused", points=egg.points)
            context.trace(egg, "defused", player=owner)
            context.remember("defused", player=owner)


def _burn(context: Context, owner: str, egg: Egg) -> None:
    if egg.shown.fuse != context.state.moment:
        return
    if egg.mask:
        unmask(context, owner, egg)
        return
    take(context, owner, egg, refill=False)
    context.tell(owner, "exploded")
    context.trace(egg, "exploded", player=owner)
    kill(context, {owner: None}, "blast")


def _search(context: Context, action: Action) -> Note:
    fork = context.nest(action.target).egg(FORK)
    return (
        steal(context, action, fork) if fork else note("no_fork", NoFork(action.target), target=action.target)
    )


def _alarm(egg: Egg) -> Line | None:
    return None if egg.fuse is None else words("fact.fuse", when=day_or_night(egg.fuse))


def _changed_text(egg: Egg) -> Line | None:
    return words("card.defused_potato") if egg.fuse is None else None


def _why_idle(state: State, player: str, egg: Egg) -> Line | None:
    return words("fact.defused") if egg.fuse is None else None


DEFUSE = Ability(
    id="defuse",
    aim=None,
    offered=owns_live_potato,
    act=lambda context, action: _defuse(context, action.player),
)


class _Potato(Kind, frozen=True):
    def new_egg(self, egg_id: str | None = None) -> Egg:
        """It is live from the start, and `_light` sets the fuse when it reaches a player."""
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
    changed_text=_changed_text,
    why_idle=_why_idle,
    alarm=_alarm,
    on_arrival=_light,
    on_phase_end=_burn,
)
