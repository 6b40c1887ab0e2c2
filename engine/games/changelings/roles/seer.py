"""May look at one other player's card, or at two centre cards."""

from engine.games.changelings.role import Effect, Role, Way

ROLE = Role(
    id="seer",
    seconds=12,
    ways=(Way("see_player"), Way("see_centre", count=2, in_centre=True)),
    effect=lambda player, picks: Effect(looks=picks),
)
