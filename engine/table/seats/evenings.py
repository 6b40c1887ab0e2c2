"""One evening and the next.

The box has no calendar, so after a restart or a long silence it cannot tell whether the seated guests are
still there. The evening is then undecided. If a stranger joins, it is set aside whole and a new one begins.
It can be brought back until a new game is dealt.
"""

from msgspec.structs import replace

from engine.games import GAMES
from engine.table import health
from engine.table.controls import box_menu, warnings
from engine.table.match import clock, lag, narration, running
from engine.table.parts import Evening
from engine.table.party import Party, Record
from engine.table.seats import presence, seating
from engine.table.table import Table, copy_party
from engine.wording.lines import Line

MAX_SET_ASIDE = 3


def doubt(table: Table) -> None:
    """A game that lasts days goes on with nobody there, so it is never in doubt while it runs."""
    if table.party.phones and not table.is_undecided and not (table.is_running and table.match.unattended):
        table.evening = Evening(as_found=copy_party(table.party))


def confirm(table: Table) -> None:
    if table.is_undecided:
        table.evening = Evening()


def follow(table: Table) -> None:
    """After each command: carries an evening on once its guests are plainly back."""
    if table.is_undecided:
        is_played = table.is_running and presence.is_anyone_heard(table)
        if is_played or _are_most_back(table, table.party) or not table.party.phones:
            confirm(table)
    for earlier in table.record.set_aside:
        chose_anew = not earlier.party.phones.keys().isdisjoint(table.party.phones)
        if not chose_anew and _are_most_back(table, earlier.party) and outnumbers(table, earlier):
            carry_on(table, earlier)
            return


def phones_back(table: Table, party: Party) -> list[str]:
    """The phones of an evening that have been heard from, and have not moved on to another."""
    return [
        key
        for key, phone in party.phones.items()
        if phone.seats[0] in table.presence.heard and (party is table.party or key not in table.party.phones)
    ]


def _are_most_back(table: Table, party: Party) -> bool:
    """One phone is never enough, since the box's owner comes every week."""
    return len(phones_back(table, party)) > max(1, len(party.phones) / 2)


def outnumbers(table: Table, earlier: Record) -> bool:
    """At least as many of its phones are back as the present evening has."""
    return len(phones_back(table, earlier.party)) >= len(phones_back(table, table.party))


def set_aside_for(table: Table, key: str) -> Record | None:
    """The earlier evening that this phone belongs to, unless it has a seat in the present one."""
    if key in table.party.phones:
        return None
    return next((record for record in reversed(table.record.set_aside) if key in record.party.phones), None)


def awaited(table: Table) -> Record | None:
    """An earlier evening of which a phone is back."""
    return next((old for old in reversed(table.record.set_aside) if phones_back(table, old.party)), None)


def set_aside(table: Table) -> None:
    """Starts a new evening, with the choices that were made on the box since the doubt began."""
    running.halt_for_replay(table)
    old, as_found = table.record, table.evening.as_found or table.party
    # The first is the only one in which a game was played, so a later one makes room.
    kept = [*old.set_aside[:1], *old.set_aside[1:][2 - MAX_SET_ASIDE :], replace(old, set_aside=[])]
    _switch_to(table, Record(Party(game=next(iter(GAMES))), set_aside=kept))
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


def carry_on(table: Table, earlier: Record) -> None:
    """Brings an evening back. Those who joined meanwhile stay, as if they had come to its door."""
    interim, others = table.party, [record for record in table.record.set_aside if record is not earlier]
    _switch_to(table, Record(copy_party(earlier.party), list(earlier.events), list(earlier.log), others))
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
    table.evening = Evening(turned_away=turned_away)
    if table.in_play:
        clock.stop_at(table, table.match.seconds_left)
    narration.say(table, Line("table.say.carry_on_game" if table.in_play else "table.say.carry_on"))


def drop(table: Table, earlier: Record) -> None:
    table.record.set_aside = [record for record in table.record.set_aside if record is not earlier]


def start_anew(table: Table) -> None:
    _switch_to(table, Record(Party(game=table.party.game)))


def _switch_to(table: Table, record: Record) -> None:
    """What belongs to the box goes along. So do the counters, so that no id is ever used twice."""
    old, new = table.party, record.party
    new.volume, new.times_said = old.volume, dict(old.times_said)
    new.kept_decks, new.language = old.kept_decks, old.language
    new.invitation = old.invitation
    new.seats_given, new.deals, new.log_id = old.seats_given, old.deals, old.log_id + 1
    clock.cancel(table)
    table.start_record(record)
    table.evening = Evening()
    warnings.clear(table)
    box_menu.close(table)
    health.set_game_broken(table, False)
    narration.forget_match(table)
    lag.catch_up(table)
    narration.clear_captions(table)
