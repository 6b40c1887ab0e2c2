"""The narrated night. Every role in the deck is called for a fixed time, even from the centre."""

from math import ceil

from engine.games.changelings import day
from engine.games.changelings.night import findings
from engine.games.changelings.night.settling import draw_missing_picks, places_for, ways_of
from engine.games.changelings.role import Role, Way
from engine.games.changelings.roles import ROLES
from engine.games.changelings.state import State
from engine.rules.events import Moment, Outbox
from engine.rules.nights import Calls
from engine.rules.prompts import PASS, Choice, Prompt, place_choices
from engine.wording.lines import Line

STRETCH_FOR_NEWCOMERS = 1.5
_BACK = Choice("back", Line("changelings.choice.back"), minor=True)
_SEEN = Choice("seen", Line("table.deal.got_it"), minor=True)


def begin(state: State, out: Outbox) -> None:
    state.calls = [role for role in state.deck if ROLES[role].seconds]
    out.coach("changelings.say.coach.narrated")
    out.coach("table.say.coach_pad")
    state.enter("nightfall")
    out.call("changelings.say.dusk", cue="dusk", moment=Moment.DUSK)
    out.coach("table.say.tap_the_pad", "short")


def _called(state: State) -> Role:
    return ROLES[state.calls[0]]


def _awake(state: State) -> list[str]:
    return [player for player in state.dealt_as(state.calls[0]) if player not in state.left]


def _seconds(state: State) -> int:
    return ceil(_called(state).seconds * (STRETCH_FOR_NEWCOMERS if state.occasion.has_newcomers else 1))


def _wake(state: State, out: Outbox) -> None:
    role = _called(state).id
    state.woken.append(role)
    state.shown.append(role)
    out.call(f"changelings.say.wake.{role}")
    out.coach(f"changelings.say.coach_call.{role}", "short")


def _sleep(state: State, out: Outbox) -> None:
    draw_missing_picks(state, _called(state))
    out.call(f"changelings.say.sleep.{_called(state).id}")


def _break_dawn(state: State, out: Outbox) -> None:
    state.is_morning = True
    out.call("changelings.say.dawn", cue="dawn", moment=Moment.DAWN)
    day.begin(state, out)


def _question(state: State, player: str | None, ways: tuple[Way, ...], told: Line | None = None) -> Prompt:
    """Its title and its tiles are the same for whoever is called, and for nobody."""
    role, replies = _called(state), state.replies.get(player or "", ())
    key, passing = f"step-{len(replies)}", () if role.must_act else (PASS,)
    if not role.ways:
        title = Line(f"changelings.told.{role.id}")
        return Prompt(key, "look", title, (_SEEN,), told, among=state.players)
    way = next((way for way in role.ways if way.id in replies[-1:]), None)
    if len(role.ways) > 1 and not way:
        choices = tuple(Choice(each.id, Line(f"changelings.way.{each.id}")) for each in ways)
        return Prompt(key, "way", Line("changelings.ask.way"), choices + passing, told)
    if way:
        passing = (_BACK,)
    way = way or role.ways[0]
    choices = (*place_choices(places_for(way, player, state.players)), *passing) if ways else (_SEEN,)
    # On a screen in the middle, the tiles are those of the empty call.
    among = places_for(way, None, state.players) if way.in_centre else ()
    title = Line(f"changelings.ask.{way.id}")
    return Prompt(key, way.id, title, choices, told, final=True, among=among, pick=way.count)


def _prompts(state: State, player: str) -> tuple[Prompt, ...]:
    if player not in _awake(state) or player in state.picks:
        return ()
    told = findings.in_one_line(state, player)
    return (_question(state, player, ways_of(state, player), told),)


def _answer(state: State, player: str, prompt: Prompt, reply: str, out: Outbox) -> None:
    if reply in (PASS.id, _SEEN.id):
        state.picks[player] = ()
    elif prompt.kind == "way" or reply == _BACK.id:
        state.replies.setdefault(player, []).append(reply)
    else:
        state.picks[player] = (reply,)


def _answer_several(state: State, player: str, prompt: Prompt, replies: tuple[str, ...], out: Outbox) -> None:
    state.picks[player] = replies


def flash(state: State, player: str) -> Line | None:
    """What a called player is shown once they have answered."""
    if player not in _awake(state) or player not in state.picks:
        return None
    return findings.in_one_line(state, player) or Line("changelings.learnt.passed")


STAGES = Calls[State](
    dusk="nightfall",
    queue=lambda state: state.calls,
    key=lambda state: state.calls[0],
    called=lambda state: f"changelings.called.{state.calls[0]}",
    seconds=_seconds,
    wake=_wake,
    sleep=_sleep,
    then=_break_dawn,
    asked=_awake,
    prompts=_prompts,
    answer=_answer,
    answer_several=_answer_several,
    empty_call=lambda state: _question(state, None, _called(state).ways),
).stages()
