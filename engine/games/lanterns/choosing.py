"""The first two steps of a round: the leader names a party, and everyone votes on it."""

from msgspec.structs import replace

from engine.games.lanterns.facts import Party
from engine.games.lanterns.phases import cut_short, listening
from engine.games.lanterns.state import State
from engine.rules.events import Moment, Outbox
from engine.rules.phases import SECONDS_BEFORE_VERDICT, Phase, PhaseName, Vote
from engine.rules.prompts import Choice, Form, Prompt, player_choices
from engine.rules.secret_ballot import secret_ballot
from engine.rules.stages import Stage
from engine.wording.lines import Line, line

YES, NO = "yes", "no"
_VOTES = tuple(Choice(vote, Line(f"lanterns.choice.{vote}")) for vote in (YES, NO))
_PASS_THE_LEAD, _COUNT = cut_short("party"), cut_short("approve")


def begin_lantern(state: State, out: Outbox) -> None:
    state.begin_round()
    out.mark(Moment.CHAPTER, "lanterns.say.lantern", round=state.round)
    if state.snuffs_needed > 1:
        out.say("lanterns.say.sturdy")
    call_the_leader(state, out)


def call_the_leader(state: State, out: Outbox) -> None:
    state.enter("party")
    state.members = ()
    if state.is_last_chance:
        out.say("lanterns.say.last_chance", cue="toll")
    out.say("lanterns.say.lead", player=state.leader, count=state.party_size)
    if state.stage_key == "party":
        out.coach("lanterns.say.coach.party")


def pass_the_lead(state: State) -> None:
    state.leader = state.players[(state.players.index(state.leader) + 1) % len(state.players)]


def _naming(state: State) -> Phase:
    return Phase(
        PhaseName.DAY,
        state.stage_key,
        state.heading,
        line("lanterns.hint.party", player=state.leader, count=state.party_size),
        line("lanterns.detail.party", player=state.leader),
        state.settings.talk_seconds or None,
        next=_PASS_THE_LEAD,
        awaited=(state.leader,),
    )


def _ask_the_leader(state: State, player: str) -> tuple[Prompt, ...]:
    if player != state.leader:
        return ()
    title, everyone = line("lanterns.ask.party", round=state.round), player_choices(state.players)
    return (
        Prompt(
            "party", "party", title, everyone, data=state.record, form=Form.PROPOSAL, pick=state.party_size
        ),
    )


def _name_the_party(state: State, leader: str, prompt: Prompt, members: tuple[str, ...], out: Outbox) -> None:
    state.members, state.answers = members, {}
    state.enter("approve")
    out.say("lanterns.say.vote", players=members)
    if not state.parties:
        out.coach("lanterns.say.coach.approve")


def _name_nobody(state: State, out: Outbox) -> None:
    """There was no vote, so it is no refusal."""
    out.say("lanterns.say.lead_passes", player=state.leader)
    out.record("lanterns.recap.passed", player=state.leader)
    pass_the_lead(state)
    call_the_leader(state, out)


def _voting(state: State) -> Phase:
    hint, detail = Line("lanterns.hint.approve"), Line("lanterns.detail.approve")
    return Phase(PhaseName.VOTE, state.stage_key, state.heading, hint, detail, next=_COUNT, vote=Vote.OPEN)


def _paper(state: State, voter: str) -> tuple[Prompt, ...]:
    title = line("lanterns.ask.approve", players=state.members)
    warning = Line("lanterns.help.last_chance") if state.is_last_chance else None
    return (Prompt("approve", "approve", title, _VOTES, warning, data=state.record),)


def vote_again(state: State, out: Outbox) -> None:
    """The same party is voted on, and a void refusal is none."""
    if state.stage == "tally":
        state.parties = state.parties[:-1]
    state.answers = {}
    state.repeat_vote("approve", out)


def _close_the_vote(state: State, out: Outbox) -> None:
    with out.of_vote(state.stage_key):
        _count(state, out)


def _count(state: State, out: Outbox) -> None:
    """A missing vote is a no."""
    ayes = tuple(player for player in state.players if state.answers.get(player) == YES)
    noes = tuple(player for player in state.players if player not in ayes)
    party = Party(state.round, state.leader, state.members, ayes, noes)
    state.parties, state.answers = (*state.parties, party), {}
    state.enter("tally")
    verdict = "approved" if party.is_approved else "refused"
    out.mark(Moment.RESULT, f"lanterns.say.{verdict}", cue="gavel", agreed=len(ayes), against=len(noes))
    out.post("table.verbatim", text=votes_in_words(party))
    out.record(
        f"lanterns.recap.{verdict}",
        fact=party,
        player=party.leader,
        players=party.members,
        votes=votes_in_words(party),
    )


def votes_by_name(party: Party) -> tuple[Line, ...]:
    sides = (("yes", party.ayes), ("no", party.noes))
    return tuple(line(f"lanterns.votes.{vote}", players=voters) for vote, voters in sides if voters)


def votes_in_words(party: Party) -> Line:
    first, *second = votes_by_name(party)
    return line("lanterns.votes.split", first=first, second=second[0]) if second else first


def _tally(state: State) -> Phase:
    verdict = "approved" if state.parties[-1].is_approved else "refused"
    phase = listening(state, Line(f"lanterns.detail.{verdict}"), SECONDS_BEFORE_VERDICT)
    return replace(phase, vote=Vote.COUNTED)


STAGES: dict[str, Stage[State]] = {
    "party": Stage(
        phase=_naming,
        asked=lambda state: (state.leader,),
        prompts=_ask_the_leader,
        answer_several=_name_the_party,
        close=_name_nobody,
    ),
    "approve": secret_ballot(
        phase=_voting,
        voters=lambda state: state.players,
        box=lambda state: state.answers,
        paper=_paper,
        count=_close_the_vote,
    ),
    "tally": Stage(phase=_tally),
}
