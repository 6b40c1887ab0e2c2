"""Runs the game at the table: its steps, and its pauses."""

from collections.abc import Sequence

from engine.rules import play
from engine.rules.events import Event
from engine.rules.refusals import Refusal
from engine.table import clock, narration
from engine.table.commands import Act, TimeUp
from engine.table.names import tidy
from engine.table.rates import Rate
from engine.table.table import Table
from engine.wording.lines import Line

WRITING = Rate("writing", burst=8, seconds=3)
# After a phase ends under a warning, the second press may already be on its way.
_WARY_SECONDS = 2.0


def phase_id(table: Table) -> str:
    """Every prompt id starts with this, so a late tap never lands on a later phase or game."""
    return f"{table.party.deals}.{table.match.state.round}.{table.phase.key}."


def act(table: Table, command: Act) -> None:
    seat = table.require_seat(command.key)
    if table.paused:
        raise Refusal("table.refuse.paused")
    asked = table.is_playing(seat.id) and not table.is_call_interrupted
    if not asked or not command.prompt.startswith(scope := phase_id(table)):
        raise Refusal("table.refuse.stale")
    if command.text is not None:
        table.spend(WRITING, seat.id, "table.refuse.text_too_fast")
    text = command.text and tidy(command.text)
    step(table, play.Answer(seat.id, command.prompt.removeprefix(scope), command.choice, text))


def time_up(table: Table, _: TimeUp) -> None:
    step(table, play.Timeout())


def step(table: Table, command: play.Command) -> None:
    before = phase_id(table)
    state, events = play.step(table.game, table.match.state, command)
    table.change_match(state=state)
    if phase_id(table) == before:
        _publish(table, events)
    else:
        open_phase(table, events)


def open_phase(table: Table, events: Sequence[Event]) -> None:
    live = table.live
    if live.warning:
        live.warning, live.wary_until = None, table.now + _WARY_SECONDS
    live.broken = False
    narration.clear_captions(table)
    _publish(table, events)
    table.change_match(
        announcement=tuple(e for e in events if e.audience == "table" and e.delivery != "written")
    )
    clock.wind(table)
    if not table.in_play:
        _keep_score(table)
    elif not table.paused:
        clock.start_after_speech(table)


def _publish(table: Table, events: Sequence[Event]) -> None:
    table.add_events(events)
    narration.narrate(table, events)


def _keep_score(table: Table) -> None:
    for seat in list(table.party.seats.values()):
        if seat.id in table.match.names:
            table.change_seat(
                seat.id,
                knows=tuple(sorted({*seat.knows, table.game.id})),
                games=seat.games + 1,
                wins=seat.wins + (seat.id in table.match.state.ending.winners),
            )


def halt(table: Table) -> None:
    """Pauses without a word."""
    if table.in_play:
        clock.stop(table)
        table.change_match(paused=True)
        table.live.warning = None


def pause(table: Table) -> None:
    if not table.paused:
        halt(table)
        narration.say(table, Line("table.say.paused"), chatter=True)


def resume(table: Table) -> None:
    live = table.live
    if not table.paused:
        return
    if live.broken:
        clock.wind(table)
    if live.storage == "failed":
        live.storage = "unsaved"
    live.broken, live.menu, live.join_code = False, (), False
    narration.clear_captions(table)
    table.change_match(paused=False)
    if table.phase.secret:
        narration.say(table, Line("table.say.back_to_sleep"))
        live.lullaby = live.uttered
        # A beat's announcement may tell of the day before, but a call has to be made again.
        if not table.phase.is_beat:
            narration.narrate(table, table.match.announcement)
    else:
        narration.say(table, Line("table.say.resumed"), chatter=True)
    clock.start_after_speech(table)


def return_to_lobby(table: Table, said: Line) -> None:
    halt(table)
    live = table.live
    table.party.match = None
    live.clock, live.warning, live.broken, live.menu, live.last_lines = None, None, False, (), ()
    live.postponed.clear()
    if live.request and live.request.kind != "takeover":
        live.request = None
    narration.say(table, said, chatter=True)
