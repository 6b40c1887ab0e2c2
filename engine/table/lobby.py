"""Choosing a game, and dealing it."""

from collections.abc import Mapping

import msgspec
from msgspec import Struct

from engine.games import checked_settings, find_game
from engine.rules import play
from engine.rules.events import Journal
from engine.rules.game import BaseSettings
from engine.rules.refusals import Refusal
from engine.simulation.odds import Odds, Question
from engine.table import running
from engine.table.commands import Setup
from engine.table.party import Match, Record, Seat
from engine.table.table import Table
from engine.wording.lines import Line, line


class Obstacle(Struct, frozen=True):
    """Why the cards cannot be dealt, for a phone and for the OLED."""

    sentence: Line
    brief: Line


def players(table: Table) -> list[Seat]:
    """People before bots, since a bot in a pack follows the pick of the first seat that has one."""
    return sorted((seat for seat in table.seats_here() if not seat.sitting_out), key=lambda seat: seat.is_bot)


def settings(table: Table) -> BaseSettings:
    chosen: BaseSettings = msgspec.convert(
        table.party.settings.get(table.game.id, {}), table.game.settings_type
    )
    return chosen


def setup(table: Table, command: Setup) -> None:
    table.require_host(command.key)
    table.require_lobby()
    choose(table, command.game, command.settings)


def choose(table: Table, game_id: str, given: Mapping[str, object]) -> None:
    game = find_game(game_id)
    chosen = checked_settings(game, given)
    # While guests are still arriving, it is enough that some table could play it.
    head_count = len(players(table))
    game.lineup(chosen, head_count if head_count in game.sizes else game.sizes[-1])
    table.party.game = game.id
    table.party.settings[game.id] = {key: getattr(chosen, key) for key in given}


def obstacle(table: Table) -> Obstacle | None:
    game, seated = table.game, players(table)
    title, missing, extra = (
        Line(f"{game.id}.title"),
        game.sizes[0] - len(seated),
        len(seated) - game.sizes[-1],
    )
    if missing > 0:
        return Obstacle(
            line("table.lobby.too_few", game=title, least=game.sizes[0], missing=missing),
            line("table.lobby.short_too_few", missing=missing),
        )
    if extra > 0:
        return Obstacle(
            line("table.lobby.too_many", game=title, most=game.sizes[-1], extra=extra),
            line("table.lobby.short_too_many", extra=extra),
        )
    try:
        game.lineup(settings(table), len(seated))
    except Refusal as refusal:
        return Obstacle(refusal.line, Line("table.lobby.short_unplayable"))
    return None


def odds_question(table: Table) -> Question | None:
    if not table.in_lobby or obstacle(table):
        return None
    return Question(table.game.id, len(players(table)), msgspec.json.encode(settings(table)))


def known_odds(table: Table) -> Odds | None:
    known = table.live.odds
    return known[1] if known and known[0] == odds_question(table) else None


def deal(table: Table) -> None:
    if problem := obstacle(table):
        raise Refusal(problem.sentence.key, **problem.sentence.values)
    party, live, game, seated, chosen = table.party, table.live, table.game, players(table), settings(table)
    state, events = play.start(game, tuple(seat.id for seat in seated), chosen, table.house.new_seed())
    party.host = table.host
    party.deals += 1
    party.match = Match(
        game.id,
        state,
        {seat.id: seat.name for seat in seated},
        coaching=any(not seat.is_bot and game.id not in seat.knows for seat in seated),
        unattended=game.unattended(chosen),
    )
    table.record, table.journal = Record(party), Journal()
    live.menu, live.join_code = (), False
    live.faults.pop("damage", None)
    if live.request and live.request.kind == "wifi":
        live.request = None
    running.open_phase(table, events)
