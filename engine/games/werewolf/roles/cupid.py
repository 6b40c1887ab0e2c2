"""On the first night binds two lovers, perhaps including themselves. The two learn of it at dawn.

When one dies, so does the other. Unless both are picked, there are no lovers.
"""

from msgspec.structs import replace

from engine.games.werewolf.bots.mind import Mind
from engine.games.werewolf.end.highlights import Drama, highlight
from engine.games.werewolf.role_kit.effects import Effects
from engine.games.werewolf.role_kit.role import Power, Role, When
from engine.games.werewolf.role_kit.verbs import first_night, send_news
from engine.games.werewolf.state import LOVERS, State


def _second_lovers(state: State, cupid: str) -> list[str]:
    first = state.pick(cupid, FIRST_LOVER.id)
    return [player for player in state.present() if player != first]


def _bind(effects: Effects, cupid: str, second: str) -> None:
    state, out, first = effects.state, effects.out, effects.state.pick(cupid, FIRST_LOVER.id)
    if first is None or first not in state.present():
        return
    for lover, other in ((first, second), (second, first)):
        state.hands[lover].lover = other
        send_news(state, lover, out, "werewolf.note.in_love", target=other)
    lovers = tuple(player for player in state.players if player in (first, second))
    out.tell([cupid], "werewolf.note.bound", players=lovers)
    out.record("werewolf.recap.bound", player=cupid, players=lovers)
    drama = Drama.GREAT if state.are_mixed_lovers(first) else Drama.PLAIN
    if cupid in lovers:
        lover = second if first == cupid else first
        highlight(state, drama, "werewolf.say.story.bound_self", player=cupid, lover=lover)
    else:
        highlight(state, drama, "werewolf.say.story.bound", player=cupid, players=lovers)


FIRST_LOVER = Power(
    id="bind",
    when=When.BIND,
    targets=lambda state, cupid: state.present(),
    nights=first_night,
    plan=Mind.anyone,
)
SECOND_LOVER = replace(FIRST_LOVER, id="bind-again", effect=_bind, targets=_second_lovers)

ROLE = Role(
    id="cupid",
    brings_news=True,
    nights_of_news=first_night,
    kills=True,
    first_night_kills=1,
    sides=(LOVERS,),
    powers=(FIRST_LOVER, SECOND_LOVER),
    seconds=15,
)
