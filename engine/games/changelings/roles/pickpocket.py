"""May swap cards with another player, and then sees the new card. Does not act as it."""

from engine.games.changelings.role import Effect, Role, Way

ROLE = Role(
    id="pickpocket",
    seconds=8,
    ways=(Way("steal"),),
    effect=lambda player, picks: Effect(looks=picks, swap=(player, picks[0])),
)
