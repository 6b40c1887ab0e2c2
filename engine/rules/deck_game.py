"""A game whose deck comes from a style, unless the host builds one."""

from collections.abc import Mapping
from typing import Any, ClassVar

import msgspec
from msgspec.structs import force_setattr

from engine.rules.cards import Counts, DeckSetting, parse_deck
from engine.rules.deck_builder import DeckBuilder
from engine.rules.decks import DeckChange, DeckGrid
from engine.rules.game import BaseSettings, Settings
from engine.rules.options import Setting
from engine.rules.stages import StagedGame, State

# The default of a setting that is filled in as soon as the settings are made.
FILLED_IN: Any = msgspec.UNSET


class DeckSettings(BaseSettings, frozen=True, kw_only=True):
    """A game adds `style`, with "custom" among its values and `FILLED_IN` as its default."""

    # Unless it is empty, it replaces the style's deck.
    deck: DeckSetting = {}

    def fill_in(self, game: str, usual_style: str) -> None:
        """For `__post_init__`. A deck that is text is turned into counts, and a deck alone means "custom"."""
        if isinstance(self.deck, str):
            force_setattr(self, "deck", parse_deck(game, self.deck))
        if getattr(self, "style", None) is FILLED_IN:
            force_setattr(self, "style", "custom" if self.deck else usual_style)

    @property
    def own_deck(self) -> Counts:
        assert not isinstance(self.deck, str)
        return self.deck


class DeckGame(StagedGame[Settings, State]):
    builder: ClassVar[DeckBuilder[Any]]
    own_deck = ("style", "custom")

    def with_setting(
        self, chosen: Mapping[str, object], key: str, value: Setting, head_count: int
    ) -> dict[str, object]:
        """Custom starts from the deck as it stands, and another style puts that deck away."""
        changed = {**chosen, key: value}
        if (key, value) == self.own_deck:
            start = self.builder.start(msgspec.convert(chosen, self.settings_type), head_count)
            changed["deck"] = self.builder.cards.without_filler(start)
        elif key == "style":
            changed.pop("deck", None)
        return changed

    def deck_grid(self, settings: Settings, head_count: int) -> DeckGrid:
        return self.builder.grid(settings, head_count)

    def fairer_deck(self, settings: Settings, head_count: int) -> DeckChange | None:
        return self.builder.fairer(settings, head_count)
