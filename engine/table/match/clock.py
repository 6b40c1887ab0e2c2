"""A phase's clock. It starts when the announcement ends, and depends on nothing secret."""

from msgspec.structs import replace

from engine.rules.phases import Phase
from engine.rules.refusals import Refusal
from engine.table.match import bot_timing
from engine.table.queries import asking, guests, teaching, turn_order
from engine.table.state import timers
from engine.table.state.commands import (
    CaptionRead,
    MayCutShort,
    Remind,
    SaveClock,
    SayReminder,
    Spoken,
    TimeUp,
)
from engine.table.state.countdown import Countdown
from engine.table.state.parts import PhaseClock
from engine.table.state.table import Table
from engine.table.voice import narration, warnings
from engine.wording.lines import Line

ADDED_SECONDS = 30
# A sealed phone's tap waits for the beat, so a phase outlasts its clock by this much, whatever the speed.
GRACE_SECONDS = 0.75
_SPOKEN_REMINDERS = {30: "table.say.half_minute", 3600: "table.say.one_hour"}
_TICKS = (5, 4, 3, 2, 1)


def reset(table: Table) -> None:
    """Sets the clock to the phase's whole length, or to what is left of a shared one, standing still."""
    seconds, name = table.phase.seconds, table.phase.clock
    if name and name in table.match.shared_clocks:
        stop_at(table, table.match.shared_clocks[name])
        return
    stretch = turn_order.longest_round(table) * table.party.clock_percent / 100
    stop_at(table, None if seconds is None else seconds * stretch)


def put_aside(table: Table, ended: Phase, *, is_new_round: bool) -> None:
    """Keeps what is left of the clock of a phase that has just ended, for the next phase that shares it."""
    countdown = table.clock.countdown
    if is_new_round:
        table.change_match(shared_clocks={})
    elif ended.clock and countdown:
        table.change_match(shared_clocks=table.match.shared_clocks | {ended.clock: countdown.left(table.now)})


def stop(table: Table) -> None:
    countdown = table.clock.countdown
    stop_at(table, countdown.left(table.now) if countdown else None)


def stop_at(table: Table, seconds: float | None) -> None:
    cancel(table)
    _set(table, seconds)


def cancel(table: Table) -> None:
    timers.cancel_play_timers(table)
    table.clock = PhaseClock()


def start_after_speech(table: Table) -> None:
    table.clock = replace(table.clock, starts_after=table.speech.queued)
    _start_if_silent(table)


def spoken(table: Table, command: Spoken | CaptionRead) -> None:
    # A muted narrator reports each line at once, before its caption can have been read.
    if table.box.narrated or isinstance(command, CaptionRead):
        could_skip = teaching.can_skip(table)
        narration.mark_finished(table, command.number)
        if could_skip and not teaching.can_skip(table):
            warnings.screen_lapsed(table)
        _start_if_silent(table)


def can_add_time(table: Table) -> bool:
    timed = table.in_play and table.clock.countdown is not None
    return timed and not (table.phase.secret or table.phase.is_interlude)


def add_time(table: Table) -> None:
    countdown = table.clock.countdown
    if not (countdown and can_add_time(table)):
        raise Refusal("table.refuse.no_clock")
    _set(table, countdown.left(table.now) + ADDED_SECONDS)
    if countdown.since is not None:
        _run(table)
    narration.chat(table, Line("table.say.time_added"))


def leave_at_least(table: Table, seconds: float) -> None:
    """For a phase that takes up a clock which may have all but run out."""
    countdown, seconds = table.clock.countdown, min(seconds, table.phase.seconds or 0)
    if countdown and table.phase.clock and countdown.left(table.now) < seconds:
        _set(table, seconds)
        if countdown.since is not None:
            _run(table)


def remind(table: Table, command: Remind) -> None:
    if command.seconds_left in _SPOKEN_REMINDERS:
        narration.say(table, Line(_SPOKEN_REMINDERS[command.seconds_left]), chatter=True)
    else:
        narration.play_cue(table, "tick")


def say_reminder(table: Table, command: SayReminder) -> None:
    narration.say(table, table.phase.reminders[command.place].line, chatter=True)


def allow_cutting_short(table: Table, _: MayCutShort) -> None:
    table.change_match(may_cut_short=table.phase_id)


def save_time_left(table: Table, _: SaveClock) -> None:
    """This is done at intervals, so a restart gives back at most one interval."""
    assert table.clock.countdown
    table.change_match(seconds_left=table.clock.countdown.left(table.now))
    _plan_next_save(table)


def _set(table: Table, seconds: float | None) -> None:
    countdown = None if seconds is None else Countdown(seconds, None, table.box.speed)
    table.clock = replace(table.clock, countdown=countdown)
    table.change_match(seconds_left=seconds)


def _start_if_silent(table: Table) -> None:
    if table.clock.starts_after is not None and table.speech.finished >= table.clock.starts_after:
        table.clock = replace(table.clock, starts_after=None)
        bot_timing.plan_first_turns(table)
        if (button := table.phase.next) and not asking.next_button(table):
            timers.start(table, MayCutShort(), button.after_seconds / table.box.speed)
        if table.clock.countdown:
            _run(table)
        else:
            _plan_reminders(table, None)


def _plan_reminders(table: Table, seconds_left: float | None) -> None:
    for place, reminder in enumerate(table.phase.reminders):
        delay = reminder.seconds if seconds_left is None else seconds_left - reminder.seconds
        if delay > 0:
            timers.start(table, SayReminder(place), delay / table.box.speed)


def _run(table: Table) -> None:
    speed, phase = table.box.speed, table.phase
    assert table.clock.countdown
    seconds = table.clock.countdown.seconds
    table.clock = replace(table.clock, countdown=Countdown(seconds, table.now, speed))
    grace = GRACE_SECONDS if guests.is_any_sealed(table) and not phase.is_interlude else 0
    timers.start(table, TimeUp(), seconds / speed + grace)
    spoken = [mark for mark in _SPOKEN_REMINDERS if not phase.secret and (phase.seconds or 0) >= 2 * mark]
    for mark in () if phase.is_interlude else (*spoken, *_TICKS):
        if mark < seconds:
            timers.start(table, Remind(mark), (seconds - mark) / speed)
    _plan_reminders(table, seconds)
    _plan_next_save(table)


def _plan_next_save(table: Table) -> None:
    timers.start(table, SaveClock(), 60 if table.match.unattended else 5)
