"""Builds what the OLED is given."""

from collections import Counter

from msgspec.structs import replace

from engine.rules.ballots import NOBODY
from engine.rules.phases import PhaseName
from engine.rules.seat_view import Scene
from engine.table.controls import cursor, next_button
from engine.table.queries import lag, lobby, suggestion
from engine.table.state.table import Table
from engine.views.health import notice
from engine.views.models.oled import MenuPanel, OddsPanel, Panel, SuggestionPanel
from engine.views.odds import odds_view
from engine.views.reader import Reader, oled_reader
from engine.wording.lines import Line
from engine.wording.translator import Names


def panel(table: Table, scene: Scene | None, names: Names) -> Panel:
    reader, wanted = oled_reader(table, names), next_button.intent(table)
    shown = Panel(
        language=table.language,
        phase=PhaseName.LOBBY,
        game=table.game.id,
        title=reader.text(Line(f"{table.game.id}.title")),
        next=reader.text(wanted.label),
        hold=wanted.tap is None and wanted.hold is not None,
        locked=table.party.locked and not table.is_resting,
        link=table.link,
        faults=tuple(reader.texts(table.health.faults.values())),
    )
    if table.is_resting:
        # It is drawn as an empty lobby, which has the join code and no old name.
        shown = replace(shown, title=reader.text(Line("oled.join.resting")))
    else:
        shown = _with_game(shown, table, scene, reader) if scene else _with_lobby(shown, table, reader)
    if not wanted.notice and (here := cursor.place(table)):
        return replace(shown, menu=_menu(table, here, reader))
    return replace(shown, notice=reader.optional(wanted.notice or notice(table)) or "")


def _menu(table: Table, here: cursor.Place, reader: Reader) -> MenuPanel:
    top = Line("table.menu.paused" if table.paused and not table.is_resting else "table.menu.lobby")
    rows = tuple((reader.text(row.label), reader.optional(row.value) or "") for row in here.rows)
    return MenuPanel(reader.text(here.opened[-1].label if here.opened else top), rows, here.index)


def _with_lobby(shown: Panel, table: Table, reader: Reader) -> Panel:
    problem, odds = lobby.obstacle(table), odds_view(table, reader)
    other = suggestion.other_game(table)
    return replace(
        shown,
        detail=reader.text(problem.brief) if problem else "",
        names=tuple(reader.names[seat.id] for seat in lobby.players(table)),
        suggestion=other
        and SuggestionPanel(reader.text(Line(f"{other.game}.title")), other.head_count, other.minutes),
        away=len(lobby.away(table)),
        odds=odds and OddsPanel(tuple((s.label, s.share) for s in odds.sides), odds.minutes, odds.lopsided),
    )


def _with_game(shown: Panel, table: Table, scene: Scene, reader: Reader) -> Panel:
    state, phase, names = table.match.state, table.phase, reader.names
    awaited = () if lag.is_behind(table) else state.unready
    listed = (
        state.ending.winners if state.ending else awaited if phase.name == PhaseName.DEAL else scene.alive
    )
    return replace(
        shown,
        phase=phase.name,
        sky=phase.sky,
        title=reader.text(phase.title),
        detail=reader.optional(phase.detail) or "",
        names=tuple(names[player] for player in listed),
        clock=None if phase.is_interlude else table.clock.countdown,
        paused=table.paused,
        tally=_tally(scene, reader),
        majority=scene.majority,
        die=scene.die,
        track=tuple((stop.size, stop.state) for stop in scene.track.stops) if scene.track else (),
        track_current=scene.track.current if scene.track else None,
        track_note=reader.optional(scene.track.note if scene.track else None) or "",
        track_marks=scene.track.marks if scene.track else (),
        join_code=table.menu.join_code,
    )


def _tally(scene: Scene, reader: Reader) -> tuple[tuple[str, int], ...]:
    counts: Counter[str] = Counter()
    for voter, target in scene.votes.items():
        counts[target] += scene.weights.get(voter, 1)
    return tuple(
        (reader.text(Line("table.nobody")) if target == NOBODY else reader.names[target], count)
        for target, count in counts.most_common()
    )
