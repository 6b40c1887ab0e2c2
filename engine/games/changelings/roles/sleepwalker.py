"""Must swap with a centre card, unseen. With no pick, the card is drawn."""

from engine.games.changelings.role import Effect, Role, Way

ROLE = Role(
    id="sleepwalker",
    seconds=6,
    ways=(Way("wander", in_centre=True),),
    must_act=True,
    effect=lambda player, picks: Effect(swap=(player, picks[0])),
)
