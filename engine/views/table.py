"""Builds the `table` part of a view, which is public."""

from typing import Any

import msgspec

from engine.rules.options import Lineup
from engine.rules.seat_view import Scene
from engine.table.controls import next_button, requests
from engine.table.match import decks, lag, lobby, narration
from engine.table.table import Table
from engine.views.health import notice
from engine.views.models.table import (
    AwardView,
    DealtPlayer,
    GameView,
    LobbyPlayer,
    LobbyView,
    NamedSeat,
    RequestView,
    ResultsView,
    RevealView,
    Score,
    TableView,
)
from engine.views.reader import Reader
from engine.views.remote import consent_view, online_view
from engine.wording.catalogue import REMOTE
from engine.wording.lines import Line, line


def table_view(table: Table, scene: Scene | None, reader: Reader) -> TableView:
    if scene is None:
        return _lobby(table, reader)
    fields = _in_every_phase(table, reader) | _in_a_game(table, scene, reader)
    return GameView(**fields) if table.in_play else _results(table, reader, fields)


def _in_every_phase(table: Table, reader: Reader) -> dict[str, Any]:
    game, request, countdown = table.game, requests.shown(table), table.clock.countdown
    captions = narration.captions(table)[-1 if table.in_lobby else -narration.MAX_CAPTIONS :]
    return {
        "game": game.id,
        "title": reader.text(Line(f"{game.id}.title")),
        "settings": msgspec.to_builtins(lobby.settings(table)),
        "paused": table.paused,
        "locked": table.party.locked,
        "undecided": table.is_undecided,
        "volume": table.volume,
        "clock_percent": table.party.clock_percent,
        "clock_speed": countdown.speed if countdown and countdown.since is not None else 0,
        "next": reader.text(next_button.intent(table).label),
        "notice": reader.optional(notice(table)),
        "request": request
        and RequestView(
            request.kind,
            request.seat,
            reader.text(requests.question(request)),
            request.heard,
            consent_view(table),
        ),
        "captions": [reader.logged(entry) for entry in captions],
        "log_id": table.party.log_id,
        "log_length": lag.log_length(table),
        "faults": reader.texts(_faults(table, reader)),
        "url": table.link.url,
        "hotspot": table.link.hotspot is not None,
        "can_add_wifi": table.link.switchable,
        "online": online_view(table),
        "scores": [] if table.in_play else _scores(table),
    }


def _faults(table: Table, reader: Reader) -> list[Line]:
    """Remote guests need none of the box's hardware, and a rented server has none."""
    hardware = ("sound", "oled", "button", "network") if reader.words.language.endswith(REMOTE) else ()
    return [fault for part, fault in table.health.faults.items() if not part.startswith(hardware)]


def _lobby(table: Table, reader: Reader) -> LobbyView:
    game, host, problem = table.game, table.host, lobby.obstacle(table)
    lineup = None if problem else game.lineup(lobby.settings(table), len(lobby.players(table)))
    return LobbyView(
        **_in_every_phase(table, reader),
        heading=reader.text(Line(f"{game.id}.title")),
        detail=reader.text(Line(f"{game.id}.tagline")),
        players=[
            LobbyPlayer(s.id, s.name, True, s.is_bot, s.id == host, table.is_away(s.id), s.sitting_out)
            for s in table.party.seats.values()
        ],
        lineup=reader.text(lineup.summary) if lineup else None,
        advice=reader.optional(_advice(table, lineup)),
        problem=reader.text(problem.sentence) if problem else None,
        has_deck=decks.has_deck(table),
        kept_decks=list(decks.kept(table)),
        most_on_a_phone=lobby.most_on_a_phone(table),
        has_results=table.party.last_match is not None,
    )


def _advice(table: Table, lineup: Lineup | None) -> Line | None:
    if lobby.are_nights_forced(table):
        return Line("table.lobby.quick_nights")
    if lineup is None:
        return None
    head_count, occasion = len(lobby.players(table)), lobby.next_occasion(table)
    suggestion = table.game.suggestion(lobby.settings(table), head_count, occasion)
    if suggestion and lineup.advice:
        return line("table.lobby.both", first=lineup.advice, second=suggestion)
    return suggestion or lineup.advice


def _in_a_game(table: Table, scene: Scene, reader: Reader) -> dict[str, Any]:
    match, phase, seats, host = table.match, table.phase, table.party.seats, table.host
    return {
        "phase": phase.name,
        "round": match.state.round,
        "heading": reader.text(phase.title),
        "detail": reader.optional(phase.detail),
        "eyes_shut": phase.secret,
        "beat": phase.is_beat,
        "unattended": match.unattended,
        "players": [
            DealtPlayer(
                player,
                reader.names[player],
                alive=player in scene.alive,
                bot=player in seats and seats[player].is_bot,
                host=player == host,
                left=player not in seats,
                badge=reader.optional(scene.badges.get(player)),
            )
            for player in match.state.players
        ],
        "watchers": [
            NamedSeat(seat.id, seat.name)
            for seat in seats.values()
            if seat.id not in match.names and not table.is_away(seat.id)
        ],
        "unready": [] if match.state.ending or lag.is_behind(table) else match.state.unready,
        "votes": scene.votes,
        "majority": scene.majority,
        "weights": scene.weights,
        "accused": scene.accused,
        "speaker": scene.speaker,
        "die": scene.die,
        "facts": reader.texts(scene.facts),
    }


def _results(table: Table, reader: Reader, fields: dict[str, Any]) -> ResultsView:
    state, recap = table.match.state, table.journal.recap
    return ResultsView(
        **fields,
        winners=state.ending.winners,
        reveal=[RevealView(row.player, row.art, reader.text(row.text)) for row in state.ending.reveal],
        awards=[
            AwardView(award.players, reader.text(award.title), reader.text(award.reason))
            for award in table.game.awards(state, recap)
        ],
        recap=reader.entries(recap),
    )


def _scores(table: Table) -> list[Score]:
    ranked = sorted(
        (seat for seat in table.party.seats.values() if seat.games), key=lambda s: (-s.wins, s.games)
    )
    return [Score(seat.id, seat.name, seat.wins, seat.games) for seat in ranked]
