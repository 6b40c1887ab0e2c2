"""The Nosy Egg learns whom a player visited, or who visited them."""

from engine.games.egghunt.kind import Ability, Action, Host, Kind
from engine.games.egghunt.words import words
from engine.wording.lines import Line


def _follow(host: Host, action: Action) -> Line:
    visited = tuple(player for player in host.state.players if (action.target, player) in host.night.visits)
    return words("note.went_to" if visited else "note.stayed_home", target=action.target, players=visited)


def _watch(host: Host, action: Action) -> Line:
    """In seat order, since the order of arrival would tell which eggs they hold."""
    others = (player for player in host.state.players if player != action.player)
    visitors = tuple(player for player in others if (player, action.target) in host.night.visits)
    return words(
        "note.visited_by" if visitors else "note.no_visitors", target=action.target, players=visitors
    )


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
