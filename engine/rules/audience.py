"""Who sees and hears whom in a video call. It follows from the game's state alone, and names no role."""

from collections.abc import Mapping
from typing import Any, Literal

from msgspec import Struct

from engine.rules import play
from engine.rules.game import AnyGame
from engine.rules.phases import PhaseName

# "open" is seen by all who are not in the dark. "watching" sees those, and is seen by nobody.
# The ghosts watch too and see each other, and those who are "awake" at night see only each other.
Standing = Literal["open", "watching", "ghost", "awake", "dark"]


class Camera(Struct, frozen=True):
    """One end of the call, and the seats in front of it."""

    seats: tuple[str, ...]
    # Others may be watching its screen, so it stays dark all night.
    is_shared: bool = False


class Place(Struct, frozen=True):
    standing: Standing
    # Someone else has the floor.
    is_muted: bool = False

    def is_seen_from(self, other: "Place") -> bool:
        if self.standing == "open":
            return other.standing not in ("dark", "awake")
        return self.standing == other.standing and self.standing in ("ghost", "awake")

    def is_heard_from(self, other: "Place") -> bool:
        return self.is_seen_from(other) and not self.is_muted

    @property
    def can_speak(self) -> bool:
        return self.is_heard_from(self)


def places(game: AnyGame, state: Any | None, cameras: Mapping[str, Camera]) -> dict[str, Place]:
    """`state` is None in the lobby."""
    if state is None or (phase := play.phase_of(game, state)).name in (PhaseName.DEAL, PhaseName.OVER):
        return dict.fromkeys(cameras, Place("open"))
    if phase.name == PhaseName.NIGHT or phase.secret:
        awake = set(game.awake_together(state))
        return {
            name: Place("awake" if not camera.is_shared and awake.intersection(camera.seats) else "dark")
            for name, camera in cameras.items()
        }
    scene, players = game.scene(state), state.players

    def by_day(camera: Camera) -> Place:
        dealt = {seat for seat in camera.seats if seat in players}
        is_muted = scene.speaker is not None and scene.speaker not in dealt
        if scene.speaker in dealt or dealt.intersection(scene.alive):
            return Place("open", is_muted)
        # A guest who shares the ghosts' phone may be dealt in next time, but has no part in this game.
        return Place("ghost" if dealt and dealt.issubset(scene.ghosts) else "watching", is_muted)

    return {name: by_day(camera) for name, camera in cameras.items()}
