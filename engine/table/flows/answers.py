"""Takes a phone's answer to the game."""

from msgspec.structs import replace

from engine.rules import play
from engine.rules.phases import PhaseName
from engine.rules.prompts import Form
from engine.rules.refusals import Invalid, Refusal
from engine.table.flows import covers
from engine.table.match import drafts, running
from engine.table.queries import asking, lag
from engine.table.state.commands import Act, Cover, Draft
from engine.table.state.names import tidy
from engine.table.state.party import Phone, Proposal
from engine.table.state.rates import Rate
from engine.table.state.table import Table

WRITING = Rate("writing", burst=8, seconds=3)


def act(table: Table, command: Act) -> None:
    phone, seat = table.require_phone(command.key), command.prompt.partition(".")[0]
    if table.paused:
        raise Refusal("table.refuse.paused")
    prefix = asking.prompt_id(seat, table.phase_id) if table.in_play else None
    is_early = lag.is_behind(table) or (command.text is None and lag.is_question_unheard(table))
    if not prefix or not command.prompt.startswith(prefix) or asking.is_held_up(table) or is_early:
        raise Refusal("table.refuse.stale")
    answer = play.Answer(
        seat,
        command.prompt.removeprefix(prefix),
        command.choice,
        command.text and tidy(command.text),
        command.choices,
    )
    if seat == asking.CALLED and phone.is_shared and table.phase.secret:
        _answer_call(table, phone, answer)
    elif seat in phone.seats and table.is_playing(seat):
        _answer_for_seat(table, command.key, answer)
    else:
        raise Refusal("table.refuse.stale")


def draft(table: Table, command: Draft) -> None:
    if command.choices is not None and command.text is None:
        _propose(table, command, command.choices)
        return
    if command.text is None or command.choices is not None:
        raise Invalid("table.refuse.needs_text")
    seat = table.require_seat(command.key).id
    for prompt in asking.prompts(table, seat):
        if prompt.text and asking.prompt_id(seat, table.phase_id, prompt.key) == command.prompt:
            drafts.keep(table, command.key, seat, prompt, command.after, command.text)
            return
    raise Refusal("table.refuse.stale")


def _propose(table: Table, command: Draft, choices: tuple[str, ...]) -> None:
    """It is public, so the seat need not be open. Any other prompt is refused as if it were not there."""
    phone, seat = table.require_phone(command.key), command.prompt.partition(".")[0]
    prompt = asking.in_the_open(table, seat) if seat in phone.seats else None
    if not (prompt and prompt.form == Form.PROPOSAL):
        raise Refusal("table.refuse.stale")
    if asking.prompt_id(seat, table.phase_id, prompt.key) != command.prompt:
        raise Refusal("table.refuse.stale")
    _show_proposal(table, seat, Proposal(command.prompt, choices) if prompt.chosen_from(choices) else None)
    running.note_activity(table)
    covers.keep_open(table, command.key)


def _show_proposal(table: Table, seat: str, proposal: Proposal | None) -> None:
    others = {other: picked for other, picked in table.match.proposals.items() if other != seat}
    table.change_match(proposals=others | {seat: proposal} if proposal else others)


def _answer_for_seat(table: Table, key: str, answer: play.Answer) -> None:
    opened = table.open_seat(key)
    if not opened or opened.id != answer.player:
        vote = asking.in_the_open(table, answer.player)
        # It is the same refusal whatever the seat is asked, so that guessing at ids shows nothing.
        if not vote or vote.key != answer.prompt:
            raise Refusal("table.refuse.covered")
    if answer.text is not None:
        table.spend(WRITING, answer.player, "table.refuse.text_too_fast")
        drafts.drop_answered(table, answer)
    phase, seen_before = table.phase, _in_public(table)
    running.step(table, answer)
    # What is done in secret must not count, or a pause for idleness would show that nothing was.
    if phase.name == PhaseName.VOTE or _in_public(table) != seen_before:
        running.note_activity(table)
    if phase.name == PhaseName.DEAL:
        covers.cover(table, Cover(key))
    else:
        covers.keep_open(table, key)


def _in_public(table: Table) -> object:
    return table.phase_id, len(table.evening.log), table.game.scene(table.match.state).votes


def _answer_call(table: Table, phone: Phone, answer: play.Answer) -> None:
    """One pick stands for all who are called. In an empty call it is taken too, and does nothing."""
    shown = asking.call_prompt(table, phone)
    if shown is None or shown.key != answer.prompt:
        raise Refusal("table.refuse.stale")
    replies = set(play.replies_to(shown, answer))
    for seat in phone.seats:
        prompt = asking.called(table, phone).get(seat)
        if prompt and prompt.key == shown.key and replies <= {choice.id for choice in prompt.choices}:
            running.step(table, replace(answer, player=seat))
