"""Text that is being typed. If its question is taken away first, it counts as it stands.

A draft is in no view and is never saved, so nothing shows that someone is typing.
"""

from collections.abc import Iterable
from typing import Any

from engine.rules import play
from engine.rules.events import Event
from engine.rules.prompts import Prompt
from engine.rules.refusals import Invalid, Refusal
from engine.table.state.names import tidy
from engine.table.state.parts import TypedText
from engine.table.state.table import Table

# A message that has been left for this long is no longer being typed. A will is never given up.
MESSAGE_SECONDS = 60


def keep(table: Table, key: str, seat: str, prompt: Prompt, after: int, addition: str) -> None:
    """The new draft is the first `after` characters of the old one, and then the addition."""
    assert prompt.text
    old = table.drafts.get((seat, prompt.kind))
    start = old.text if old and old.match == _this_match(table) else ""
    if not 0 <= after <= len(start):
        raise Refusal("table.refuse.stale")
    text = start[:after] + addition
    if len(text) > prompt.text.limit:
        raise Invalid("table.refuse.text_too_long", limit=prompt.text.limit, length=len(text))
    typed = TypedText(text, key, _this_match(table), table.now)
    table.drafts = {**table.drafts, (seat, prompt.kind): typed}


def drop_answered(table: Table, answer: play.Answer) -> None:
    for prompt in play.prompts_for(table.game, table.match.state, answer.player):
        if prompt.key == answer.prompt:
            _drop(table, answer.player, prompt.kind)


def drop_messages(table: Table, seat: str) -> None:
    """For a seat that is opened again. Its page no longer knows what the box had of them."""
    for kind in [kind for typist, kind in table.drafts if typist == seat and table.in_play]:
        prompt = _prompt(table, table.match.state, seat, kind)
        if prompt and prompt.text and prompt.text.thread is not None:
            _drop(table, seat, kind)


def _drop(table: Table, seat: str, kind: str) -> None:
    table.drafts = {place: typed for place, typed in table.drafts.items() if place != (seat, kind)}


def not_asked_in(table: Table, state: Any) -> list[tuple[str, str]]:
    """The seat and kind of each draft whose question is gone in this state."""
    return [place for place in table.drafts if not _prompt(table, state, *place)]


def in_open_seats(table: Table) -> list[tuple[str, str]]:
    """The seat and kind of each draft that is on show on a shared phone."""
    return [(seat, kind) for seat, kind in table.drafts if seat in table.covers.opened.values()]


def hand_in(table: Table, places: Iterable[tuple[str, str]]) -> list[Event]:
    """Gives these drafts to the game as answers, sorted so that the order of typing never shows."""
    events: list[Event] = []
    for seat, kind in sorted(places):
        typed, state = table.drafts[seat, kind], table.match.state
        _drop(table, seat, kind)
        if (prompt := _prompt(table, state, seat, kind)) and _counts(table, seat, prompt, typed):
            assert prompt.text
            # Tidying can lengthen a text.
            answer = play.Answer(seat, prompt.key, text=tidy(typed.text)[: prompt.text.limit])
            state, written = play.step(table.game, state, answer, wait=True)
            table.change_match(state=state)
            events += written
    return events


def _this_match(table: Table) -> tuple[int, str]:
    """The seed tells it from the match of another evening."""
    return table.party.deals, table.match.state.seed


def _prompt(table: Table, state: Any, seat: str, kind: str) -> Prompt | None:
    asked = play.prompts_for(table.game, state, seat) if seat in state.players else ()
    return next((prompt for prompt in asked if prompt.text and prompt.kind == kind), None)


def _counts(table: Table, seat: str, prompt: Prompt, typed: TypedText) -> bool:
    assert prompt.text
    if typed.match != _this_match(table):
        return False
    if prompt.text.thread is None:
        return True
    typist = table.open_seat(typed.key) if typed.key in table.party.phones else None
    is_at_it = typist is not None and typist.id == seat and table.now - typed.at <= MESSAGE_SECONDS
    return is_at_it and bool(tidy(typed.text))
