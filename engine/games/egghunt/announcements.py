"""Dusk and dawn are settled in one step, and told piece by piece, so screens keep step with the voice."""

from collections.abc import Callable

import msgspec
from msgspec.structs import replace

from engine.games.egghunt.kind import Context
from engine.games.egghunt.state import Nest, State


def settle(context: Context, rules: Callable[[Context], None]) -> None:
    """Applies the rules that end a day or a night, and makes the first announcement."""
    state = context.state
    state.nests_on_show = msgspec.msgpack.decode(msgspec.msgpack.encode(state.nests), type=dict[str, Nest])
    rules(context)
    context.deliver()
    state.announcements, context.announcements = context.announcements, []
    _speak(context)


def move_on(context: Context) -> None:
    """Makes the next announcement. After the last, the notes arrive."""
    state = context.state
    del state.announcements[0]
    if state.announcements:
        _speak(context)
    else:
        finish(context)


def finish(context: Context) -> None:
    state = context.state
    context.notes[:0] = state.waiting_notes
    state.announcements, state.nests_on_show, state.waiting_notes = [], {}, []
    context.deliver()


def as_shown(state: State) -> State:
    """The state as far as the narrator has told it."""
    if not state.announcements:
        return state
    untold = {announcement.victim for announcement in state.announcements[1:]}
    alive = [player for player in state.players if player in state.alive or player in untold]
    return replace(state, alive=alive, nests=state.nests_on_show)


def _speak(context: Context) -> None:
    for speech in context.state.announcements[0].speech:
        context.out.say(speech.line.key, speech.cue, speech.fact, **speech.line.values)
        context.out.show(speech.tableau)
