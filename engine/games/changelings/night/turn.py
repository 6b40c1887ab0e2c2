"""The quick night. Eyes are open, so every screen has the same words and the same buttons.

Each step is one pick, and what it is for is written behind the held card. Then everyone reads a result.
"""

from engine.games.changelings import day
from engine.games.changelings.night.settling import draw_missing_picks, places_for, ways_of
from engine.games.changelings.role import CENTRE, Way
from engine.games.changelings.roles import ROLES
from engine.games.changelings.state import State
from engine.rules.events import Moment, Outbox
from engine.rules.nights import quick_turn
from engine.rules.phases import NextButton, Phase, PhaseName
from engine.rules.prompts import PASS, Prompt, got_it, place_choices
from engine.rules.stages import Stage
from engine.rules.tableau import Place
from engine.wording.lines import Line, line

RESULTS_SECONDS = 20
_GOT_IT = got_it("result", Line("changelings.ask.result"))
_GO_ON = NextButton(Line("changelings.next.go_on"), warning=Line("table.say.warn_unready"))
_ASK, _HELP = Line("changelings.ask.turn"), Line("changelings.hint.turn")


def begin(state: State, out: Outbox) -> None:
    state.woken = [role for role in state.deck if ROLES[role].seconds]
    out.mark(Moment.DUSK, "changelings.say.quick_night", cue="dusk")
    out.coach("changelings.say.coach.quick", "short")
    state.enter("turn")


def _steps(state: State) -> int:
    return max(ROLES[role].most_picks for role in state.deck)


def _step(state: State, player: str) -> int:
    return len(state.replies.get(player, ()))


def _open_ways(state: State, player: str) -> list[Way]:
    """Those that the player's picks so far have begun, and have not finished."""
    if player in state.picks:
        return []
    begun = set(state.replies.get(player, ()))
    return [way for way in ways_of(state, player) if begun <= set(places_for(way, player, state.players))]


def _question(state: State, player: str, step: int) -> Prompt:
    among, made = (*state.players, *CENTRE), state.replies.get(player, ())
    places: list[Place] = [place for place in among if place != player]
    if ways := _open_ways(state, player):
        places = [p for way in ways for p in places_for(way, player, state.players) if p not in made]
    steps = _steps(state)
    title = line("changelings.ask.turn_step", step=step + 1, steps=steps) if steps > 1 else _ASK
    return Prompt(f"step-{step}", "pick", title, (*place_choices(tuple(places)), PASS), _HELP, among=among)


def _answer(state: State, player: str, prompt: Prompt, reply: str, out: Outbox) -> None:
    """A pass gives up a power that is half used, too."""
    replies = state.replies.setdefault(player, [])
    replies.append(reply)
    if reply == PASS.id:
        state.picks.setdefault(player, ())
    elif any(way.count == len(replies) for way in _open_ways(state, player)):
        state.picks[player] = tuple(place for place in (*state.players, *CENTRE) if place in replies)


def behind_the_card(state: State, player: str) -> tuple[Line, ...]:
    """What the player's next pick does."""
    step = _step(state, player)
    if step == _steps(state):
        return ()
    if not _open_ways(state, player):
        return (Line("changelings.step.idle"),)
    role = state.dealt[player]
    return (Line(f"changelings.second_step.{role}" if step else f"changelings.step.{role}"),)


def _show_results(state: State, out: Outbox) -> None:
    for role in state.deck:
        draw_missing_picks(state, ROLES[role])
    state.shown, state.unread = list(state.woken), state.stayers()
    state.enter("results")
    out.say("changelings.say.results")


def _readers(state: State) -> list[str]:
    return [player for player in state.unread if player not in state.left]


def _results_phase(state: State) -> Phase:
    hint, detail = Line("changelings.hint.results"), Line("changelings.detail.results")
    return Phase(
        PhaseName.NIGHT, "results", state.heading, hint, detail, RESULTS_SECONDS, next=_GO_ON, turns=True
    )


def _break_dawn(state: State, out: Outbox) -> None:
    state.unread, state.is_morning = [], True
    out.mark(Moment.DAWN, "changelings.say.quick_dawn", cue="dawn")
    day.begin(state, out)


STAGES: dict[str, Stage[State]] = {
    "turn": quick_turn(
        players=State.stayers,
        steps=_steps,
        steps_taken=_step,
        question=_question,
        answer=_answer,
        then=_show_results,
    ),
    "results": Stage(
        phase=_results_phase,
        close=_break_dawn,
        asked=_readers,
        prompts=lambda state, player: (_GOT_IT,) if player in _readers(state) else (),
        answer=lambda state, player, prompt, reply, out: state.unread.remove(player),
    ),
}
