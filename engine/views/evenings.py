"""The evening that rests, and those that are put away, as each reader may know of them."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

from engine.table.queries import guests, past_evenings, pending
from engine.table.state.commands import ReadEvenings
from engine.table.state.parts import Request
from engine.table.state.records import Evening
from engine.table.state.table import Table
from engine.views.models.answers import EveningsView, EveningView
from engine.views.models.phone import OwnView, PutAwayView
from engine.views.models.table import RestingView
from engine.views.reader import Reader
from engine.views.regulars import Offers, offers
from engine.wording.catalogue import REMOTE
from engine.wording.lines import Line, line
from engine.wording.translator import Translator


def read_evenings(table: Table, command: ReadEvenings) -> EveningsView:
    guests.require_room_seat(table, command.key)
    return EveningsView(
        [
            EveningView(
                str(old.id), past_evenings.names_in(old), old.party.game, past_evenings.is_unfinished(old)
            )
            for old in reversed(table.records.put_away)
        ]
    )


def resting_view(table: Table, readers: Literal["seats", "strangers", "tv"]) -> RestingView | None:
    if not table.is_resting:
        return None
    named = line("table.evening.carry_on_with", evening=past_evenings.described(table.evening))
    nameless = line("table.evening.carry_on", what=past_evenings.what_was_played(table.evening))

    def carry_on(words: Translator) -> str:
        """Anyone with a link can come to the outside door, and open the TV's page there too."""
        is_named = readers == "seats" or (readers == "strangers" and not words.language.endswith(REMOTE))
        return words.text(named if is_named else nameless)

    return RestingView(str(table.evening.id), carry_on)


class Visitors(Struct, frozen=True):
    """What a phone that has no seat tonight is told of itself. It is worded only for those that ask."""

    is_resting: bool
    put_away: tuple[Evening, ...]
    request: Request | None
    # How the request stands, for each phone that is behind it.
    asked: Mapping[str, Line | None]
    offers: Offers

    def view(self, key: str, reader: Reader) -> OwnView:
        offered = self.offers.to(key)
        if (evening := past_evenings.latest_with(self.put_away, key)) is None:
            return OwnView(evening_question=self.is_resting, offered=list(offered), offered_emblems=offered)
        own = PutAwayView(
            reader.text(line("table.evening.put_away", what=past_evenings.what_was_played(evening))),
            [seat.name for seat in past_evenings.seats_on(evening, key)],
            can_ask=key not in self.asked and (self.request is None or self.request.evening == evening.id),
        )
        asked = reader.optional(self.asked.get(key))
        return OwnView(
            evening_question=True, put_away=own, asked=asked, offered=list(offered), offered_emblems=offered
        )


def visitors(table: Table) -> Visitors:
    backers = table.request.backers if table.request else ()
    asked = {key: pending.standing_for(table, key) for key in backers}
    return Visitors(table.is_resting, table.records.put_away, pending.shown(table), asked, offers(table))
