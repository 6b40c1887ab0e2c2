"""The talk, with its board of claims, and the secret vote."""

from engine.games.changelings.claims import BOARD
from engine.games.changelings.end import reveal
from engine.games.changelings.state import State
from engine.rules.events import Outbox
from engine.rules.phases import NextButton, Phase, PhaseName, Vote
from engine.rules.prompts import Prompt, all_but
from engine.rules.secret_ballot import secret_ballot
from engine.rules.stages import Stage
from engine.wording.lines import Line

VOTE_SECONDS = 45
_START_VOTE = NextButton(Line("changelings.next.vote"), in_menu="start_vote")
_COUNT = NextButton(Line("changelings.next.count"), warning=Line("changelings.say.warn_count"))
_ASK, _HELP = Line("changelings.ask.vote"), Line("changelings.hint.ballot")


def begin(state: State, out: Outbox) -> None:
    state.enter("talk")
    out.say("changelings.say.talk")
    out.coach("changelings.say.coach.board", "short")
    out.coach("changelings.say.coach.talk")
    out.tell_of_next("changelings.say.coach.next")


def _talk_phase(state: State) -> Phase:
    hint, detail = Line("changelings.hint.talk"), Line("changelings.detail.talk")
    seconds = state.settings.talk_seconds(len(state.players))
    return Phase(PhaseName.DAY, state.stage_key, state.heading, hint, detail, seconds, next=_START_VOTE)


def _open_vote(state: State, out: Outbox) -> None:
    state.enter("vote")
    out.say("changelings.say.vote", cue="chime")
    out.coach("changelings.say.coach.vote")


def vote_again(state: State, out: Outbox) -> None:
    state.ballots, state.replayed = {}, None
    state.repeat_vote("vote", out)


def _vote_phase(state: State) -> Phase:
    hint, detail = Line("changelings.hint.voted"), Line("changelings.detail.vote")
    return Phase(
        PhaseName.VOTE,
        state.stage_key,
        state.heading,
        hint,
        detail,
        VOTE_SECONDS,
        next=_COUNT,
        vote=Vote.OPEN,
    )


def _paper(state: State, voter: str) -> tuple[Prompt, ...]:
    """A player who has left can still be voted for."""
    return (Prompt("vote", "vote", _ASK, all_but(state.players, (voter,)), _HELP),)


STAGES: dict[str, Stage[State]] = {
    "talk": Stage(
        phase=_talk_phase,
        close=_open_vote,
        asked=State.stayers,
        prompts=lambda state, player: () if player in state.left else BOARD.prompts(state, player),
        answer=lambda state, player, prompt, reply, out: BOARD.answer(state, player, reply),
    ),
    "vote": secret_ballot(
        phase=_vote_phase,
        voters=State.stayers,
        box=lambda state: state.ballots,
        paper=_paper,
        count=reveal.begin,
    ),
}
