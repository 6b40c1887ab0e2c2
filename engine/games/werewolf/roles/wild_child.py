"""On the first night picks a model, or is given one at random. When the model dies, becomes a werewolf.

If the model leaves, the wild child is told, and stays with the village.
"""

from engine.games.werewolf.bots.mind import Mind
from engine.games.werewolf.end.highlights import Drama, highlight
from engine.games.werewolf.role_kit.role import Power, Role, When
from engine.games.werewolf.role_kit.verbs import become, first_night, send_news
from engine.games.werewolf.roles import werewolf
from engine.games.werewolf.state import Hand, State
from engine.rules.chance import chance
from engine.rules.events import Outbox

_MODEL, _DESERTED = "model", "deserted"


def _adopt(state: State, child: str, model: str, out: Outbox) -> None:
    state.hands[child].marks[_MODEL] = model
    send_news(state, child, out, "werewolf.note.model", target=model)
    out.record("werewolf.recap.model", player=child, target=model)


def _draw_a_model(state: State, child: str, out: Outbox) -> None:
    if first_night(state) and not _model(state, child) and state.others(child):
        _adopt(state, child, chance(state.seed, "model").choice(state.others(child)), out)


def _model(state: State, child: str) -> list[str]:
    marks = state.hands[child].marks
    return [marks[_MODEL]] if _MODEL in marks else []


def _run_wild(state: State, child: str, out: Outbox) -> None:
    for model in _model(state, child):
        if model not in state.alive:
            become(state, child, werewolf.ROLE, out)
            highlight(state, Drama.ESSENTIAL, "werewolf.say.story.ran_wild", player=child, target=model)


def _stay_tame(state: State, child: str, leaver: str, out: Outbox) -> None:
    if leaver in _model(state, child):
        state.hands[child].marks[_DESERTED] = ""
        send_news(state, child, out, "werewolf.note.model_left", target=leaver)


def _card_once_deserted(hand: Hand) -> str | None:
    return "werewolf.card_without_model" if _DESERTED in hand.marks else None


ADMIRE = Power(
    id="admire",
    when=When.BIND,
    effect=lambda effects, child, model: _adopt(effects.state, child, model, effects.out),
    nights=first_night,
    plan=Mind.anyone,
)

ROLE = Role(
    id="wild-child",
    becomes=werewolf.ROLE,
    brings_news=True,
    nights_of_news=first_night,
    powers=(ADMIRE,),
    knows=_model,
    amended_card=_card_once_deserted,
    on_dawn=_draw_a_model,
    on_leaver=_stay_tame,
    after_deaths=_run_wild,
)
