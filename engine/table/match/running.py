"""Runs the game at the table: its steps, and its pauses."""

from collections.abc import Sequence

from engine.rules import play
from engine.rules.events import Event, Moment
from engine.rules.phases import Phase, PhaseName
from engine.table.match import bot_timing, clock, drafts, finishing
from engine.table.queries import lag, night_languages, turn_order
from engine.table.state import health
from engine.table.state.commands import TimeUp
from engine.table.state.party import PauseReason
from engine.table.state.table import Table
from engine.table.voice import box_menu, holding_back, narration, warnings
from engine.wording.lines import Line

# A game in which nobody has been seen to play for more rounds than this is paused.
IDLE_ROUNDS = 3
# A game without nights may stay in one round for ever, so there the clocks that run out are counted.
IDLE_CLOCKS = 4


def note_activity(table: Table) -> None:
    if table.in_play and (table.match.active_round != table.match.state.round or table.match.idle_clocks):
        table.change_match(active_round=table.match.state.round, idle_clocks=0)


def time_up(table: Table, _: TimeUp) -> None:
    step(table, play.Timeout())


def advance(table: Table) -> None:
    """For the menus, which on the box open only in a pause."""
    resume(table)
    step(table, play.Advance())


def skip_teaching(table: Table) -> None:
    """All that is left of it in this game."""
    table.change_match(coaching=False)
    narration.withdraw_lessons(table)
    warnings.screen_lapsed(table)


def step(table: Table, command: play.Command) -> None:
    game, before, phase_before = table.game, table.match.state, table.phase_id
    # `turns` ends the phase instead, once the last player on each shared phone has finished.
    wait = turn_order.is_passing(table) and not isinstance(command, play.CloseIfAnswered)
    state, events = play.step(game, before, command, wait=wait)
    if closing := drafts.not_asked_in(table, state):
        # What was being typed came first, so the step is taken again after it.
        _publish(table, drafts.hand_in(table, closing))
        state, events = play.step(game, table.match.state, command, wait=wait)
    table.change_match(state=state)
    if table.phase_id == phase_before:
        _publish(table, events)
        if isinstance(command, play.Leave):
            bot_timing.stand_in_for(table, command.player)
        return
    # A game in which players go out is coming to an end by itself.
    if game.scene(state).alive != game.scene(before).alive:
        note_activity(table)
    clock.put_aside(table, play.phase_of(game, before), is_new_round=state.round != before.round)
    lines_before, log_before = table.speech.queued, len(table.evening.log)
    open_phase(table, events)
    holding_back.hold_back(table, before, lines_before, log_before)
    if table.drafts and lag.is_behind(table):
        # Every question leaves the screens until the narrator has caught up.
        _publish(table, drafts.hand_in(table, table.drafts))
    elif table.drafts and table.covers.moment != turn_order.moment(table):
        # The shared phones are about to be covered.
        _publish(table, drafts.hand_in(table, drafts.in_open_seats(table)))
    if not table.in_play:
        finishing.finish(table, ended_early=isinstance(command, play.EndEarly))
    elif isinstance(command, play.Timeout) and game.traits.nights:
        _pause_if_idle(table)
    elif isinstance(command, play.Timeout):
        _count_idle_clock(table, play.phase_of(game, before))


def _count_idle_clock(table: Table, ended: Phase) -> None:
    table.change_match(idle_clocks=table.match.idle_clocks + (not ended.is_interlude))
    if table.match.idle_clocks >= IDLE_CLOCKS and table.is_running and not table.phase.is_interlude:
        halt(table, "idleness")
        narration.say(table, Line("table.say.idle_a_while"))


def _pause_if_idle(table: Table) -> None:
    is_day = table.is_running and table.phase.name == PhaseName.DAY and not table.phase.is_interlude
    if is_day and table.match.state.round - table.match.active_round > IDLE_ROUNDS:
        halt(table, "idleness")
        narration.say(table, Line("table.say.idle"))


def open_phase(table: Table, events: Sequence[Event]) -> None:
    warnings.phase_changed(table)
    health.set_game_broken(table, False)
    if not table.match.state.occasion.teaches("full"):
        narration.withdraw_prologue(table)
    # In a silent moment to react, the last words stay on show.
    if not table.phase.is_interlude or any(event.delivery == "spoken" for event in events):
        narration.clear_captions(table)
    _fix_night_languages(table, events)
    _publish(table, events)
    _give_held_reasons(table)
    table.change_match(
        announcement=tuple(e for e in events if e.audience == "table" and e.delivery != "written")
    )
    clock.reset(table)
    if table.is_running:
        clock.start_after_speech(table)


def _give_held_reasons(table: Table) -> None:
    """In seat order, so that the order of answering never shows. Only one is sure to be said aloud."""
    held, state = table.match.held_reasons, table.match.state
    if not held:
        return
    table.change_match(held_reasons=())
    in_order = sorted(held, key=lambda said: state.players.index(said.line.values["player"]))
    speaker = len(table.evening.log) % len(held)
    for place, said in enumerate(in_order if table.in_play else ()):
        narration.give_reason(table, said, has_the_floor=place == speaker)


def _publish(table: Table, events: Sequence[Event]) -> None:
    table.add_events(events)
    narration.narrate(table, events)


def halt(table: Table, reason: PauseReason | None = None) -> None:
    """Pauses without a word. A game that is paused already keeps its reason."""
    if table.is_running:
        clock.stop(table)
        table.change_match(paused=True, paused_for=reason)
        warnings.clear(table)


def halt_for_replay(table: Table, reason: PauseReason | None = None) -> None:
    """Whoever was being called may have been cut off, so a secret call starts over."""
    halt(table, reason)
    if table.in_play and table.phase.secret:
        clock.reset(table)


def pause(table: Table) -> None:
    if not table.paused:
        halt(table)
        narration.call(table, Line("table.say.paused"), chatter=True)


def resume(table: Table) -> None:
    if not table.paused:
        return
    if table.health.game_broken:
        clock.reset(table)
        health.set_game_broken(table, False)
    if table.health.storage == "failed":
        health.set_storage(table, "unsaved")
    box_menu.close(table)
    narration.clear_captions(table)
    table.change_match(paused=False, paused_for=None)
    if table.phase.secret:
        narration.send_back_to_sleep(table)
        # A call has to be made again. An interlude's words are not repeated, as they may tell of the day.
        if not table.phase.is_interlude:
            narration.call_again(table)
    else:
        narration.say(table, Line("table.say.resumed"), chatter=True)
    clock.start_after_speech(table)


def end_early(table: Table) -> None:
    """The cards are revealed, and nobody scores."""
    narration.call(table, Line("table.say.ended"))
    box_menu.close(table)
    mark = table.bookmark()
    try:
        step(table, play.EndEarly())
    except Exception:
        # This is the way out of a game whose own code is failing, so it has to work without that code.
        table.roll_back(mark)
        return_to_lobby(table)


def return_to_lobby(table: Table) -> None:
    clock.cancel(table)
    table.party.last_match, table.party.match = None if table.in_play else table.match, None
    warnings.clear(table)
    health.set_game_broken(table, False)
    box_menu.close(table)
    narration.forget_match(table)
    holding_back.catch_up(table)
    narration.say(table, Line("table.say.lobby"), chatter=True)


def _fix_night_languages(table: Table, events: Sequence[Event]) -> None:
    """A phase opens with these events. The languages stay until the line that opens eyes is over."""
    moving_eyes = [event for event in events if event.moves_eyes]
    if any(event.moment == Moment.DUSK for event in moving_eyes):
        table.change_match(night_languages=night_languages.in_the_room(table, table.match.names))
    elif table.match.night_languages and not (moving_eyes or table.phase.secret):
        table.change_match(night_languages=())
