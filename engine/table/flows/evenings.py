"""One evening and the next.

The box has no calendar, so after a restart or a long silence it cannot tell whether the seated guests are
still there. The evening is then undecided. If a stranger joins, it is set aside whole and a new one begins.
It can be brought back until a new game is dealt.
"""

from msgspec.structs import replace

from engine.table.match import clock, running
from engine.table.queries import past_evenings
from engine.table.seats import presence, seating
from engine.table.state import health
from engine.table.state.parts import Doubt
from engine.table.state.party import Party
from engine.table.state.records import Evening, count_on_from, evening_after
from engine.table.state.table import Table, copy_party
from engine.table.voice import box_menu, holding_back, narration, warnings
from engine.wording.lines import Line

MAX_SET_ASIDE = 3


def doubt(table: Table) -> None:
    """A game that lasts days goes on with nobody there, so it is never in doubt while it runs."""
    if table.party.phones and not table.is_undecided and not (table.is_running and table.match.unattended):
        table.doubt = Doubt(as_found=copy_party(table.party))


def confirm(table: Table) -> None:
    if table.is_undecided:
        table.doubt = Doubt()


def follow(table: Table) -> None:
    """Carries an evening on once its guests are plainly back."""
    if table.is_undecided:
        is_played = table.is_running and presence.is_anyone_heard(table)
        if is_played or _are_most_back(table, table.party) or not table.party.phones:
            confirm(table)
    for earlier in table.records.put_away:
        chose_anew = not earlier.party.phones.keys().isdisjoint(table.party.phones)
        if not chose_anew and _are_most_back(table, earlier.party) and outnumbers(table, earlier):
            carry_on(table, earlier)
            return


def _are_most_back(table: Table, party: Party) -> bool:
    """One phone is never enough, since the box's owner comes every week."""
    return len(past_evenings.phones_back(table, party)) > max(1, len(party.phones) / 2)


def outnumbers(table: Table, earlier: Evening) -> bool:
    """At least as many of its phones are back as the present evening has."""
    return len(past_evenings.phones_back(table, earlier.party)) >= len(
        past_evenings.phones_back(table, table.party)
    )


def awaited(table: Table) -> Evening | None:
    """An earlier evening of which a phone is back."""
    return next(
        (old for old in reversed(table.records.put_away) if past_evenings.phones_back(table, old.party)), None
    )


def set_aside(table: Table) -> None:
    """Starts a new evening, with the choices that were made on the box since the doubt began."""
    running.halt_for_replay(table)
    old, as_found = table.evening, table.doubt.as_found or table.party
    # The first is the only one in which a game was played, so a later one makes room.
    earlier = table.records.put_away
    table.records.put_away = (*earlier[:1], *earlier[1:][2 - MAX_SET_ASIDE :], old)
    _switch_to(table, evening_after((*earlier, old)))
    _keep_choices(table, as_found, old.party)


def _keep_choices(table: Table, as_found: Party, chosen: Party) -> None:
    party = table.party
    for field in ("game", "clock_percent", "locked"):
        if getattr(chosen, field) != getattr(as_found, field):
            setattr(party, field, getattr(chosen, field))
    for game, settings in chosen.settings.items():
        before = as_found.settings.get(game, {})
        if changed := {key: value for key, value in settings.items() if (key, value) not in before.items()}:
            party.game, party.settings[game] = chosen.game, changed
    if _bot_count(chosen) != _bot_count(as_found):
        seating.seat_bots(table, _bot_count(chosen))


def _bot_count(party: Party) -> int:
    return sum(seat.is_bot for seat in party.seats.values())


def carry_on(table: Table, earlier: Evening) -> None:
    """Brings an evening back. Those who joined meanwhile stay, as if they had come to its door."""
    interim, chat = table.party, (*earlier.chat, *table.evening.chat)
    drop(table, earlier)
    events, log = list(earlier.events), list(earlier.log)
    _switch_to(table, Evening(earlier.id, copy_party(earlier.party), events, log, chat))
    party, turned_away = table.party, {}
    for key, phone in interim.phones.items():
        if key in party.phones:
            continue
        for seat in (interim.seats[seat] for seat in phone.seats):
            if problem := seating.why_not_admitted(table, seat.name):
                turned_away[key] = Line("table.evening.turned_away", {"reason": problem})
            else:
                party.seats[seat.id] = seat
        if admitted := tuple(seat for seat in phone.seats if seat in party.seats):
            party.phones[key] = replace(phone, seats=admitted)
    table.doubt = Doubt(turned_away=turned_away)
    if table.in_play:
        clock.stop_at(table, table.match.seconds_left)
    narration.say(table, Line("table.say.carry_on_game" if table.in_play else "table.say.carry_on"))


def drop(table: Table, earlier: Evening) -> None:
    table.records.put_away = tuple(other for other in table.records.put_away if other is not earlier)


def start_anew(table: Table) -> None:
    new = evening_after((table.evening, *table.records.put_away))
    new.party.game, table.records.put_away = table.party.game, ()
    _switch_to(table, new)


def _switch_to(table: Table, record: Evening) -> None:
    count_on_from(table.party, record.party)
    clock.cancel(table)
    table.put_on_the_table(record)
    table.doubt = Doubt()
    warnings.clear(table)
    box_menu.close(table)
    health.set_game_broken(table, False)
    narration.forget_match(table)
    holding_back.catch_up(table)
    narration.clear_captions(table)
