"""The eyes-shut part of a night. Only its prompts depend on who is alive."""

from collections.abc import Sequence

from engine.games.werewolf.facts import Question
from engine.games.werewolf.night import dawn, pack, picks, schedule
from engine.games.werewolf.role_kit.role import Power
from engine.games.werewolf.role_kit.verbs import violent_nights
from engine.games.werewolf.roles import ROLES
from engine.games.werewolf.setup import lessons
from engine.games.werewolf.state import PACK, State
from engine.rules.ballots import PICK_NOBODY
from engine.rules.events import Moment, Outbox
from engine.rules.nights import Calls
from engine.rules.prompts import Choice, Prompt, player_choices
from engine.wording.lines import Line

_START_AGAIN = Choice("again", Line("werewolf.choice.start_again"), minor=True)


def begin_night(state: State, out: Outbox) -> None:
    state.night = schedule.plan_night(state)
    state.night.attacks, state.extra_attacks = 1 + state.extra_attacks, 0
    if state.night.calls:
        state.enter("nightfall")
        out.call("werewolf.say.dusk", cue="dusk", moment=Moment.DUSK)
        out.coach("table.say.tap_the_pad", "short")
    else:
        out.mark(Moment.DUSK, "werewolf.say.quick_night", cue="dusk")
        state.enter("turn")


def are_eyes_shut(state: State) -> bool:
    return state.stage in STAGES


def called_players(state: State) -> list[str]:
    call, hands = state.tonight.calls[0], state.hands
    return state.living_pack() if call == PACK else [p for p in state.present() if hands[p].call == call]


def _call_name(state: State) -> str:
    call = state.tonight.calls[0]
    return state.call_names.get(call, call)


def _after_the_calls(state: State, out: Outbox) -> None:
    if state.tonight.steps:
        out.call("werewolf.say.take_turns")
        lessons.teach_the_turn(state, out)
        state.enter("turn")
    else:
        dawn.break_dawn(state, out, eyes_shut=True)


def _announce_call(state: State, out: Outbox) -> None:
    call, name = state.tonight.calls[0], _call_name(state)
    if call == PACK and not violent_nights(state):
        out.call(
            "werewolf.say.wake.idle_pack" if lessons.may_hunt_alone(state) else "werewolf.say.pack_meets"
        )
        return
    out.call(f"werewolf.say.wake.{name}")
    lessons.coach_call(state, call, out)


def _end_call(state: State, out: Outbox) -> None:
    if state.tonight.calls[0] == PACK:
        pack.choose_victims(state, out)
        out.call("werewolf.say.sleep.pack")
    else:
        out.call("werewolf.say.sleep.role", role=_call_name(state))


def _powers(state: State, player: str) -> list[Power]:
    """What the player may use in this call, which is nothing unless they are called."""
    night, hand = state.tonight, state.hands[player]
    if player not in state.alive or player in night.leaving:
        return []
    if night.calls[0] == PACK:
        return schedule.usable(state, pack.POWERS) if hand.in_pack else []
    return schedule.usable(state, ROLES[hand.role].powers) if hand.call == night.calls[0] else []


def _current_step(state: State, player: str, powers: list[Power]) -> tuple[int, Sequence[str]] | None:
    """The place and the targets of the first unanswered power. The last stays open, unless it is final."""
    step, made = None, state.tonight.picks.get(player, ())
    for place, power in enumerate(powers):
        if power.reveals and power.id in made:
            step = None
        elif targets := picks.targets_of(state, player, power):
            step = place, targets
            if power.id not in made:
                break
    return step


def _question(
    power: Power, place: int, choices: tuple[Choice, ...], told: Line | None = None, chosen: str | None = None
) -> Prompt:
    if power.charges:
        choices += (PICK_NOBODY,)
    title, data = Line(f"werewolf.ask.{power.id}"), Question(power.id, bool(power.charges))
    return Prompt(
        picks.step_key(place), power.id, title, choices, told, chosen, bool(power.reveals), data=data
    )


def _prompts(state: State, player: str) -> tuple[Prompt, ...]:
    powers = _powers(state, player)
    if not (step := _current_step(state, player, powers)):
        return ()
    place, targets = step
    power, choices = powers[place], picks.choices_of(state, powers[place], targets)
    if place and any(state.pick(player, earlier.id) for earlier in powers[:place]):
        choices += (_START_AGAIN,)
    briefing = picks.briefing_of(state, player, powers)
    return (_question(power, place, choices, briefing, state.pick(player, power.id)),)


def _answer(state: State, player: str, prompt: Prompt, reply: str, out: Outbox) -> None:
    powers = _powers(state, player)
    if reply == _START_AGAIN.id:
        _forget_picks(state, player, powers)
    elif step := _current_step(state, player, powers):
        picks.make_pick(state, player, powers[step[0]], reply, out)


def _forget_picks(state: State, player: str, powers: list[Power]) -> None:
    for power in powers:
        state.tonight.picks.get(player, {}).pop(power.id, None)


def _ask_again_after_a_leaver(state: State, out: Outbox) -> None:
    for player in called_players(state):
        changeable = [power for power in _powers(state, player) if not power.reveals]
        if any(state.pick(player, power.id) in state.tonight.leaving for power in changeable):
            _forget_picks(state, player, changeable)


def _empty_call(state: State) -> Prompt | None:
    call = state.tonight.calls[0]
    powers = schedule.usable(state, pack.POWERS if call == PACK else ROLES[call].powers)
    return _question(powers[0], 0, player_choices(state.present())) if powers else None


def flash(state: State, player: str) -> Line | None:
    """What a called player is told once they have no question left."""
    powers = _powers(state, player)
    if not powers:
        called = called_players(state)
        if player not in called:
            return None
        return Line("werewolf.flash.meeting" if len(called) > 1 else "werewolf.flash.alone")
    if _current_step(state, player, powers):
        return None
    if any(power.reveals and state.pick(player, power.id) for power in powers):
        return picks.finding_of(state, player, powers) or Line("werewolf.flash.answer_at_dawn")
    return picks.briefing_of(state, player, powers) or Line("werewolf.flash.nothing_to_do")


STAGES = Calls[State](
    dusk="nightfall",
    queue=lambda state: state.tonight.calls,
    key=_call_name,
    called=lambda state: f"werewolf.called.{_call_name(state)}",
    seconds=lambda state: schedule.call_seconds(state, state.tonight.calls[0]),
    wake=_announce_call,
    sleep=_end_call,
    then=_after_the_calls,
    asked=called_players,
    prompts=_prompts,
    answer=_answer,
    review=_ask_again_after_a_leaver,
    empty_call=_empty_call,
    awake_together=lambda state: tuple(state.living_pack()) if state.tonight.calls[0] == PACK else (),
).stages()
