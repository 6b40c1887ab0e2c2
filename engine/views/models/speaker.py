"""All that the speaker is given. Nothing here can hold a secret."""

from typing import Literal

from msgspec import Struct

from engine.rules.cues import Cue

Bed = Literal["night", "crickets"]


class Utterance(Struct, frozen=True):
    """A line for the narrator, after its cue. Without parts it is a cue alone, to be played at once."""

    number: int
    text: str = ""
    # The text as it is said, cut at each name or value, so that every piece can be rendered ahead.
    parts: tuple[str, ...] = ()
    cue: Cue | None = None
    # Greetings and the like: if still queued when a line that matters arrives, they are dropped.
    chatter: bool = False
    # The parts as remote guests hear them, which mostly are the same. Empty while there are no such guests.
    remote_parts: tuple[str, ...] = ()


class Soundscape(Struct, frozen=True):
    bed: Bed | None
    volume: int
    game: str
    # As they will appear in Utterance.parts.
    names: tuple[str, ...]
    # The game lasts days, so the box keeps quiet in the small hours.
    unattended: bool
    has_remote_guests: bool = False
    # Everyone listens in a browser. Someone who sat beside the box would hear each line twice.
    is_room_empty: bool = False


class Broadcast(Struct, frozen=True):
    """A sound that starts now, for remote browsers. With neither cue nor speech, it cuts the line short."""

    cue: Cue | None = None
    # As MP3.
    speech: bytes = b""
    # How many seconds the box's own speaker takes over it. Zero if that is silent.
    seconds_aloud: float = 0
