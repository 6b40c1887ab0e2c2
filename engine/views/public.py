"""The `table` part of a view: public, and the same for everyone."""

from collections.abc import Iterable
from typing import Any

import msgspec

from engine.rules.events import Event
from engine.rules.seat_view import Scene
from engine.table import buttons, lobby, narration, requests
from engine.table.table import Table
from engine.wording.catalogue import DEFAULT_LANGUAGE
from engine.wording.lines import Line, line
from engine.wording.translator import Names, translator

Json = dict[str, Any]


def public_table(table: Table, scene: Scene | None, names: Names) -> Json:
    """All but `seconds_left`, which is added on sending, as time passing is no change."""
    live, game, request = table.live, table.game, requests.shown(table)
    notice = notice_of(table)
    return {
        "game": game.id,
        "title": translator(DEFAULT_LANGUAGE).text(Line(f"{game.id}.title")),
        "settings": msgspec.to_builtins(lobby.settings(table)),
        "paused": table.paused,
        "locked": table.party.locked,
        "clock_speed": live.clock.speed if live.clock and live.clock.since is not None else 0,
        "next": translator(DEFAULT_LANGUAGE).text(buttons.intent(table).label),
        "notice": translator(DEFAULT_LANGUAGE).text(notice) if notice else None,
        "request": request
        and {
            "kind": request.kind,
            "seat": request.seat,
            "text": translator(DEFAULT_LANGUAGE).text(requests.question(request), names),
        },
        "captions": narration.captions(table)[-(narration.MAX_CAPTIONS if scene else 1) :],
        "log_length": len(table.record.remarks),
        "faults": list(live.faults.values()),
        "url": live.link.url,
        "can_add_wifi": live.link.switchable,
        "scores": [] if table.in_play else _scores(table),
        **(_game(table, scene, names) if scene else _lobby(table, names)),
    }


def notice_of(table: Table) -> Line | None:
    if table.live.storage == "failed":
        return Line("table.notice.not_saving")
    return Line("table.notice.broken") if table.live.broken else table.live.warning


def entries(events: Iterable[Event], names: Names) -> list[Json]:
    return [
        {
            "heading": translator(DEFAULT_LANGUAGE).text(_heading(event), names),
            "text": translator(DEFAULT_LANGUAGE).text(event.line, names),
        }
        for event in events
    ]


def _heading(event: Event) -> Line:
    if event.heading:
        return event.heading
    return line("table.round", round=event.round) if event.round else Line("table.deal.title")


def _lobby(table: Table, names: Names) -> Json:
    game, host, problem = table.game, table.host, lobby.obstacle(table)
    lineup = None if problem else game.lineup(lobby.settings(table), len(lobby.players(table)))
    return {
        "phase": "lobby",
        "round": 0,
        "heading": translator(DEFAULT_LANGUAGE).text(Line(f"{game.id}.title")),
        "detail": translator(DEFAULT_LANGUAGE).text(Line(f"{game.id}.tagline")),
        "players": [
            {
                "id": seat.id,
                "name": seat.name,
                "alive": True,
                "bot": seat.is_bot,
                "host": seat.id == host,
                "away": table.is_away(seat.id),
                "sitting_out": seat.sitting_out,
            }
            for seat in table.party.seats.values()
        ],
        "watchers": [],
        "winners": [],
        "votes": {},
        "lineup": lineup and translator(DEFAULT_LANGUAGE).text(lineup.summary, names),
        "advice": lineup and lineup.advice and translator(DEFAULT_LANGUAGE).text(lineup.advice, names),
        "problem": problem and translator(DEFAULT_LANGUAGE).text(problem.sentence),
    }


def _game(table: Table, scene: Scene, names: Names) -> Json:
    state, phase, seats, host = table.match.state, table.phase, table.party.seats, table.host
    return {
        "phase": phase.name,
        "round": state.round,
        "heading": translator(DEFAULT_LANGUAGE).text(phase.title, names),
        "detail": phase.detail and translator(DEFAULT_LANGUAGE).text(phase.detail, names),
        "eyes_shut": phase.secret,
        "beat": phase.is_beat,
        "unattended": table.match.unattended,
        "players": [
            {
                "id": player,
                "name": names[player],
                "alive": player in scene.alive,
                "bot": player in seats and seats[player].is_bot,
                "host": player == host,
                "left": player not in seats,
                "badge": translator(DEFAULT_LANGUAGE).text(scene.badges[player], names)
                if player in scene.badges
                else None,
            }
            for player in state.players
        ],
        "watchers": [
            {"id": s.id, "name": s.name} for s in table.seats_here() if s.id not in table.match.names
        ],
        "unready": [] if state.ending else state.unready,
        "votes": scene.votes,
        "majority": scene.majority,
        "die": scene.die,
        "facts": [translator(DEFAULT_LANGUAGE).text(fact, names) for fact in scene.facts],
        **(_ending(table, names) if state.ending else {"winners": []}),
    }


def _ending(table: Table, names: Names) -> Json:
    state, recap = table.match.state, table.journal.recap
    return {
        "winners": state.ending.winners,
        "reveal": [
            {"player": row.player, "art": row.art, "text": translator(DEFAULT_LANGUAGE).text(row.text, names)}
            for row in state.ending.reveal
        ],
        "awards": [
            {
                "players": award.players,
                "title": translator(DEFAULT_LANGUAGE).text(award.title, names),
                "reason": translator(DEFAULT_LANGUAGE).text(award.reason, names),
            }
            for award in table.game.awards(state, recap)
        ],
        "recap": entries(recap, names),
    }


def _scores(table: Table) -> list[Json]:
    ranked = sorted((seat for seat in table.seats_here() if seat.games), key=lambda s: (-s.wins, s.games))
    return [{"id": seat.id, "name": seat.name, "wins": seat.wins, "games": seat.games} for seat in ranked]
