"""On the first night picks a model, or is given one at random. When the model dies, becomes a werewolf."""

from engine.games.werewolf.bots.mind import Mind
from engine.games.werewolf.highlights import Drama, highlight
from engine.games.werewolf.role import Power, Role, When
from engine.games.werewolf.roles import werewolf
from engine.games.werewolf.state import State
from engine.games.werewolf.verbs import become, first_night, send_news
from engine.rules.chance import chance
from engine.rules.events import Outbox

_MODEL = "model"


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
            highlight(state, Drama.GREAT, "werewolf.say.story.ran_wild", player=child, target=model)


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
    powers=(ADMIRE,),
    knows=_model,
    on_dawn=_draw_a_model,
    after_deaths=_run_wild,
)
