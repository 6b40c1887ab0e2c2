"""The languages that the box speaks, and how each forms plurals and lists.

`make wording` takes these rules from Babel, whose own tables would cost the box 13 MB.
"""

import re
from pathlib import Path

import msgspec
from msgspec import Struct

DEFAULT_LANGUAGE = "en"
BUILT = Path(__file__).with_name("built")


class Language(Struct, frozen=True):
    # As its own speakers write it.
    name: str
    # For each number from 0 to 199, a digit: the place of the plural form that it takes.
    plural_forms: str
    # What stands between the members of a list: in a pair, before the last of several, and elsewhere.
    in_pair: str
    before_last: str
    between: str
    # What it calls each language in the middle of a sentence, by code.
    calls: dict[str, str] = {}

    def plural_form(self, count: int) -> int:
        """Past a hundred, only the last two digits matter."""
        count = abs(count)
        return int(self.plural_forms[min(count, 100 + count % 100)])

    def joiner(self, place: int, length: int) -> str:
        """What stands before the member at this place in a list, which is not the first."""
        return self.in_pair if length == 2 else self.before_last if place == length - 1 else self.between


LANGUAGES = msgspec.json.decode((BUILT / "languages.json").read_bytes(), type=dict[str, Language])


def find_language(typed: str) -> str | None:
    """The code for "de", " DE ", "de-AT", "de_DE.UTF-8" or "Deutsch"."""
    wanted = re.split("[-_.]", typed.strip().casefold())[0]
    return next((code for code, each in LANGUAGES.items() if wanted in (code, each.name.casefold())), None)
