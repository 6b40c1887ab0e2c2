"""Tells the table who the host is, whenever that changes."""

from engine.table.state import people
from engine.table.state.table import Table
from engine.table.voice import narration
from engine.wording.lines import line


def greet(table: Table, seat: str) -> None:
    """A newcomer who is the host is told so in the greeting."""
    is_host = table.host == seat
    if is_host:
        table.announced_host = seat
    if people.is_regular(table, table.party.seats[seat]):
        greeting = "club.say.welcome_back_host" if is_host else "club.say.welcome_back"
    else:
        greeting = "table.say.welcome_host" if is_host else "table.say.welcome"
    narration.chat(table, line(greeting, player=seat), cue="join")


def follow(table: Table) -> None:
    """A host who is away keeps the role, and another guest stands in meanwhile."""
    if table.party.host not in table.party.seats:
        table.party.host = table.host


def announce(table: Table) -> None:
    host, party, before = table.host, table.party, table.announced_host
    if host is None or host == before or table.eyes_shut or table.is_resting:
        return
    table.announced_host = host
    is_news = before is not None or host != party.host
    if is_news and table.is_within(narration.CHATTER, ""):
        narration.say(table, line("table.say.new_host", player=host))
