"""Passes the shared phones round in a phase of turns, and ends the phase once they have all gone round."""

from collections.abc import Container, Iterable

from msgspec.structs import replace

from engine.rules import play
from engine.rules.refusals import Refusal
from engine.table.match import running
from engine.table.queries import asking, sharing, turn_order
from engine.table.state import timers
from engine.table.state.commands import SkipTurn, TurnMayEnd
from engine.table.state.table import Table
from engine.table.voice import narration
from engine.wording.lines import line


def skip(table: Table, command: SkipTurn) -> None:
    """The skipped player can still open their seat and answer, for as long as the phase lasts."""
    phone = table.require_phone(command.key)
    if table.paused:
        raise Refusal("table.refuse.paused")
    if command.seat != turn_order.turn_on(table, phone):
        raise Refusal("table.refuse.not_their_turn")
    turns = turn_order.taken(table)
    table.change_match(turns=replace(turns, skipped=(*turns.skipped, command.seat)))
    narration.say(table, line("table.say.skipped", player=command.seat))


def end_for_pause(table: Table, seats: Iterable[str]) -> None:
    """Ends the turns of those that have answered. Their holders have put them down."""
    if not turn_order.is_passing(table):
        return
    turns = turn_order.taken(table)
    ended = [seat for seat in seats if seat not in turns.done and not _owes(table, seat)]
    table.change_match(turns=replace(turns, done=(*turns.done, *ended)))


def least_left(table: Table, since: float) -> float:
    """What remains of the least length of a turn that began then."""
    left = since + turn_order.least_seconds(table) - table.now
    return left if left > 1e-6 else 0


def _owes(table: Table, seat: str) -> bool:
    return table.is_playing(seat) and play.owes_answer(table.game, table.match.state, seat)


def follow(table: Table) -> None:
    """Ends the turns that are over, and then the phase. It waits until the covers are those of this phase."""
    if not table.is_running or table.covers.moment != turn_order.moment(table):
        return
    _quicken_nights(table)
    if table.phase.turns:
        _end_finished_turns(table)
        if not _waiting(table) and table.match.turns.phase == table.phase_id:
            _close_if_answered(table)


def _waiting(table: Table) -> list[str]:
    return [seat for phone in table.party.phones.values() if (seat := turn_order.turn_on(table, phone))]


def _quicken_nights(table: Table) -> None:
    """A seat may move onto another's phone in mid-game. The night that is under way is played as it began."""
    state, traits = table.match.state, table.game.traits
    may_change = bool(state.unready) or (traits.many_rounds and not state.is_night)
    if may_change and traits.shuts_eyes(state.settings) and sharing.forces_quick_nights(table, state.players):
        table.change_match(state=replace(state, settings=traits.with_eyes_open(state.settings)))
        narration.say(table, line("table.say.nights_are_quick"))


def _end_finished_turns(table: Table) -> None:
    """A turn ends when its seat has answered, has been covered, and has had the least length."""
    covers, turns = table.covers, turn_order.taken(table)
    # A pause or a restart forgets which seats were opened, and one that is done may owe an answer again.
    for seat, since in (dict.fromkeys(turns.done, table.now) | dict(covers.first_opened)).items():
        owes = _owes(table, seat)
        if seat in covers.opened.values():
            continue
        if owes and seat in turns.done:
            # The player has opened their seat again, and taken their answer back.
            turns = replace(turns, done=tuple(other for other in turns.done if other != seat))
        elif not owes and seat not in turns.done:
            if left := least_left(table, since):
                timers.start(table, TurnMayEnd(seat), left)
            else:
                turns = replace(turns, done=(*turns.done, seat))
    if turns != table.match.turns and turn_order.is_passing(table):
        table.change_match(turns=turns)


def announce(table: Table) -> None:
    """The narrator names each player once, as their turn comes, unless it is over by then."""
    waiting = _waiting(table) if table.is_running and table.phase.turns else []
    calls = {f"{table.phase_id} {seat}": seat for seat in waiting}
    if table.is_running:
        _withdraw_stale_calls(table, calls)
    called = table.turns_called
    if new := tuple(seat for call, seat in calls.items() if call not in called):
        is_first = not any(call.startswith(f"{table.phase_id} ") for call in called)
        if sharing.is_one_screen(table, table.match.names):
            said = line(
                "table.say.first_on_screen" if is_first else "table.say.next_on_screen", player=new[0]
            )
        else:
            said = line("table.say.first_on_phones" if is_first else "table.say.next_on_phone", players=new)
        narration.say(table, said, chatter=not is_first)
        table.turns_called = {call: called.get(call, table.speech.queued) for call in calls}


def _withdraw_stale_calls(table: Table, due: Container[str]) -> None:
    """A line stands while any turn that it names is still to be taken."""
    called = table.turns_called
    standing = {number for call, number in called.items() if call in due}
    if stale := {number for number in called.values() if number and number not in standing}:
        narration.withdraw_unbegun(table, stale)
        table.turns_called = {call: 0 if number in stale else number for call, number in called.items()}


def _close_if_answered(table: Table) -> None:
    game, state, skipped = table.game, table.match.state, turn_order.taken(table).skipped
    owing = {player for player in state.players if play.owes_answer(game, state, player)}
    if not owing:
        running.step(table, play.CloseIfAnswered())
    elif owing.issubset(skipped) and owing.isdisjoint(table.covers.opened.values()):
        if table.phase.seconds:
            running.step(table, play.Timeout())
        elif (button := asking.next_button(table)) and not button.must_hold:
            running.step(table, play.Advance())
