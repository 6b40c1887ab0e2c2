"""Who wears which emblem tonight. No two at a table look alike, even without their colours."""

from collections import Counter
from collections.abc import Iterable
from itertools import count

from msgspec.structs import replace

from engine.rules.chance import chance
from engine.rules.refusals import Refusal
from engine.table.queries import lag
from engine.table.state import people
from engine.table.state.commands import ChooseEmblem
from engine.table.state.emblems import ANIMALS, COLOURS, Emblem
from engine.table.state.table import Table


def follow(table: Table) -> None:
    """From the deal on, only a latecomer needs one, and nobody's changes by itself."""
    party = table.party
    if party.match is None:
        _share_out(table, party.emblems, party.seats)
    elif not party.seats.keys() <= party.emblems.keys() >= party.match.names.keys():
        _share_out(table, party.emblems, [seat for seat in party.seats if seat not in party.emblems])


def start_afresh(table: Table, seat: str) -> None:
    """The seat has turned out to be another person's."""
    table.change_seat(seat, emblem=None)
    worn = dict(table.party.emblems)
    worn.pop(seat, None)
    _share_out(table, worn, [seat])


def choose(table: Table, command: ChooseEmblem) -> None:
    seat, party = table.require_seat(command.key), table.party
    lag.as_shown(table).require_between_games()
    worn = dict(party.emblems)
    old = worn.pop(seat.id)
    new = replace(old, colour=command.colour or old.colour)
    # Someone who has borrowed an animal, and changes only the colour, keeps their own.
    own = Emblem(command.animal or (people.own_emblem(table, seat) or old).animal, new.colour)
    if command.animal and command.animal != old.animal:
        names = table.names()
        rivals = {each: worn[each] for each in names if each in worn and not _is_a_bot(table, each)}
        taken = {emblem.shape: each for each, emblem in rivals.items()}
        if own.shape in taken and len(rivals) < len(ANIMALS):
            raise Refusal("table.refuse.emblem_taken", name=names[taken[own.shape]])
        new = next(each for number in count(1) if (each := replace(own, number=number)).shape not in taken)
    people.keep_emblem(table, seat, own, command.key)
    _share_out(table, _wearing(worn, seat.id, new), [])


def give_to_regulars(table: Table) -> None:
    """Those who were stored before there were emblems have none."""
    known = dict(table.records.people)
    owned = [person.emblem for person in known.values() if person.emblem]
    if len(owned) < len(known):
        for person in [person for person in known.values() if not person.emblem]:
            owned.append(_new(person.id, [], owned))
            known[person.id] = replace(person, emblem=owned[-1])
        table.records.people = known


def _share_out(table: Table, before: dict[str, Emblem], claimants: Iterable[str]) -> None:
    """The claimants get their own if it is free, and then everyone who has none gets one."""
    party, names = table.party, table.names()
    worn = {seat: before[seat] for seat in names if seat in before}
    owns = {seat: own for seat in claimants if (own := people.own_emblem(table, party.seats[seat]))}
    for seat, own in owns.items():
        if worn.get(seat) != own:
            holder = next((each for each, other in worn.items() if other.shape == own.shape), seat)
            if holder == seat or (table.in_lobby and _is_a_bot(table, holder)):
                worn = _wearing(worn, seat, own)
    for seat in [seat for seat in names if seat not in worn]:
        owned = [person.emblem for person in table.records.people.values() if person.emblem]
        new = _new(f"{seat} {names[seat]}", list(worn.values()), owned)
        worn[seat] = replace(new, colour=owns[seat].colour) if seat in owns else new
    # The last game's results still show those who have left since.
    for seat in party.last_match.names.keys() - names.keys() if party.last_match else ():
        if seat in before and all(before[seat].shape != other.shape for other in worn.values()):
            worn[seat] = before[seat]
    if worn != party.emblems:
        party.emblems = worn


def _wearing(worn: dict[str, Emblem], seat: str, emblem: Emblem) -> dict[str, Emblem]:
    return {each: other for each, other in worn.items() if other.shape != emblem.shape} | {seat: emblem}


def _is_a_bot(table: Table, seat: str) -> bool:
    return seat in table.party.seats and table.party.seats[seat].is_bot


def _new(seed: str, worn: list[Emblem], owned: list[Emblem]) -> Emblem:
    """Of the free animals, it is one that fewest regulars own, so that few ever have to borrow."""
    dice, taken = chance(seed, "emblem"), {emblem.shape for emblem in worn}
    owners, wearers = Counter(each.animal for each in owned), Counter(each.colour for each in worn or owned)
    animals = sorted(dice.sample(ANIMALS, len(ANIMALS)), key=lambda each: owners[each])
    animal, number = next((each, n) for n in count(1) for each in animals if (each, n) not in taken)
    return Emblem(animal, min(dice.sample(COLOURS, len(COLOURS)), key=lambda each: wearers[each]), number)
