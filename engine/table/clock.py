"""A phase's clock. It starts when the announcement ends, and depends on nothing secret."""

from engine.rules.chance import chance
from engine.rules.refusals import Refusal
from engine.table import narration, pacing
from engine.table.commands import NoteClock, PlayTimer, Remind, Spoken, TimeUp
from engine.table.countdown import Countdown
from engine.table.table import Table
from engine.wording.lines import Line

ADDED_SECONDS = 30
_SPOKEN_REMINDERS = {30: "table.say.half_minute", 3600: "table.say.one_hour"}
_DECOY_COMMITS_A_SECOND = 2
_TICKS = (5, 4, 3, 2, 1)


def wind(table: Table) -> None:
    """Sets the clock to the phase's whole length, standing still."""
    seconds = table.phase.seconds
    _cancel_timers(table)
    _set(table, None if seconds is None else seconds * table.party.clock_percent / 100)


def stop(table: Table) -> None:
    _cancel_timers(table)
    _set(table, table.live.clock.left(table.now) if table.live.clock else None)


def start_after_speech(table: Table) -> None:
    table.live.awaited = table.live.uttered
    _start_if_silent(table)


def spoken(table: Table, command: Spoken) -> None:
    table.live.finished = max(table.live.finished, command.number)
    _start_if_silent(table)


def can_add_time(table: Table) -> bool:
    return table.in_play and table.live.clock is not None and not (table.phase.secret or table.phase.is_beat)


def add_time(table: Table) -> None:
    clock = table.live.clock
    if not (clock and can_add_time(table)):
        raise Refusal("table.refuse.no_clock")
    _set(table, clock.left(table.now) + ADDED_SECONDS)
    if clock.since is not None:
        _run(table)
    narration.chat(table, Line("table.say.time_added"))


def remind(table: Table, command: Remind) -> None:
    if command.seconds_left in _SPOKEN_REMINDERS:
        narration.say(table, Line(_SPOKEN_REMINDERS[command.seconds_left]), chatter=True)
    else:
        narration.play_cue(table, "tick")


def note(table: Table, _: NoteClock) -> None:
    """Saves the time left, so that a restart gives back at most one interval."""
    assert table.live.clock
    table.change_match(seconds_left=table.live.clock.left(table.now))
    _plan_note(table)


def _set(table: Table, seconds: float | None) -> None:
    table.live.clock = None if seconds is None else Countdown(seconds, None, table.house.speed)
    table.change_match(seconds_left=seconds)


def _cancel_timers(table: Table) -> None:
    live = table.live
    live.awaited = None
    live.timers = {timer: due for timer, due in live.timers.items() if not isinstance(timer, PlayTimer)}


def _start_if_silent(table: Table) -> None:
    live = table.live
    if live.awaited is not None and live.finished >= live.awaited:
        live.awaited = None
        pacing.plan_first_turns(table)
        if live.clock:
            _run(table)


def _run(table: Table) -> None:
    live, speed, phase = table.live, table.house.speed, table.phase
    assert live.clock
    seconds = live.clock.seconds
    live.clock = Countdown(seconds, table.now, speed)
    end = live.timers[TimeUp()] = table.now + seconds / speed
    warnings = (
        [] if phase.secret else [mark for mark in _SPOKEN_REMINDERS if (phase.seconds or 0) >= 2 * mark]
    )
    for mark in () if phase.is_beat else (*warnings, *_TICKS):
        if mark < seconds:
            live.timers[Remind(mark)] = end - mark / speed
    _plan_note(table)


def _plan_note(table: Table) -> None:
    interval: float = 60 if table.match.unattended else 5
    if table.phase.secret:
        # A commit can be timed from a phone. Among these, which nobody can foresee, an answer's is lost.
        interval = chance(table.noise, str(table.now)).expovariate(_DECOY_COMMITS_A_SECOND)
    table.live.timers[NoteClock()] = table.now + interval
