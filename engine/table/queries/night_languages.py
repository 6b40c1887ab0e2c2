"""The languages in which eyes are shut and opened.

A guest who needed someone to translate her call would give her role away, and so would a call that was made
only in its holder's language. So each such line is said in every language that was dealt in the room.
"""

from collections.abc import Collection

from engine.table.queries import guests
from engine.table.state.parts import SpokenLine
from engine.table.state.table import Table
from engine.wording.languages import LANGUAGES

# The table's own lines that shut and open eyes. The voice renders them ahead, beside each game's.
EYE_LINES = ("table.say.back_to_sleep", "table.say.ended", "table.say.paused")
# It is said in the language of the voice that it shows off.
VOICE_SAMPLE = "table.say.voice_sample"


def in_the_room(table: Table, seats: Collection[str]) -> tuple[str, ...]:
    """The box's language, and then those of these seats, in an order that says nothing of who has which."""
    among = set(seats)
    read = {
        phone.language
        for key, phone in table.party.phones.items()
        if not guests.is_remote(key) and not among.isdisjoint(phone.seats)
    }
    return (table.language, *(code for code in LANGUAGES if code in read and code != table.language))


def of_line(table: Table, spoken: SpokenLine) -> tuple[str, ...]:
    """Empty for a line that is said only in the box's language."""
    if spoken.entry and spoken.entry.line.key == VOICE_SAMPLE:
        return (str(spoken.entry.line.values["language"]),)
    return table.match.night_languages if spoken.moves_eyes and not table.in_lobby else ()
