"""Builds the `table` part of a view, which is public."""

from collections.abc import Mapping
from functools import partial
from typing import Any, Literal

import msgspec

from engine.rules.options import Lineup
from engine.rules.seat_view import Scene
from engine.table.controls import next_button
from engine.table.queries import decks, lag, lobby, pending, rotation, speech, suggestion, teaching
from engine.table.state import people
from engine.table.state.table import Table
from engine.views.board import board_view
from engine.views.evenings import resting_view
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
    StrangersView,
    SuggestionView,
    TableView,
)
from engine.views.reader import Reader
from engine.views.remote import consent_view, online_view
from engine.views.tableau import tableau_view
from engine.views.track import proposal_views, stop_views, track_details
from engine.views.unworded import Phrases, logged
from engine.wording.catalogue import REMOTE, language_of_wording
from engine.wording.lines import Line, line
from engine.wording.translator import Translator


def table_view(table: Table, scene: Scene | None, phrases: Phrases) -> TableView:
    if scene is None:
        return _lobby(table, phrases)
    fields = _in_every_phase(table, phrases) | _in_a_game(table, scene, phrases)
    return GameView(**fields) if table.in_play else _results(table, phrases, fields)


def strangers_view(table: Table, phrases: Phrases, readers: Literal["strangers", "tv"]) -> StrangersView:
    """It says which game stands where, and nothing of who played or what happened."""
    fields = _in_every_phase(table, phrases)
    fields.update(resting=resting_view(table, readers), locked=False, scores=[], emblems={}, log_length=0)
    if not table.in_lobby:
        fields.update(phase=table.phase.name, round=table.match.state.round)
    return StrangersView(**fields, heading=phrases.text(Line("page.join.welcome")), detail=None)


def _in_every_phase(table: Table, phrases: Phrases) -> dict[str, Any]:
    game, request, countdown = table.game, pending.shown(table), table.clock.countdown
    captions = speech.captions(table)[-1 if table.in_lobby else -speech.MAX_CAPTIONS :]
    return {
        "language": _language,
        "tone": table.tone,
        "teaching": table.records.box.teaching,
        "game": game.id,
        "title": phrases.text(Line(f"{game.id}.title")),
        "settings": msgspec.to_builtins(lobby.settings(table)),
        "paused": table.paused,
        "locked": table.party.locked,
        "undecided": table.is_resting,
        "resting": resting_view(table, "seats"),
        "volume": table.volume,
        "clock_percent": table.party.clock_percent,
        "clock_speed": countdown.speed if countdown and countdown.since is not None else 0,
        "next": phrases.text(next_button.intent(table).label),
        "notice": phrases.optional(notice(table)),
        "request": request
        and RequestView(
            request.kind,
            request.seat,
            phrases.text(pending.question(request)),
            request.heard,
            consent_view(table),
        ),
        "captions": logged(captions),
        "log_id": table.party.log_id,
        "log_length": lag.log_length(table),
        "faults": partial(_faults, table.health.faults),
        "url": table.link.url,
        "hotspot": table.link.hotspot is not None,
        "can_add_wifi": table.link.switchable,
        "voices_version": table.voices.version,
        "online": online_view(table),
        "scores": [] if table.in_play else _scores(table),
        "emblems": table.party.emblems,
    }


def _language(words: Translator) -> str:
    return language_of_wording(words.language)


def _faults(faults: Mapping[str, Line], words: Translator) -> list[str]:
    """Remote guests need none of the box's hardware, and a rented server has none."""
    hardware = ("sound", "oled", "button", "network") if words.language.endswith(REMOTE) else ()
    return [words.text(fault) for part, fault in faults.items() if not part.startswith(hardware)]


def _lobby(table: Table, phrases: Phrases) -> LobbyView:
    game, host, problem = table.game, table.host, lobby.obstacle(table)
    lineup = None if problem else game.lineup(lobby.settings(table), len(lobby.players(table)))
    out = rotation.offer(table)
    has_bots = any(table.party.seats[seat].is_bot for seat in out)
    offer = line("table.lobby.sit_out" if has_bots else "table.lobby.sit_out_people", players=out)
    return LobbyView(
        **_in_every_phase(table, phrases),
        heading=phrases.text(Line(f"{game.id}.title")),
        detail=phrases.text(Line(f"{game.id}.tagline")),
        players=[
            LobbyPlayer(s.id, s.name, True, s.is_bot, s.id == host, table.is_away(s.id), s.sitting_out)
            for s in table.party.seats.values()
        ],
        lineup=phrases.text(lineup.summary) if lineup else None,
        advice=phrases.optional(_advice(table, lineup)),
        suggestion=_suggestion(table, phrases),
        minutes_left=table.party.minutes_left,
        sit_out=phrases.text(offer) if out else None,
        problem=phrases.text(problem.sentence) if problem else None,
        has_deck=decks.has_deck(table),
        kept_decks=list(decks.kept(table)),
        most_on_a_phone=lobby.most_on_a_phone(table),
        has_results=table.party.last_match is not None,
        own_emblems=people.set_aside(table),
    )


def _suggestion(table: Table, phrases: Phrases) -> SuggestionView | None:
    best = suggestion.suggested(table)
    if best is None:
        return None
    take = line("table.suggest.take", game=Line(f"{best.game}.title"))
    return SuggestionView(best.game, best.minutes, phrases.text(best.reason), phrases.text(take))


def _advice(table: Table, lineup: Lineup | None) -> Line | None:
    if lobby.are_nights_forced(table):
        return Line("table.lobby.quick_nights")
    if lineup is None:
        return None
    head_count, occasion = len(lobby.players(table)), lobby.next_occasion(table)
    to_try = table.game.suggestion(lobby.settings(table), head_count, occasion)
    if to_try and lineup.advice:
        return line("table.lobby.both", first=lineup.advice, second=to_try)
    return to_try or lineup.advice


def _in_a_game(table: Table, scene: Scene, phrases: Phrases) -> dict[str, Any]:
    match, phase, seats, host = table.match, table.phase, table.party.seats, table.host
    said = speech.line_on_show(table)
    return {
        "phase": phase.name,
        "sky": phase.sky,
        "round": match.state.round,
        "heading": phrases.text(phase.title),
        "detail": phrases.optional(phase.detail),
        "eyes_shut": phase.secret,
        "beat": phase.is_interlude,
        "unattended": match.unattended,
        "players": [
            DealtPlayer(
                player,
                phrases.names[player],
                alive=player in scene.alive,
                bot=seats[player].is_bot if player in seats else table.game.traits.bots_replace_leavers,
                host=player == host,
                left=player not in seats,
                badge=phrases.optional(scene.badges.get(player)),
            )
            for player in match.state.players
        ],
        "watchers": [
            NamedSeat(seat.id, seat.name)
            for seat in seats.values()
            if not (seat.id in match.names or seat.is_bot or table.is_away(seat.id))
        ],
        "unready": [] if match.state.ending or lag.is_behind(table) else match.state.unready,
        "can_skip_teaching": teaching.can_skip(table),
        "votes": scene.votes,
        "majority": scene.majority,
        "vote": phase.vote,
        "weights": scene.weights,
        "accused": scene.accused,
        "speaker": scene.speaker,
        "die": scene.die,
        "facts": phrases.texts(scene.facts),
        "track": stop_views(scene.track),
        "track_details": scene.track and track_details(scene.track, phrases),
        "proposals": proposal_views(table, phrases),
        "board": None if scene.board is None else board_view(scene.board, match.state.players, phrases),
        "tableau": tableau_view(said.tableau, phrases) if said and said.tableau else None,
    }


def _results(table: Table, phrases: Phrases, fields: dict[str, Any]) -> ResultsView:
    state, recap = table.match.state, tuple(table.journal.recap)
    return ResultsView(
        **fields,
        winners=state.ending.winners,
        reveal=[RevealView(row.player, row.art, phrases.text(row.text)) for row in state.ending.reveal],
        awards=[
            AwardView(award.players, phrases.text(award.title), phrases.text(award.reason))
            for award in table.game.awards(state, recap)
        ],
        recap=lambda words: Reader(words, phrases.names).entries(recap),
    )


def _scores(table: Table) -> list[Score]:
    ranked = sorted(
        (seat for seat in table.party.seats.values() if seat.games), key=lambda s: (-s.wins, s.games)
    )
    return [Score(seat.id, seat.name, seat.wins, seat.games) for seat in ranked]
