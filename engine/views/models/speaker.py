"""All that the speaker is given. Nothing here can hold a secret."""

from typing import Literal

from msgspec import Struct

from engine.rules.cues import Cue, Music
from engine.wording.languages import DEFAULT_LANGUAGE
from engine.wording.tags import Mood

Bed = Literal["night", "crickets", Music]


class Version(Struct, frozen=True):
    """A line in one language."""

    language: str
    parts: tuple[str, ...]
    # Its caption, for when it can't be said aloud.
    text: str = ""
    mood: Mood = Mood.WARM
    # The places of the parts that fill its fields, such as names.
    values: tuple[int, ...] = ()
    # The place of the part before which a reveal holds its breath.
    breath: int | None = None


class Utterance(Struct, frozen=True):
    """A line for the narrator, after its cue. Without parts it is a cue alone, to be played at once."""

    number: int
    text: str = ""
    # The text as it is said, cut at each name or value, so that every piece can be rendered ahead.
    parts: tuple[str, ...] = ()
    cue: Cue | None = None
    # Greetings and the like: if still queued when a line that matters arrives, they are dropped.
    chatter: bool = False
    language: str = DEFAULT_LANGUAGE
    # A line that shuts or opens eyes goes on in the room's other languages.
    repeats: tuple[Version, ...] = ()
    # As remote guests hear it: in the box's language, and then in theirs. Empty while there are none.
    remote: tuple[Version, ...] = ()
    # These three are as in a Version.
    mood: Mood = Mood.WARM
    values: tuple[int, ...] = ()
    breath: int | None = None
    at_night: bool = False
    # It lets a voice be heard that has just been picked, however long that voice takes.
    is_sample: bool = False

    @property
    def in_the_room(self) -> tuple[Version, ...]:
        first = Version(self.language, self.parts, self.text, self.mood, self.values, self.breath)
        return (first, *self.repeats)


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
    # The box's language, and then the others that a night would be called in.
    languages: tuple[str, ...] = (DEFAULT_LANGUAGE,)
    # How many people the box has forgotten. When it changes, all speech that may hold a name is to go.
    forgotten: int = 0
    # The box's language, and then those of the remote guests. Empty while there are none.
    remote_languages: tuple[str, ...] = ()
    # From the deal until the table is back in the lobby, the narrator keeps its voice.
    in_game: bool = False
    # The ids of the voices that were picked in the menu, and of those that have been fetched.
    voices: tuple[str, ...] = ()
    fetched: tuple[str, ...] = ()


class Broadcast(Struct, frozen=True):
    """A sound that starts now, for remote browsers. With neither cue nor speech, it cuts the line short."""

    cue: Cue | None = None
    # As MP3.
    speech: bytes = b""
    # How many seconds the box's own speaker takes over it. Zero if that is silent.
    seconds_aloud: float = 0
    # It is for the browsers that are in one of these languages. Empty means all.
    listeners: tuple[str, ...] = ()
