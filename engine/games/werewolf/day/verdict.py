"""How a day ends: the condemnation and last words, or no verdict, and then a moment to react."""

from collections.abc import Sequence

from engine.games.werewolf.day.counting import weight_of
from engine.games.werewolf.end.highlights import Drama, highlight
from engine.games.werewolf.interlude import LISTEN
from engine.games.werewolf.roles import living_holders
from engine.games.werewolf.state import VERDICT, VILLAGE, State
from engine.rules.events import Outbox
from engine.rules.phases import SECONDS_BEFORE_VERDICT, NextButton, Phase, PhaseName, Vote, period
from engine.rules.prompts import Choice, Prompt
from engine.rules.stages import Stage
from engine.wording.lines import Line, line

LAST_WORDS_SECONDS = 15
# After a day without a verdict, it is also the moment in which the vote can be repeated.
REACTION_SECONDS = SECONDS_BEFORE_VERDICT

GO_ON = NextButton(Line("werewolf.next.go_on"))
_FINISHED = (Choice("done", Line("werewolf.choice.finished"), ends_turn=True),)
_LAST_WORDS = Prompt("last-words", "last-words", Line("werewolf.ask.last_words"), _FINISHED)
DEFENCE = Prompt("defence", "defence", Line("werewolf.ask.defence"), _FINISHED)


def condemn(state: State, player: str, backers: Sequence[str], runner_up: int, out: Outbox) -> None:
    """`runner_up` is the most votes that went any other way. Who the backers are may be a secret."""
    votes = weight_of(state, backers)
    if votes > 2 and votes == weight_of(state, state.others(player)):
        out.say("werewolf.say.unanimous", cue="gavel", player=player)
    elif runner_up and votes == runner_up + 1:
        out.say("werewolf.say.narrow", cue="gavel", player=player)
    else:
        out.say("werewolf.say.voted_out", cue="gavel", player=player)
    state.day.condemned, state.day.condemned_by, state.day.is_over = player, tuple(backers), True
    state.enter("verdict")


def _highlight_verdict(state: State, player: str) -> None:
    hand, backers = state.hands[player], state.day.condemned_by
    if hand.in_pack and (traitors := tuple(voter for voter in backers if state.hands[voter].in_pack)):
        highlight(state, Drama.GREAT, "werewolf.say.story.betrayal", players=traitors, target=player)
    elif hand.in_pack:
        highlight(state, Drama.PLAIN, "werewolf.say.story.caught", player=player, round=state.round)
    elif hand.team == VILLAGE:
        highlight(state, Drama.PLAIN, "werewolf.say.story.wronged", player=player, role=hand.role)


def end_without_verdict(state: State, key: str, out: Outbox) -> None:
    """The key's line says why."""
    out.say(key)
    out.record("werewolf.recap.no_verdict")
    state.day.is_over = state.day.ended_without_verdict = True
    state.end_stage()


def _after_the_verdict(state: State, out: Outbox) -> None:
    day = state.day
    if day.is_spared and day.on_trial and state.hands[day.on_trial].in_pack:
        highlight(state, Drama.GREAT, "werewolf.say.story.acquitted", player=day.on_trial)
    day.is_spared = False
    if state.day.condemned and state.settings.last_words:
        out.say("werewolf.say.last_words", player=state.day.condemned)
        state.enter("last-words")
    else:
        _carry_out(state, out)


def _carry_out(state: State, out: Outbox) -> None:
    if state.day.condemned:
        state.dying[state.day.condemned] = VERDICT
        for player, role in living_holders(state):
            if role.on_verdict:
                role.on_verdict(state, player, out)
        if state.day.condemned in state.dying:
            _highlight_verdict(state, state.day.condemned)
    state.end_stage()


def _drop_if_gone(state: State, out: Outbox) -> None:
    if state.day.condemned and state.day.condemned not in state.alive:
        state.day.condemned = None
        state.end_stage()


def _counted(state: State) -> Vote | None:
    """A jury cannot vote again on someone who has left."""
    return Vote.COUNTED if state.day.on_trial in (None, *state.alive) else None


def _verdict_phase(state: State) -> Phase:
    condemned = state.day.condemned
    detail = line("werewolf.detail.condemned", player=condemned) if condemned else None
    title, vote = period(state.round, False), _counted(state)
    return Phase(PhaseName.DAY, state.stage_key, title, LISTEN, detail, SECONDS_BEFORE_VERDICT, vote=vote)


def _last_words_phase(state: State) -> Phase:
    assert state.day.condemned
    detail = line("werewolf.detail.last_words", player=state.day.condemned)
    return Phase(
        PhaseName.DAY,
        state.stage_key,
        period(state.round, False),
        detail,
        detail,
        LAST_WORDS_SECONDS,
        next=GO_ON,
        vote=Vote.COUNTED,
    )


def _reaction_phase(state: State) -> Phase:
    hint = Line("werewolf.hint.reaction")
    title, vote = period(state.round, False), _counted(state) if state.day.ended_without_verdict else None
    return Phase(PhaseName.DAY, state.stage_key, title, hint, seconds=REACTION_SECONDS, vote=vote)


STAGES: dict[str, Stage[State]] = {
    "verdict": Stage(
        phase=_verdict_phase, close=_after_the_verdict, review=_drop_if_gone, result_pending=True
    ),
    "last-words": Stage(
        phase=_last_words_phase,
        close=_carry_out,
        asked=lambda state: [player for player in state.alive if player == state.day.condemned],
        prompts=lambda state, player: (_LAST_WORDS,) if player == state.day.condemned else (),
        answer=lambda state, player, prompt, reply, out: _carry_out(state, out),
        review=_drop_if_gone,
        result_pending=True,
    ),
    "reaction": Stage(phase=_reaction_phase),
}
