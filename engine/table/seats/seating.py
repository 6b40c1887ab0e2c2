"""Taking, changing and giving up seats."""

from typing import Literal

from engine.rules.refusals import Refusal
from engine.table.commands import ChangeSeat, Join
from engine.table.match import narration
from engine.table.party import Seat
from engine.table.seats import phones, presence
from engine.table.seats.names import checked_name, likeness, tidy
from engine.table.table import Table
from engine.wording.catalogue import catalogue
from engine.wording.lines import line

MAX_SEATS = 128


def join(table: Table, command: Join) -> bool:
    """Returns whether a new seat was taken, and not an earlier join repeated."""
    name, party = checked_name(command.name), table.party
    if seated := table.open_seat(command.key):
        if likeness(seated.name) == likeness(name):
            return False
        raise Refusal("table.refuse.already_seated", name=seated.name)
    new_evening = _is_first_of_a_new_evening(table)
    if new_evening:
        party.locked = False
        if not table.in_play:
            party.settings, party.clock_percent = {}, 100
    if party.locked:
        raise Refusal("table.refuse.locked")
    _free_name(table, name)
    seat = _add_seat(table, name, "person")
    phones.put_on_phone(table, seat.id, command.new_key, command.language)
    party.host = seat.id if new_evening else table.host
    greeting = "table.say.welcome_host" if party.host == seat.id else "table.say.welcome"
    narration.chat(table, line(greeting, player=seat.id), cue="join")
    return True


def _is_first_of_a_new_evening(table: Table) -> bool:
    """Nobody from before the box started has come back, so their lock and settings bind nobody."""
    running = table.in_play and not table.paused
    return bool(table.party.phones) and not running and not table.heard & table.party.seats.keys()


def seat_bots(table: Table, count: int) -> None:
    bots = [seat for seat in table.party.seats.values() if seat.is_bot]
    for bot in bots[count:]:
        drop_seat(table, bot.id)
    presence.mark_here(table, (bot.id for bot in bots[:count]))
    taken = {likeness(name) for name in table.names().values()}
    free = [name for name in catalogue(table.box.language)["table.bot_names"] if likeness(name) not in taken]
    for name in free[: max(0, count - len(bots))]:
        _add_seat(table, name, "bot")


def _add_seat(table: Table, name: str, kind: Literal["person", "bot"]) -> Seat:
    party = table.party
    if len(party.seats) >= MAX_SEATS:
        vacant = next((seat for seat in party.seats if table.is_away(seat)), None)
        if vacant is None:
            raise Refusal("table.refuse.full", limit=MAX_SEATS)
        drop_seat(table, vacant)
    party.seats_given += 1
    seat = Seat(f"p{party.seats_given}", name, kind)
    party.seats[seat.id] = seat
    presence.mark_here(table, [seat.id])
    return seat


def _free_name(table: Table, name: str, asker: str | None = None) -> None:
    for holder, held in table.names().items():
        if holder == asker or likeness(held) != likeness(name):
            continue
        if table.is_playing(holder) or (holder in table.party.seats and not table.is_away(holder)):
            raise Refusal("table.refuse.name_taken", name=held)
        drop_seat(table, holder)


def change_seat(table: Table, command: ChangeSeat) -> None:
    seat = table.require_seat(command.key)
    if table.is_playing(seat.id):
        raise Refusal("table.refuse.lobby_only")
    if command.name is not None and (name := checked_name(command.name)) != seat.name:
        table.require_lobby()
        _free_name(table, name, seat.id)
        table.change_seat(seat.id, name=name, say_as="")
    if command.sitting_out is not None:
        table.change_seat(seat.id, sitting_out=command.sitting_out)
    if command.say_as is not None:
        table.change_seat(seat.id, say_as=checked_name(command.say_as) if tidy(command.say_as) else "")
        narration.chat(table, line("table.say.respelled", player=seat.id))


def drop_seat(table: Table, seat: str) -> None:
    phones.take_off_phone(table, seat)
    table.party.seats.pop(seat, None)


def drop_seats_after(table: Table, last_kept: str) -> None:
    """Mends a flooded lobby in one go, and locks it."""
    seats = list(table.party.seats)
    for seat in seats[seats.index(last_kept) + 1 :]:
        if seat != table.host:
            drop_seat(table, seat)
    table.party.locked = True


def clear_scores(table: Table) -> None:
    for seat in list(table.party.seats):
        table.change_seat(seat, games=0, wins=0)


def new_party(table: Table) -> None:
    for seat in list(table.party.seats):
        drop_seat(table, seat)
    party = table.party
    party.host, party.locked, party.settings, party.clock_percent = None, False, {}, 100
