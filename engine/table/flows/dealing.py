"""Dealing the chosen game to those who are here."""

from engine.rules import play
from engine.rules.events import Event
from engine.rules.refusals import Refusal
from engine.table.match import running
from engine.table.queries import lobby
from engine.table.seats import presence, regulars
from engine.table.state import health, people
from engine.table.state.party import Match
from engine.table.state.records import Evening
from engine.table.state.table import Table
from engine.table.voice import box_menu
from engine.wording.lines import Line

_LESSONS_IN_A_LECTURE = 3


def deal_to_all(table: Table) -> None:
    presence.mark_here(table, lobby.away(table))
    deal(table)


def deal(table: Table) -> None:
    if problem := lobby.obstacle(table):
        raise Refusal(problem.sentence.key, **problem.sentence.values)
    regulars.catch_up(table)
    party, game, seated, chosen = table.party, table.game, lobby.players(table), lobby.settings(table)
    occasion, dealt = lobby.occasion_to_deal(table), tuple(seat.id for seat in seated)
    state, events = play.start(game, dealt, chosen, table.box.new_seed(), occasion)
    presence.excuse(table, lobby.away(table))
    # The number is in each prompt's id, so no two evenings' matches share one.
    party.deals = max(each.party.deals for each in (table.evening, *table.records.put_away)) + 1
    party.log_id, party.last_match = party.log_id + 1, None
    party.match = Match(
        game.id,
        state,
        {seat.id: seat.name for seat in seated},
        coaching=True,
        unattended=game.unattended(chosen),
    )
    table.put_on_the_table(Evening(table.evening.id, party, chat=table.evening.chat))
    people.remember(table, dealt)
    table.change_match(people={seat: person for seat in dealt if (person := party.seats[seat].person)})
    box_menu.close(table)
    health.set_fault(table, "damage", None)
    running.open_phase(table, _with_offer_to_skip(events) if table.box.narrated else events)


def _with_offer_to_skip(events: list[Event]) -> list[Event]:
    lessons = [place for place, event in enumerate(events) if event.delivery == "coaching"]
    if len(lessons) < _LESSONS_IN_A_LECTURE:
        return events
    offer = Event("table", Line("table.say.coach_skip"), 0, "coaching")
    return [*events[: lessons[0]], offer, *events[lessons[0] :]]
