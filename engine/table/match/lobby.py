"""Choosing a game, and dealing it."""

from collections.abc import Mapping

import msgspec
from msgspec import Struct

from engine.games import checked_settings, find_game
from engine.rules import play
from engine.rules.game import AnyGame, BaseSettings, Occasion
from engine.rules.refusals import Refusal
from engine.simulation.odds import Odds, Question
from engine.table import health
from engine.table.commands import OddsKnown, Setup
from engine.table.controls import box_menu
from engine.table.match import running
from engine.table.party import Match, Record, Seat
from engine.table.table import Table
from engine.wording.lines import Line, line


class Obstacle(Struct, frozen=True):
    """Why the cards cannot be dealt, for a phone and for the OLED."""

    sentence: Line
    brief: Line


def players(table: Table) -> list[Seat]:
    """Those who would be dealt in. People come first, because a pack's bots follow its first seat's pick."""
    return sorted((seat for seat in table.seats_here() if not seat.sitting_out), key=lambda seat: seat.is_bot)


def settings(table: Table, game: AnyGame | None = None) -> BaseSettings:
    """The table's settings for a game, which by default is the chosen one."""
    game = game or table.game
    chosen: BaseSettings = msgspec.convert(table.party.settings.get(game.id, {}), game.settings_type)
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


def odds_known(table: Table, command: OddsKnown) -> None:
    table.odds = command.question, command.odds


def known_odds(table: Table) -> Odds | None:
    known = table.odds
    return known[1] if known and known[0] == odds_question(table) else None


def deal(table: Table) -> None:
    if problem := obstacle(table):
        raise Refusal(problem.sentence.key, **problem.sentence.values)
    party, game, seated, chosen = table.party, table.game, players(table), settings(table)
    occasion = Occasion(has_newcomers=any(not seat.is_bot and game.id not in seat.knows for seat in seated))
    dealt = tuple(seat.id for seat in seated)
    state, events = play.start(game, dealt, chosen, table.box.new_seed(), occasion)
    party.host = table.host
    party.deals += 1
    party.match = Match(
        game.id,
        state,
        {seat.id: seat.name for seat in seated},
        coaching=occasion.has_newcomers,
        unattended=game.unattended(chosen),
    )
    table.start_record(Record(party))
    box_menu.close(table)
    health.set_fault(table, "damage", None)
    running.open_phase(table, events)
