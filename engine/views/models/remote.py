"""The parts of a view that online play adds. docs/reference/http.md describes each field."""

from msgspec import Struct


class MediaView(Struct, frozen=True, kw_only=True):
    send_to: list[str]
    receive_from: list[str]
    # The same for voices, which is fewer while someone has the floor.
    speak_to: list[str]
    hear_from: list[str]
    # The ids that stand for this end of the call, and for each of the others.
    own: tuple[str, ...]
    ends: list[tuple[str, ...]]
    standing: str
    muted: bool
    music: str | None


class ChatView(Struct, frozen=True):
    lines: list[str]
    count: int
    can_write: bool
    limit: int
    writers: list[str]


class OnlineView(Struct, frozen=True):
    has_link: bool
    link_id: int
    seats: list[str]
    camera_offer: int | None
    cut: list[str]
    unreached: tuple[str, ...]


class ConsentView(Struct, frozen=True):
    id: int | None
    voters: tuple[str, ...]
    agreed: tuple[str, ...]
    needed: int
    vetoed: bool


class CameraLinkView(Struct, frozen=True):
    url: str
    moves_seat: bool
