"""May swap two other players' cards, unseen."""

from engine.games.changelings.role import Effect, Role, Way

ROLE = Role(
    id="prankster",
    seconds=8,
    ways=(Way("muddle", count=2),),
    effect=lambda player, picks: Effect(swap=(picks[0], picks[1])),
)
