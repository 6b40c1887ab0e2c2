"""The secret ballot, the tokens, and the police's vote."""

from collections import Counter

from engine.games.at_night.facts import Clue, Voted
from engine.games.at_night.state import Ballot, RoundRecord, State
from engine.rules import ballots
from engine.rules.ballots import leaders
from engine.rules.chance import chance
from engine.rules.events import Outbox
from engine.rules.phases import SECONDS_BEFORE_VERDICT, NextButton, Phase, PhaseName, Vote
from engine.rules.prompts import Choice, Prompt, player_choices
from engine.rules.secret_ballot import valid_ballots
from engine.wording.lines import Line, line

# The lowest roll of a ten-sided die that wins a token.
TOKEN_NEEDS = 9
VOTE_SECONDS = 45
SPEND = Choice("spend", Line("at-night.token.spend"))
KEEP = Choice("keep", Line("at-night.token.keep"))
_CLOSE_VOTE = NextButton(Line("at-night.next.count"), warning=Line("at-night.say.warn_close_vote"))
_ASK_VOTE, _ASK_TOKEN = Line("at-night.ask.vote"), Line("at-night.ask.token")


def phase(state: State) -> Phase:
    title = line("at-night.heading.vote", round=state.round)
    hint, detail = Line("at-night.hint.vote"), Line("at-night.detail.vote")
    return Phase(
        PhaseName.VOTE, state.stage_key, title, hint, detail, VOTE_SECONDS, next=_CLOSE_VOTE, vote=Vote.OPEN
    )


def counted_phase(state: State) -> Phase:
    title = line("at-night.heading.vote", round=state.round)
    hint, detail = Line("table.hint.verdict"), Line("table.detail.votes_are_in")
    return Phase(
        PhaseName.VOTE, state.stage_key, title, hint, detail, SECONDS_BEFORE_VERDICT, vote=Vote.COUNTED
    )


def paper(state: State, player: str) -> tuple[Prompt, ...]:
    """Everyone gets the token button, token or not: in round 1, a screen without it would be the thief's."""
    targets = [target for target in state.alive if target != player and target not in state.cleared]
    if not targets:
        return ()
    taps = state.token_taps.get(player, 0)
    return (
        Prompt("vote", "vote", _ASK_VOTE, player_choices(targets)),
        Prompt(f"token-{taps}", "token", _ASK_TOKEN, (KEEP if taps % 2 else SPEND,), aside=True),
    )


def cast(state: State, voter: str, prompt: Prompt, target: str, out: Outbox) -> None:
    if prompt.kind == "token":
        state.token_taps[voter] = state.token_taps.get(voter, 0) + 1
        return
    spending = state.token_taps.get(voter, 0) % 2 == 1
    doubled = spending and state.tokens[voter] > 0
    roll = chance(state.seed, "token", state.round, voter).randint(1, 10)
    state.ballots[voter] = Ballot(target, doubled, roll)
    state.tokens[voter] += _tokens_gained(state.ballots[voter])
    note = "voted_twice" if doubled else "had_no_token" if spending else "voted"
    with out.of_vote(state.stage_key):
        out.tell([voter], f"at-night.note.{note}", target=target)
        if roll >= TOKEN_NEEDS:
            out.tell([voter], "at-night.note.token", roll=roll)


def _tokens_gained(ballot: Ballot) -> int:
    return (ballot.token_roll >= TOKEN_NEEDS) - ballot.doubled


def vote_again(state: State, out: Outbox) -> None:
    """Tokens are as they were before the vote. Each voter's roll is the round's, so it falls the same."""
    for voter, ballot in state.ballots.items():
        state.tokens[voter] -= _tokens_gained(ballot)
    state.ballots, state.token_taps = {}, {}
    state.repeat_vote("vote", out)


def token_flash(ballot: Ballot) -> Line:
    """A neighbour may see this, so it shows neither the ballot nor a count of tokens."""
    result = "won" if ballot.token_roll >= TOKEN_NEEDS else "missed"
    return line(f"at-night.token.{result}", roll=ballot.token_roll, needs=TOKEN_NEEDS)


def _votes(state: State) -> dict[str, str]:
    targets = {voter: ballot.target for voter, ballot in state.ballots.items()}
    return valid_ballots(targets, state.alive, state.alive)


def _totals(state: State) -> Counter[str]:
    weights = {voter: 1 + ballot.doubled for voter, ballot in state.ballots.items()}
    return Counter(ballots.totals(_votes(state), weights))


def police_choice(state: State) -> str | None:
    totals = _totals(state)
    drawn = chance(state.seed, "police", state.round).sample(state.players, len(state.players))
    return next((player for player in drawn if totals[player]), None)


def count(state: State, spared: str | None, out: Outbox) -> str | None:
    """Who has most votes, once the police have taken one from `spared`."""
    valid = state.this_round.votes = _votes(state)
    for voter in valid:
        ballot = state.ballots[voter]
        key = "voted_twice" if ballot.doubled else "voted"
        fact = Voted(voter, ballot.target, 1 + ballot.doubled)
        out.record(f"at-night.recap.{key}", fact, player=voter, target=ballot.target)
    for voter, ballot in state.ballots.items():
        if ballot.doubled and voter not in valid:
            state.tokens[voter] += 1
    totals = _totals(state)
    thief_led = leaders(totals, state.alive) == [state.thief]
    if spared and totals[spared]:
        totals[spared] -= 1
        out.record("at-night.recap.police", player=spared)
    standing = [line("at-night.total", player=p, count=totals[p]) for p in state.alive if totals[p]]
    if standing:
        out.record("at-night.recap.totals", totals=tuple(standing))
    most = leaders(totals, state.alive)
    state.this_round.police_saved_thief = thief_led and most != [state.thief]
    return most[0] if len(most) == 1 else None


def clues(state: State, record: RoundRecord | None) -> list[Clue]:
    """Who voted for whom in that round, if the table is to know. A doubled vote looks like any other."""
    if not (state.settings.clues and record):
        return []
    return [Clue(voters, target) for target, voters in ballots.by_target(record.votes, state.players).items()]
