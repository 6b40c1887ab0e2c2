"""Learns the other werewolf. One who is alone may look at one centre card."""

from engine.games.changelings.role import WEREWOLVES, Effect, Role, Way

ROLE = Role(
    id="werewolf",
    team=WEREWOLVES,
    counts=(0, 1, 2),
    is_werewolf=True,
    seconds=8,
    meets="werewolf",
    ways=(Way("prowl", in_centre=True),),
    effect=lambda player, picks: Effect(looks=picks),
)
