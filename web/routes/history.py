"""The history's handlers. The table says what the caller may read, and another thread reads it."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Annotated, cast

from msgspec import Meta
from werkzeug.exceptions import NotFound

from engine.rules.refusals import Forbidden
from engine.runtime.history import History
from engine.runtime.loop import Loop
from engine.table.state.commands import ReadHistory
from engine.table.state.rates import Rate
from engine.views import history as views
from engine.views import spreadsheet
from engine.views.history import Permit
from engine.views.models.history import PastGamesView, SpreadsheetPart
from engine.views.unworded import worded
from web.exchange.asking import Asker
from web.exchange.handlers import Route
from web.exchange.reply import Reply, json_reply
from web.exchange.request import Body, Request

READING = Rate("history", burst=300, seconds=1 / 20)
GAMES_A_PAGE = 30
# Few enough for one sealed answer.
GAMES_A_PART = 50
_LARGEST = 2**53
_Number = Annotated[int, Meta(ge=0, le=_LARGEST)]
_DOWNLOAD = {
    "Content-Type": "text/csv; charset=utf-8",
    "Content-Disposition": 'attachment; filename="duskbox-history.csv"',
}


class Query(Body, frozen=True):
    season: _Number = 0
    before: _Number = _LARGEST
    after: _Number = 0


def history_routes(loop: Loop, asker: Asker) -> list[Route]:
    async def answer(read: Callable[..., Reply], request: Request, **arguments: object) -> Reply:
        permit = cast(Permit, await asker.ask(ReadHistory(request.caller.key)))
        return await asyncio.to_thread(read, _Reading(loop.history, permit, request), **arguments)

    readings: dict[str, Callable[..., Reply]] = {
        "/api/standings": _Reading.standings,
        "/api/history": _Reading.season,
        "/api/history.csv": _Reading.spreadsheet,
        "/api/history/games": _Reading.games,
        f"/api/history/games/<int(max={_LARGEST}):number>": _Reading.game,
        "/api/history/people/<person>": _Reading.record,
    }
    return [Route("GET", rule, partial(answer, read), READING) for rule, read in readings.items()]


class _Reading:
    def __init__(self, history: History, permit: Permit, request: Request) -> None:
        self._history, self._permit, self._query = history, permit, request.read_query(Query)
        self._season, self._is_sealed = self._query.season or permit.season, bool(request.caller.sealed_key)

    def standings(self) -> Reply:
        self._permit.require_room()
        return json_reply(views.standings_view(self._permit, self._history.standings(self._season)))

    def season(self) -> Reply:
        last = max(self._permit.season, self._history.last_season())
        return json_reply(
            views.season_view(self._permit, self._season, last, self._history.standings(self._season))
        )

    def games(self) -> Reply:
        found = self._history.latest(
            self._season, self._query.before, GAMES_A_PAGE + 1, self._permit.evenings
        )
        page = views.past_games(self._permit, found)[:GAMES_A_PAGE]
        return json_reply(PastGamesView(page, page[-1].id if len(found) > GAMES_A_PAGE else None))

    def game(self, number: int) -> Reply:
        if (match := self._history.match(number, self._permit.evenings)) is None:
            raise NotFound
        return json_reply(worded(views.past_results(self._permit, match), self._permit.wording))

    def record(self, person: str) -> Reply:
        self._permit.require_record_of(person)
        if person not in self._permit.directory.people:
            raise NotFound
        return json_reply(views.record_view(self._permit, person, self._history.roles_of(person)))

    def spreadsheet(self) -> Reply:
        """A sealed answer is small and is JSON, so a page asks for the parts, and joins them itself."""
        if not self._permit.is_host:
            raise Forbidden("table.refuse.host_only")
        parts = [self._part(self._query.after)]
        if self._is_sealed:
            return json_reply(parts[0])
        while (after := parts[-1].after) is not None:
            parts.append(self._part(after))
        return Reply("".join(part.csv for part in parts).encode(), headers=_DOWNLOAD)

    def _part(self, after: int) -> SpreadsheetPart:
        found = self._history.following(after, GAMES_A_PART, self._permit.evenings)
        text = ("" if after else spreadsheet.header(self._permit)) + spreadsheet.rows(self._permit, found)
        return SpreadsheetPart(text, max(found) if len(found) == GAMES_A_PART else None)
