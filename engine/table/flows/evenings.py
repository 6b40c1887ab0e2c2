"""One evening and the next.

The box has no calendar, so a power cut and a week in a cupboard look alike. After either, or a long silence,
the evening on the table rests until somebody says whether it carries on. Neither answer loses anything: an
evening that gives way to another is put away whole, and can be brought back.
"""

from engine.table.match import clock, running
from engine.table.queries import past_evenings
from engine.table.seats import presence
from engine.table.state import health
from engine.table.state.records import Evening, count_on_from, evening_after
from engine.table.state.table import Table, copy_party
from engine.table.voice import box_menu, holding_back, narration, warnings
from engine.wording.lines import Line

MOST_PUT_AWAY = 20


def rest(table: Table) -> None:
    """A game that lasts days goes on with nobody there, so it never rests."""
    party = table.party
    is_in_the_way = party.seats or party.locked or past_evenings.was_dealt(table.evening)
    if is_in_the_way and not (table.in_play and table.match.unattended):
        table.is_resting = True
        # The screens of those who have no seat show the captions, and no old name.
        narration.forget_captions(table)


def carry_on(table: Table) -> None:
    table.is_resting = False


def welcome_back(table: Table) -> None:
    carry_on(table)
    # Whoever asked may have no seat, and the half hour of silence has to start again all the same.
    presence.note_press(table)
    narration.say(table, Line("table.say.carry_on_game" if table.in_play else "table.say.carry_on"))


def carry_on_playing(table: Table) -> None:
    """Whoever is at the box can see whether the table is ready, so a game goes on at once."""
    if table.in_play:
        carry_on(table)
        running.resume(table)
    else:
        welcome_back(table)


def start_new(table: Table) -> None:
    _switch_to(table, evening_after((table.evening, *table.records.put_away)))


def bring_back(table: Table, old: Evening) -> None:
    table.records.put_away = tuple(other for other in table.records.put_away if other is not old)
    _switch_to(table, Evening(old.id, copy_party(old.party), list(old.events), list(old.log), old.chat))
    party = table.party
    if not party.phones:
        # It is not over again at once, and it has no host to unlock it.
        party.has_had_people = party.locked = False
    if table.in_play:
        clock.stop_at(table, table.match.seconds_left)
    welcome_back(table)


def follow(table: Table) -> None:
    """When the last person has left, the evening is over, whatever its phase, bots and lock."""
    party = table.party
    if party.phones:
        party.has_had_people = True
    elif party.has_had_people:
        start_new(table)


def _switch_to(table: Table, evening: Evening) -> None:
    _put_away(table)
    count_on_from(table.party, evening.party)
    clock.cancel(table)
    table.put_on_the_table(evening)
    table.is_resting = False
    warnings.clear(table)
    box_menu.close(table)
    health.set_game_broken(table, False)
    narration.forget_match(table)
    narration.forget_captions(table)
    holding_back.catch_up(table)


def _put_away(table: Table) -> None:
    running.halt_for_replay(table)
    evening, earlier = table.evening, list(table.records.put_away)
    if not (evening.party.phones or past_evenings.was_dealt(evening)):
        return
    evening.party.link = table.records.box.invitation.token
    if len(earlier) >= MOST_PUT_AWAY:
        earlier.remove(min(earlier, key=_worth))
    table.records.put_away = (*earlier, evening)


def _worth(evening: Evening) -> int:
    """The oldest of those that are worth least makes room."""
    seats, match = evening.party.seats.values(), evening.party.match
    players = [seat for seat in seats if match and seat.id in match.names and not seat.is_bot]
    if past_evenings.is_unfinished(evening) and len(players) > 1:
        return 2
    return past_evenings.was_dealt(evening)
