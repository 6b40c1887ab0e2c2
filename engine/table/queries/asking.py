"""What each phone is asked: its open seat's prompts or, on a cover, the few that need no seat to be open."""

from msgspec import Struct
from msgspec.structs import replace

from engine.rules import play
from engine.rules.phases import NextButton
from engine.rules.prompts import Choice, Form, Prompt
from engine.table.queries import guests, lag, sharing
from engine.table.state.party import Phone
from engine.table.state.table import Table
from engine.wording.lines import Line

# It stands in a prompt's id in place of a seat, when naming the seat would give the role away.
CALLED = "called"
_PUBLIC_FORMS = (Form.SHOW_OF_HANDS, Form.PROPOSAL, Form.PIN)


class Asked(Struct, frozen=True):
    # None in an eyes-shut call on a shared phone, where it is for whoever reaches for the screen.
    seat: str | None
    prompt: Prompt


def prompt_id(seat: str | None, phase: str, prompt_key: str = "") -> str:
    """It names the seat and the phase, so a tap never lands on another's question or on a later one."""
    return f"{seat or CALLED}.{phase}.{prompt_key}"


def is_held_up(table: Table) -> bool:
    """Eyes are open and people are moving about, so nothing may be on show that differs between phones."""
    return table.paused or table.is_call_interrupted


def prompts(table: Table, seat: str) -> tuple[Prompt, ...]:
    """What a seat may be asked just now. Only a chat or a will need not wait for the narrator."""
    if not table.is_playing(seat) or is_held_up(table) or lag.is_behind(table):
        return ()
    asked = play.prompts_for(table.game, table.match.state, seat)
    return tuple(prompt for prompt in asked if prompt.text) if lag.is_question_unheard(table) else asked


def on_the_cover(table: Table, phone: Phone) -> tuple[Asked, ...]:
    if not table.in_play or is_held_up(table) or lag.is_behind(table):
        return ()
    if table.phase.secret:
        prompt = call_prompt(table, phone)
        return (Asked(None, prompt),) if prompt else ()
    return tuple(Asked(seat, vote) for seat in phone.seats if (vote := in_the_open(table, seat)))


def in_the_open(table: Table, seat: str) -> Prompt | None:
    """The seat's prompt for a show of hands, a proposal or a pin. Anyone who holds its phone may enter it."""
    if table.phase.turns or table.phase.secret:
        return None
    vote = next((prompt for prompt in prompts(table, seat) if prompt.form in _PUBLIC_FORMS), None)
    # A vote is an aside while its player is busy with something secret.
    return replace(vote, aside=False) if vote else None


def proposals(table: Table) -> dict[str, tuple[Choice, ...]]:
    """By seat, what has been picked so far of each proposal that is still being asked for."""
    return {
        seat: tuple(choice for choice in prompt.choices if choice.id in picked.choices)
        for seat, picked in table.match.proposals.items()
        if (prompt := in_the_open(table, seat))
        and prompt_id(seat, table.phase_id, prompt.key) == picked.prompt
    }


def next_button(table: Table) -> NextButton | None:
    """The phase's own, unless it is too early for it."""
    button = table.phase.next
    is_early = button and button.after_seconds and table.match.may_cut_short != table.phase_id
    return None if is_early else button


def called(table: Table, phone: Phone) -> dict[str, Prompt]:
    """The seats of this phone that are awake in an eyes-shut call, and what each is asked."""
    firsts = ((seat, next((p for p in prompts(table, seat) if not p.aside), None)) for seat in phone.seats)
    return {seat: prompt for seat, prompt in firsts if prompt}


def call_prompt(table: Table, phone: Phone) -> Prompt | None:
    """In the middle, it stays for the whole call and has the same tiles, whoever holds the role or none."""
    empty = table.game.empty_call(table.match.state)
    real = next(iter(called(table, phone).values()), None)
    if not sharing.lies_in_the_middle(table, phone):
        return real
    if empty is None or real is None:
        return real or empty
    players = table.match.names
    tiles = real.among or tuple(choice.id for choice in empty.choices if choice.id in players)
    # A pack-mate's pick is not shown, as the pack is looking at one screen.
    choices = tuple(
        replace(choice, detail=None) if choice.id in players else choice for choice in real.choices
    )
    is_about_players = any(choice.id in players for choice in choices)
    return replace(real, choices=choices, among=tiles if is_about_players else real.among)


def call_result(table: Table, phone: Phone) -> Line | None:
    """What the called player has learnt, such as the seer's vision."""
    if not table.eyes_shut or is_held_up(table):
        return None
    game, state = table.game, table.match.state
    if sharing.lies_in_the_middle(table, phone) and not game.empty_call(state):
        return None
    living = (seat for seat in phone.seats if seat in game.scene(state).alive)
    return next(filter(None, (game.secrets(state, seat).flash for seat in living)), None)


def are_votes_open(table: Table) -> bool:
    return table.in_play and not (table.phase.secret or table.phase.turns)


def is_saved_on_the_beat(table: Table) -> bool:
    """A game that lasts days saves only its changes, to spare the SD card."""
    if not table.is_running or table.match.unattended or not guests.is_any_sealed(table):
        return False
    return table.game.traits.secret_moves_by_day or not are_votes_open(table)
