"""The simultaneous turn. Eyes are open, so every screen has the same words and the same buttons.

What a step is for is written behind the held card. Whoever has nothing to do in a step names a suspect.
"""

from engine.games.werewolf.facts import Question
from engine.games.werewolf.night import dawn, news, news_due, picks, schedule
from engine.games.werewolf.role_kit.role import Power
from engine.games.werewolf.roles import ROLES
from engine.games.werewolf.state import State
from engine.rules.ballots import NOBODY, PICK_NOBODY
from engine.rules.events import Outbox
from engine.rules.nights import quick_turn
from engine.rules.phases import Phase, PhaseName, period
from engine.rules.prompts import Prompt, all_but
from engine.rules.stages import Stage
from engine.wording.lines import Line, line

# So that the last to pick can read what they learnt.
RESULTS_SECONDS = 4

_ASK, _HELP = Line("werewolf.ask.turn"), Line("werewolf.hint.turn")
_NAME_A_SUSPECT = Question(None)


def _powers(state: State, player: str) -> list[Power]:
    hand = state.hands[player]
    role = ROLES[hand.role]
    return schedule.turn_powers(state, role, hand.in_pack) if role.powers or hand.in_pack else []


def _step(state: State, player: str) -> int:
    return len(state.tonight.answers.get(player, ()))


def _powers_at(state: State, player: str, step: int) -> list[tuple[Power, tuple[str, ...]]]:
    """With their targets. A power keeps its step even if it is spent, so habit never fires the next."""
    powers, taken = _powers(state, player), set[str]()
    usable = []
    for power in powers[step:] if step + 1 == state.tonight.steps else powers[step : step + 1]:
        if targets := tuple(name for name in picks.targets_of(state, player, power) if name not in taken):
            usable.append((power, targets))
            taken.update(targets)
    return usable


def _is_choosing(state: State, player: str) -> bool:
    return state.stage == "turn" and _step(state, player) < state.tonight.steps and player in state.present()


def _question(state: State, player: str, step: int) -> Prompt:
    night, among = state.tonight, tuple(state.present())
    if usable := _powers_at(state, player, step):
        power = usable[0][0]
        targets = [name for name in among if any(name in names for _, names in usable)]
        choices = picks.choices_of(state, power, targets)
        shared = tuple((each.id, names) for each, names in usable) if len(usable) > 1 else ()
        question = Question(power.id, bool(power.charges), shared)
    else:
        choices, question = all_but(among, (player,)), _NAME_A_SUSPECT
    if night.may_hold_back or not choices:
        choices += (PICK_NOBODY,)
    title = line("werewolf.ask.turn_step", step=step + 1, steps=night.steps) if night.steps > 1 else _ASK
    return Prompt(picks.step_key(step), "pick", title, choices, _HELP, among=among, data=question)


def _answer(state: State, player: str, prompt: Prompt, reply: str, out: Outbox) -> None:
    step = _step(state, player)
    if usable := _powers_at(state, player, step):
        power = next((power for power, names in usable if reply in names), usable[0][0])
        picks.make_pick(state, player, power, reply, out)
    elif reply != NOBODY and not step:
        state.tonight.suspects[player] = reply
    state.tonight.answers.setdefault(player, []).append(reply)


def behind_the_card(state: State, player: str) -> tuple[Line, ...]:
    """What the player's next pick does."""
    if not _is_choosing(state, player):
        return ()
    usable = _powers_at(state, player, _step(state, player))
    shared = len(usable) > 1 and ROLES[state.hands[player].role].shared_step
    question = Line(shared or (f"werewolf.ask.{usable[0][0].id}" if usable else "werewolf.ask.suspect"))
    briefing = picks.briefing_of(state, player, _powers(state, player))
    return (briefing, question) if briefing else (question,)


def flash(state: State, player: str) -> Line | None:
    """Everyone gets a result, real or not, as soon as they have finished."""
    if player not in state.present() or _is_choosing(state, player):
        return None
    if finding := picks.finding_of(state, player, _powers(state, player)):
        return finding
    # Only the last pick is shown, since how many were held back would tell of the role.
    named = [answer for answer in state.tonight.answers.get(player, ()) if answer != NOBODY]
    return line("werewolf.you_picked", target=named[-1]) if named else Line("werewolf.you_picked_nobody")


def _show_results(state: State, out: Outbox) -> None:
    """Where the night may bring news, one screen has both."""
    state.enter("results")
    if news_due.may_come_tonight(state):
        state.tonight.results = {player: flash(state, player) for player in state.present()}
        dawn.settle_the_night(state, out)
        news.begin(state, out)


def _results_phase(state: State) -> Phase:
    hint, detail = Line("werewolf.hint.results"), Line("werewolf.results")
    return Phase(PhaseName.NIGHT, "results", period(state.round, True), hint, detail, RESULTS_SECONDS)


STAGES: dict[str, Stage[State]] = {
    "turn": quick_turn(
        players=State.present,
        steps=lambda state: state.tonight.steps,
        steps_taken=_step,
        question=_question,
        answer=_answer,
        then=_show_results,
    ),
    "results": Stage(
        phase=_results_phase, close=lambda state, out: dawn.break_dawn(state, out, eyes_shut=False)
    ),
}
