"""What the OLED and the speaker are given."""

from collections import Counter

from msgspec import structs

from engine.rules.seat_view import Scene
from engine.simulation.odds import Odds
from engine.table import buttons, cursor, lobby, requests
from engine.table.names import plain_text
from engine.table.table import Table
from engine.views.models.oled import MenuPanel, OddsPanel, Panel
from engine.views.models.speaker import Bed, Soundscape
from engine.views.public import notice_of
from engine.wording.catalogue import DEFAULT_LANGUAGE
from engine.wording.lines import Line
from engine.wording.translator import translator


def panel(table: Table, scene: Scene | None) -> Panel:
    shown = _game(table, scene) if scene else _lobby(table)
    if here := cursor.place(table):
        title = (
            here.opened[-1].label if here.opened else _text("menu.paused" if table.paused else "menu.lobby")
        )
        rows = tuple((row.label, row.value) for row in here.rows)
        shown = structs.replace(shown, next=_text("next.choose"), menu=MenuPanel(title, rows, here.index))
    elif notice := notice_of(table):
        label = _text("next.again") if notice == table.live.warning else shown.next
        shown = structs.replace(shown, next=label, notice=translator(DEFAULT_LANGUAGE).text(notice))
    if (request := requests.shown(table)) and not (table.live.warning or here):
        question = plain_text(
            translator(DEFAULT_LANGUAGE).text(requests.question(request), table.plain_names())
        )
        shown = structs.replace(shown, next=_text("next.allow"), hold=True, notice=question)
    return shown


def soundscape(table: Table) -> Soundscape:
    bed: Bed | None = None
    if table.in_play and not table.paused and table.phase.name == "night":
        bed = "night" if table.phase.secret else "crickets"
    unattended = table.party.match is not None and table.match.unattended
    return Soundscape(bed, table.volume, table.game.id, tuple(table.spoken_names().values()), unattended)


def _text(key: str) -> str:
    return translator(DEFAULT_LANGUAGE).text(Line(f"table.{key}"))


def _lobby(table: Table) -> Panel:
    game, names, problem, odds = (
        table.game,
        table.plain_names(),
        lobby.obstacle(table),
        lobby.known_odds(table),
    )
    return Panel(
        phase="lobby",
        game=game.id,
        title=translator(DEFAULT_LANGUAGE).text(Line(f"{game.id}.title")),
        detail=translator(DEFAULT_LANGUAGE).text(problem.brief) if problem else "",
        next=translator(DEFAULT_LANGUAGE).text(buttons.intent(table).label),
        names=tuple(names[seat.id] for seat in lobby.players(table)),
        odds=_odds(game.id, odds) if odds else None,
        link=table.live.link,
        faults=tuple(table.live.faults.values()),
    )


def _odds(game: str, odds: Odds) -> OddsPanel:
    sides = tuple(
        (translator(DEFAULT_LANGUAGE).text(Line(f"{game}.side.{side}")), share) for side, share in odds.sides
    )
    return OddsPanel(sides, odds.minutes, odds.lopsided)


def _game(table: Table, scene: Scene) -> Panel:
    state, phase, names, live = table.match.state, table.phase, table.plain_names(), table.live
    listed = state.ending.winners if state.ending else state.unready or scene.alive
    return Panel(
        phase=phase.name,
        game=table.game.id,
        title=translator(DEFAULT_LANGUAGE).text(phase.title, names),
        detail=translator(DEFAULT_LANGUAGE).text(phase.detail, names) if phase.detail else "",
        next=translator(DEFAULT_LANGUAGE).text(buttons.intent(table).label),
        names=tuple(names[player] for player in listed),
        clock=None if phase.is_beat else live.clock,
        paused=table.paused,
        tally=tuple((names[target], count) for target, count in Counter(scene.votes.values()).most_common()),
        majority=scene.majority,
        die=scene.die,
        join_code=live.join_code,
        link=live.link,
        faults=tuple(live.faults.values()),
    )
