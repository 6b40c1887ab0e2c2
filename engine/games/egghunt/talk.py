"""What players write: wills, the chat with the dead, and the public chat at forum pace."""

from engine.games.egghunt.kind import Context
from engine.games.egghunt.state import State
from engine.games.egghunt.words import words
from engine.rules.prompts import Prompt, TextField
from engine.wording.lines import Line

WILL_LENGTH = 280
MESSAGE_LENGTH = 280
MESSAGES_A_PHASE = 60
# Older messages are in the log or the notes.
THREAD_LENGTH = 12
KINDS_OF_PROMPT = ("will", "seance", "chat")

_TITLES = {kind: words(f"talk.title.{kind}") for kind in KINDS_OF_PROMPT}
_WILL_HELP = words("talk.help.will")


def will_prompt(state: State, player: str) -> Prompt:
    field = TextField(WILL_LENGTH, state.nests[player].will)
    return Prompt("will", "will", _TITLES["will"], help=_WILL_HELP, aside=True, text=field)


def seance_prompts(state: State, player: str) -> tuple[Prompt, ...]:
    """Everyone has it every night, so that its button does not show who hears the dead, if anyone."""
    if player not in state.alive:
        return _chat(state, player, "seance", "dead", state.chat)
    if player == state.medium:
        return _chat(state, player, "seance", "medium", state.chat)
    return _chat(state, player, "seance", "unheard", [])


def public_chat_prompts(state: State, player: str) -> tuple[Prompt, ...]:
    return _chat(state, player, "chat", "chat", state.chat) if state.settings.pace == "forum" else ()


def _chat(state: State, player: str, kind: str, audience: str, thread: list[Line]) -> tuple[Prompt, ...]:
    sent = state.nests[player].messages_sent
    if sent == MESSAGES_A_PHASE:
        return ()
    help_line = words(f"talk.help.{audience}", left=MESSAGES_A_PHASE - sent)
    field = TextField(MESSAGE_LENGTH, thread=tuple(thread))
    return (Prompt(f"{kind}-{sent}", kind, _TITLES[kind], help=help_line, aside=True, text=field),)


def answer(context: Context, player: str, kind: str, text: str) -> None:
    state, nest = context.state, context.nest(player)
    if kind == "will":
        nest.will = text
        return
    if kind == "chat":
        _add_to_thread(state, words("talk.said", player=player, text=text))
        context.out.post("egghunt.talk.said", player=player, text=text)
    elif player == state.medium and player in state.alive:
        _send_to_the_dead(context, words("talk.medium_said", text=text))
    elif player in state.alive:
        context.tell_now((player,), words("talk.unheard", text=text))
    else:
        _send_to_the_dead(context, words("talk.ghost_said", player=player, text=text))
    nest.messages_sent += 1
    if nest.messages_sent == MESSAGES_A_PHASE:
        context.tell(player, "last_message", limit=MESSAGES_A_PHASE)


def _send_to_the_dead(context: Context, message: Line) -> None:
    state = context.state
    _add_to_thread(state, message)
    context.tell_now(tuple(player for player in state.players if player not in state.alive), message)
    # The medium gets an event of their own, so that the audience of the dead's note does not name them.
    if state.medium in state.alive:
        context.tell_now((state.medium,), message)


def _add_to_thread(state: State, message: Line) -> None:
    state.chat = [*state.chat, message][-THREAD_LENGTH:]
