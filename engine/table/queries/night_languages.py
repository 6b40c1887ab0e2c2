"""The languages in which eyes are shut and opened.

A guest who needed someone to translate her call would give her role away, and so would a call that was made
only in its holder's language. So each such line is said in every language that was dealt in the room.
"""

from collections.abc import Collection

from engine.table.queries import guests
from engine.table.state.table import Table
from engine.wording.languages import LANGUAGES
from engine.wording.lines import Line

_PAUSED = Line("table.say.paused")
# The table's own lines that shut and open eyes, beside each game's.
EYE_LINES = ("table.say.back_to_sleep", "table.say.ended", _PAUSED.key)
# These pause the game at length, so the other languages get only the gist.
_REASONS_TO_PAUSE = ("table.say.restarted", "table.say.not_saving", "table.say.broken", "table.say.deserted")


def in_the_room(table: Table, seats: Collection[str]) -> tuple[str, ...]:
    """The box's language, and then those of these seats, in an order that says nothing of who has which."""
    read = {
        phone.language
        for key, phone in table.party.phones.items()
        if not guests.is_remote(key) and any(seat in seats for seat in phone.seats)
    }
    return (table.language, *(code for code in LANGUAGES if code in read and code != table.language))


def of_line(table: Table, said: Line) -> tuple[str, ...]:
    """Empty for a line that is said only in the box's language."""
    if table.in_lobby or not table.match.night_languages:
        return ()
    key, eyes = said.key.removeprefix("one-screen."), table.game.traits.eyes_shut
    moves_eyes = key in EYE_LINES or key in _REASONS_TO_PAUSE or bool(eyes and eyes.renders(key))
    return table.match.night_languages if moves_eyes else ()


def as_repeated(said: Line) -> Line:
    """What the languages after the first are told."""
    return _PAUSED if said.key in _REASONS_TO_PAUSE else said
