"""The words that stand beside players' names, on a screen or in the voice. No player is called by one."""

from functools import cache

from engine.games import GAMES
from engine.rules.prompts import CENTRE_NUMBERS
from engine.table.state.names import look_alike
from engine.table.state.spelling import SAID_FOR_NOBODY, Spelling, sound_alike, sound_of
from engine.wording.catalogue import catalogue
from engine.wording.languages import LANGUAGES

# Those of the menus and the page. Each game names its own.
_OF_THE_TABLE = ("table.menu.cancel", "page.back", "page.close", "page.play.confirm")


def word_like(name: str, spelling: Spelling) -> str | None:
    """The word that this name could be taken for. Every language counts, as any phone may change to any."""
    sound = sound_of(name)
    seen = (word for word in _shown() if sound == sound_of(word) or look_alike(word, name))
    heard = (word for word in _words((SAID_FOR_NOBODY,)) if sound_alike(word, name, spelling))
    return next(seen, None) or next(heard, None)


def _shown() -> tuple[str, ...]:
    return _words((*(key for game in GAMES.values() for key in game.beside_names), *_OF_THE_TABLE))


@cache
def _words(keys: tuple[str, ...]) -> tuple[str, ...]:
    """A card in the centre has a number."""
    words = (word for code in LANGUAGES for key in keys for word in catalogue(code)[key])
    return tuple(dict.fromkeys(word.format(number=number) for word in words for number in CENTRE_NUMBERS))
