"""What the dead do: guess at the pack, chat among themselves, and perhaps watch it all."""

from collections.abc import Iterable

from engine.games.werewolf.facts import Guessed, Question
from engine.games.werewolf.night.calls import are_eyes_shut, called_players
from engine.games.werewolf.roles import ROLES
from engine.games.werewolf.state import WEREWOLVES, State
from engine.rules.ballots import NOBODY
from engine.rules.events import Outbox
from engine.rules.prompts import Prompt, TextField, player_choices
from engine.wording.lines import Line, line

MESSAGE_LENGTH = 280
THREAD_LENGTH = 20
KEEP_WATCHING = Line("werewolf.ghost.keep_watching")

_ASK_GUESS, _GUESS_HELP = Line("werewolf.ask.guess"), Line("werewolf.ghost.guess_help")
_ASK_CHAT, _CHAT_HELP = Line("werewolf.ask.chat"), Line("werewolf.ghost.chat_help")


def prompts(state: State, ghost: str) -> tuple[Prompt, ...]:
    """They are asides, so no phase waits for a ghost."""
    if state.winning_side or are_eyes_shut(state):
        return ()
    hand = state.hands[ghost]
    field = TextField(MESSAGE_LENGTH, thread=tuple(state.ghost_chat))
    chat = Prompt(f"chat-{hand.messages_sent}", "chat", _ASK_CHAT, help=_CHAT_HELP, aside=True, text=field)
    if state.settings.ghosts_see_all or hand.guessed_in == state.round or not state.present():
        return (chat,)
    choices = player_choices(state.present())
    guess = Prompt(
        "guess", "guess", _ASK_GUESS, choices, _GUESS_HELP, final=True, aside=True, data=Question(None)
    )
    return guess, chat


def answer(state: State, ghost: str, kind: str, reply: str, out: Outbox) -> None:
    hand = state.hands[ghost]
    if kind == "chat":
        hand.messages_sent += 1
        message = line("werewolf.ghost.said", player=ghost, text=reply)
        state.ghost_chat = [*state.ghost_chat, message][-THREAD_LENGTH:]
        return
    hand.guessed_in = state.round
    out.tell([ghost], "werewolf.note.guessed", target=reply)
    is_right = state.hands[reply].in_pack
    key = "werewolf.recap.guessed_right" if is_right else "werewolf.recap.guessed_wrong"
    # The werewolves' own ghosts guess too, so that their phones look like the rest, but they do not score.
    fact = Guessed(ghost) if is_right and hand.team != WEREWOLVES else None
    entry = line(key, round=state.round, player=ghost, target=reply)
    out.record_in_appendix(Line("werewolf.recap.guesses"), entry, fact)


def tell_them_to_watch(state: State, out: Outbox) -> None:
    """Once a game, on the first evening that has a ghost."""
    if state.settings.ghosts_see_all and state.ghosts and not state.are_ghosts_watching:
        state.are_ghosts_watching = True
        out.say("werewolf.say.coach.ghosts")


def everything(state: State) -> tuple[Line, ...]:
    """For a ghost who sees all: every card, the lovers, and tonight's picks."""
    held = {hand.role for hand in state.hands.values()}
    seen = [line("werewolf.ghost.role", players=tuple(state.holders(r)), role=r) for r in ROLES if r in held]
    if lovers := tuple(player for player, hand in state.hands.items() if hand.lover):
        seen.append(line("werewolf.ghost.lovers", players=lovers))
    if picks := _picks(state, state.players):
        seen.append(line("werewolf.ghost.tonight", picks=picks))
    return tuple(seen)


def watching(state: State) -> Line:
    """On the open screen while eyes are shut. It tells no more than those who are awake know."""
    if state.stage != "call":
        return KEEP_WATCHING
    awake = called_players(state)
    if picks := _picks(state, awake):
        return line("werewolf.ghost.tonight", picks=picks)
    return line("werewolf.ghost.awake", players=tuple(awake)) if awake else Line("werewolf.ghost.empty_call")


def _picks(state: State, players: Iterable[str]) -> tuple[Line, ...]:
    picks = state.night.picks if state.night else {}
    return tuple(
        line("werewolf.ghost.pick", player=player, target=targets)
        for player in players
        if (targets := tuple(target for target in picks.get(player, {}).values() if target != NOBODY))
    )
