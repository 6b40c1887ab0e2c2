"""The night, from dusk until its effects are known. Only its prompts depend on who is alive."""

from functools import lru_cache

from engine.games.werewolf.facts import PickedBy
from engine.games.werewolf.guide import night_actions
from engine.games.werewolf.roles import ROLES
from engine.games.werewolf.roles.role import Role
from engine.games.werewolf.state import Settings, State
from engine.rules.ballots import voters_for, without
from engine.rules.events import Outbox
from engine.rules.prompts import Choice, Prompt, player_choices
from engine.wording.lines import Line, line

_EYES_OPEN = ("quick", "results")
_PICKED_NOBODY = Line("werewolf.you_picked_nobody")
_ASK_QUICK = Line("werewolf.ask.quick")


def begin(state: State, out: Outbox) -> None:
    state.round += 1
    state.votes = {}
    if state.settings.night == "quick":
        state.stage = "quick"
        out.say("werewolf.say.quick_night", cue="dusk")
        out.coach("table.say.coach_quick_night")
    else:
        state.stage = "dusk"
        out.say("werewolf.say.dusk", cue="dusk")
        out.say("table.say.tap_the_pad")
        out.coach("table.say.coach_pad")


def advance(state: State, out: Outbox) -> bool:
    """Moves to the next part of the night. Returns False when there is none."""
    if state.stage == "quick":
        state.stage = "results"
        return True
    if state.stage == "results":
        for role in ROLES.values():
            _settle(state, role, out)
        return False
    if state.stage == "call":
        _settle(state, ROLES[state.called], out)
        state.stage = "sleep"
        out.say(f"werewolf.say.sleep.{state.called}")
        return True
    in_deck = state.roles.values()
    calls = [role.id for role in ROLES.values() if role.seconds and role.id in in_deck]
    waiting = calls if state.stage == "dusk" else calls[calls.index(state.called) + 1 :]
    if not waiting:
        return False
    state.stage, state.called = "call", waiting[0]
    out.say(f"werewolf.say.wake.{state.called}", cue="howl" if ROLES[state.called].pack else None)
    out.coach(f"werewolf.say.coach.{state.called}")
    return True


def _settle(state: State, role: Role, out: Outbox) -> None:
    role.settle(state, _picks_of(state, role), out)


def _picks_of(state: State, role: Role) -> dict[str, str]:
    return {player: state.picks[player] for player in state.holders(role.id) if player in state.picks}


def prompts(state: State, player: str) -> tuple[Prompt, ...]:
    quick = state.stage == "quick"
    if not (quick or (state.stage == "call" and state.roles[player] == state.called)):
        return ()
    role = ROLES[state.roles[player]]
    final = quick or role.learn is not None
    present = state.present()
    if player not in present or (final and player in state.picks):
        return ()
    targets = [target for target in present if role.may_pick(state, player, target)]
    if not targets:
        return ()
    choices = _with_pack_picks(state, role, targets) if role.pack and state.picks else player_choices(targets)
    if quick:
        # Eyes are open, so every role's screen has the same words and the same buttons.
        help_line = _quick_help(frozenset(state.roles.values()), state.settings)
        return (Prompt("pick", "pick", _ASK_QUICK, choices, help_line, final=True, among=tuple(present)),)
    title = Line(f"werewolf.ask.{role.id}")
    return (Prompt("pick", role.verb, title, choices, chosen=state.picks.get(player), final=final),)


def empty_call(state: State) -> Prompt | None:
    if state.stage != "call":
        return None
    role = ROLES[state.called]
    title = Line(f"werewolf.ask.{role.id}")
    return Prompt("pick", role.verb, title, player_choices(state.present()), final=role.learn is not None)


@lru_cache(maxsize=32)
def _quick_help(deck: frozenset[str], settings: Settings) -> Line:
    return line("werewolf.hint.quick", actions=night_actions(deck, settings))


def _with_pack_picks(state: State, role: Role, targets: list[str]) -> tuple[Choice, ...]:
    picks = _picks_of(state, role)
    return tuple(
        Choice(target, detail=line("werewolf.picked_by", players=pickers), data=PickedBy(pickers))
        if (pickers := voters_for(picks, target, picks))
        else Choice(target)
        for target in targets
    )


def pick(state: State, player: str, target: str, out: Outbox) -> None:
    state.picks[player] = target
    if learn := ROLES[state.roles[player]].learn:
        finding = learn(state, player, target)
        out.tell([player], finding.line.key, finding.fact, **finding.line.values)


def flash(state: State, player: str) -> Line | None:
    """What a final pick leaves on the phone, until dawn or until its owner has to close their eyes."""
    if player not in state.picks:
        return _PICKED_NOBODY if state.stage == "results" and player in state.alive else None
    role, target, quick = ROLES[state.roles[player]], state.picks[player], state.stage in _EYES_OPEN
    if role.learn and (quick or (state.stage == "call" and state.called == role.id)):
        return role.learn(state, player, target).line
    return line("werewolf.you_picked", target=target) if quick else None


def drop(state: State, leaver: str) -> None:
    """Drops the picks by and for a leaver, except those that have already revealed something."""
    state.leaving.append(leaver)
    answered = {p: target for p, target in state.picks.items() if ROLES[state.roles[p]].learn}
    # In a quick night, asking again would show the table who had picked the leaver.
    if state.stage in _EYES_OPEN:
        answered |= {p: target for p, target in state.picks.items() if p != leaver}
    state.picks = without(state.picks, leaver) | answered
