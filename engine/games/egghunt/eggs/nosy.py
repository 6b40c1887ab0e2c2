"""The Nosy Egg learns whom a player visited, or who visited them."""

from engine.games.egghunt.kind import Ability, Action, Context, Kind
from engine.games.egghunt.words import Note, note


def _follow(context: Context, action: Action) -> Note:
    visited = tuple(
        player for player in context.state.players if (action.target, player) in context.night.visits
    )
    return note("went_to" if visited else "stayed_home", target=action.target, players=visited)


def _watch(context: Context, action: Action) -> Note:
    """In seat order, since the order of arrival would tell which eggs they hold."""
    others = (player for player in context.state.players if player != action.player)
    visitors = tuple(player for player in others if (player, action.target) in context.night.visits)
    return note("visited_by" if visitors else "no_visitors", target=action.target, players=visitors)


FOLLOW = Ability(id="follow", at_dawn=_follow)
WATCH = Ability(id="watch", at_dawn=_watch)

KIND = Kind(
    id="nosy",
    points=2,
    abilities=(FOLLOW, WATCH),
    priority=6,
    uses=3,
    limit=3,
    passes="random",
    group="lurker",
)
