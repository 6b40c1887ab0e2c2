"""Runs any game: the deal, the checks on each command, and the views."""

from typing import Any

import msgspec
from msgspec import Struct

from engine.rules.events import Event, Journal, Outbox
from engine.rules.game import AnyGame, BaseSettings, BaseState, Move
from engine.rules.occasion import Occasion
from engine.rules.phases import NextButton, Phase, PhaseName
from engine.rules.prompts import Prompt, got_it
from engine.rules.refusals import Invalid, Refusal
from engine.rules.results import Ending
from engine.rules.seat_view import SeatView
from engine.wording.lines import Line


class Answer(Struct, frozen=True):
    player: str
    prompt: str
    choice: str | None = None
    text: str | None = None
    choices: tuple[str, ...] | None = None


class CloseIfAnswered(Struct, frozen=True):
    """Ends a phase of turns in which everyone has answered, after steps that were told to `wait`."""


class Timeout(Struct, frozen=True):
    pass


class Advance(Struct, frozen=True):
    """Next was pressed, and confirmed if the phase asks for that."""


class Leave(Struct, frozen=True):
    player: str


class EndEarly(Struct, frozen=True):
    """Stops the game at any time from the deal on. Nobody wins, and every card is revealed."""


class VoteAgain(Struct, frozen=True):
    """Voids the vote that is open or has just been counted, and opens it afresh."""


Command = Answer | CloseIfAnswered | Timeout | Advance | Leave | EndEarly | VoteAgain

DEAL = Phase(
    PhaseName.DEAL,
    "deal",
    Line("table.deal.title"),
    Line("table.deal.hint"),
    next=NextButton(Line("table.next.begin"), warning=Line("table.say.warn_unready")),
    turns=True,
)
GOT_IT = got_it("ready", Line("table.deal.prompt"))


def start(
    game: AnyGame,
    players: tuple[str, ...],
    settings: BaseSettings,
    seed: str,
    occasion: Occasion | None = None,
) -> tuple[Any, list[Event]]:
    game.lineup(settings, len(players))
    state = game.deal(players, settings, seed)
    state.unready, state.occasion = list(players), occasion or Occasion()
    out = Outbox(state)
    out.say("table.say.look_at_cards" if state.occasion.teaches("full") else "table.say.dealt", cue="card")
    game.introduce(state, out)
    return state, out.events


def phase_of(game: AnyGame, state: BaseState) -> Phase:
    if state.ending:
        return Phase(PhaseName.OVER, "over", state.ending.headline, Line("table.over.hint"))
    return DEAL if state.unready else game.phase(state)


def prompts_for(game: AnyGame, state: BaseState, player: str) -> tuple[Prompt, ...]:
    if state.ending:
        return ()
    if state.unready:
        return (GOT_IT,) if player in state.unready else ()
    return game.prompts(state, player)


def owes_answer(game: AnyGame, state: BaseState, player: str) -> bool:
    return any(not prompt.aside for prompt in prompts_for(game, state, player))


def seat_view(game: AnyGame, state: BaseState, journal: Journal, player: str) -> SeatView:
    return SeatView(
        player,
        state.round,
        phase_of(game, state),
        game.scene(state),
        game.secrets(state, player),
        prompts_for(game, state, player),
        journal.notes[player],
        journal.log,
    )


def answer_of(bot: str, move: Move) -> Answer:
    if move.choices:
        return Answer(bot, move.prompt, choices=move.choices)
    return Answer(bot, move.prompt, move.choice)


def reason_given(bot: str, move: Move, round_number: int) -> Event:
    """The public event in which a bot says why it made this move."""
    assert move.reason
    said = Line("table.say.bot_reason", {"player": bot, "reason": move.reason})
    return Event("table", said, round_number, fact=move.fact)


def step(game: AnyGame, state: BaseState, command: Command, *, wait: bool = False) -> tuple[Any, list[Event]]:
    """The next state and what happened. The given state is left as it was.

    With `wait`, the last answer leaves a phase of turns open, so that its player can finish their turn.
    """
    # A trip through msgpack is the quickest deep copy.
    successor = msgspec.msgpack.decode(msgspec.msgpack.encode(state), type=game.state_type)
    return successor, apply(game, successor, command, wait=wait)


def apply(game: AnyGame, state: BaseState, command: Command, *, wait: bool = False) -> list[Event]:
    """`step` without the copy, for callers that have no use for the old state."""
    if state.ending:
        raise Refusal("table.refuse.stale")
    out = Outbox(state)
    dealing = bool(state.unready)
    if isinstance(command, Answer):
        _answer(game, state, command, out)
    elif isinstance(command, Leave):
        _leave(game, state, command.player, out)
    elif isinstance(command, EndEarly):
        state.unready.clear()
        state.ending = Ending((), Line(f"{game.id}.ended_early"), game.end_early(state, out))
    elif isinstance(command, VoteAgain):
        _vote_again(game, state, out)
    elif not isinstance(command, CloseIfAnswered):
        _close(game, state, command, out)
    if dealing:
        if not state.unready and not state.ending:
            game.begin(state, out)
    elif not wait and not state.ending:
        _close_if_answered(game, state, out)
    return out.events


def _answer(game: AnyGame, state: BaseState, answer: Answer, out: Outbox) -> None:
    prompt, replies = _checked(prompts_for(game, state, answer.player), answer)
    if state.unready:
        state.unready.remove(answer.player)
    elif len(replies) > 1:
        game.answer_several(state, answer.player, prompt, replies, out)
    else:
        game.answer(state, answer.player, prompt, replies[0], out)


def _close_if_answered(game: AnyGame, state: BaseState, out: Outbox) -> None:
    if not game.phase(state).turns:
        return
    for player in game.prompted(state):
        for prompt in game.prompts(state, player):
            if not prompt.aside:
                return
    game.close(state, out)


def _leave(game: AnyGame, state: BaseState, player: str, out: Outbox) -> None:
    if player not in state.players:
        raise Refusal("table.refuse.not_playing")
    if player in state.unready:
        state.unready.remove(player)
    if player not in state.left:
        state.left.append(player)
    game.leave(state, player, out)


def _vote_again(game: AnyGame, state: BaseState, out: Outbox) -> None:
    if phase_of(game, state).vote is None:
        raise Refusal("table.refuse.no_vote_to_repeat")
    out.say("table.say.vote_again", cue="chime")
    game.vote_again(state, out)


def _close(game: AnyGame, state: BaseState, command: Timeout | Advance, out: Outbox) -> None:
    phase = phase_of(game, state)
    if (phase.seconds if isinstance(command, Timeout) else phase.next) is None:
        raise Refusal("table.refuse.cannot_end")
    if state.unready:
        state.unready.clear()
    else:
        game.close(state, out)


def _checked(prompts: tuple[Prompt, ...], answer: Answer) -> tuple[Prompt, tuple[str, ...]]:
    for prompt in prompts:
        if prompt.key == answer.prompt:
            return prompt, replies_to(prompt, answer)
    raise Refusal("table.refuse.stale")


def replies_to(prompt: Prompt, answer: Answer) -> tuple[str, ...]:
    """The ids of the choices, or the text. An illegal answer is refused."""
    if prompt.text is None:
        if answer.text is not None or (answer.choice is None) == (answer.choices is None):
            raise Invalid("table.refuse.not_a_choice")
        for choice in prompt.choices if prompt.pick == 1 else ():
            if choice.id == answer.choice:
                return (choice.id,)
        return prompt.answered_by((answer.choice,) if answer.choice is not None else answer.choices or ())
    if answer.text is None or answer.choice is not None or answer.choices is not None:
        raise Invalid("table.refuse.needs_text")
    text = answer.text
    if len(text) > prompt.text.limit:
        raise Invalid("table.refuse.text_too_long", limit=prompt.text.limit, length=len(text))
    if not text and prompt.text.thread is not None:
        raise Invalid("table.refuse.needs_text")
    return (text,)
