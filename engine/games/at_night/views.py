"""What the table and each player can see."""

from engine.games.at_night import night, voting
from engine.games.at_night.facts import Tokens
from engine.games.at_night.guide import card
from engine.games.at_night.state import State
from engine.rules.phases import NextButton, Phase, PhaseName
from engine.rules.seat_view import Scene, Secrets
from engine.wording.lines import Line, line

VOTE_SECONDS = 45
CALL_SECONDS = 15
QUICK_NIGHT_SECONDS = 45
# Time for eyes to close, so that nobody sees the thief's phone change.
DUSK_SECONDS = 2
# The pause after a result, once the narrator has said it.
BEAT_SECONDS = 1

_START_VOTE = NextButton(Line("at-night.next.vote"), in_menu="start_vote")
_CLOSE_VOTE = NextButton(Line("at-night.next.count"), warning=Line("at-night.say.warn_close_vote"))
_EYES_SHUT, _LISTEN = Line("at-night.hint.eyes_shut"), Line("at-night.hint.listen")
_CLEARED = Line("at-night.cleared")
_ROLLS = ("help_roll", "theft_roll")
_NIGHT_BEATS = ("dawn", "theft_roll", "theft")


def phase(state: State) -> Phase:
    stage = state.stage
    if stage == "day":
        title, seconds = line("table.day", round=state.round), state.settings.day_seconds or None
        hint, detail = Line("at-night.hint.day"), Line("at-night.detail.day")
        return Phase(PhaseName.DAY, stage, title, hint, detail, seconds, next=_START_VOTE)
    if stage == "vote":
        title, hint = line("at-night.heading.vote", round=state.round), Line("at-night.hint.vote")
        return Phase(
            PhaseName.VOTE,
            stage,
            title,
            hint,
            Line("at-night.detail.vote"),
            VOTE_SECONDS,
            next=_CLOSE_VOTE,
            turns=True,
        )
    title = line("table.night", round=state.round)
    if stage == "quick":
        return Phase(
            PhaseName.NIGHT,
            stage,
            title,
            Line("table.hint.quick_night"),
            seconds=QUICK_NIGHT_SECONDS,
            turns=True,
        )
    if stage == "call":
        return Phase(
            PhaseName.NIGHT, stage, title, _EYES_SHUT, Line("at-night.role.thief"), CALL_SECONDS, secret=True
        )
    if stage in ("dusk", "sleep"):
        seconds = DUSK_SECONDS if stage == "dusk" else BEAT_SECONDS
        return Phase(PhaseName.NIGHT, stage, title, _EYES_SHUT, Line("table.eyes_shut"), seconds, secret=True)
    return _beat(state)


def _beat(state: State) -> Phase:
    name = PhaseName.NIGHT if state.stage in _NIGHT_BEATS else PhaseName.VOTE
    named, plain = f"at-night.named.{state.stage}", f"at-night.detail.{state.stage}"
    detail = line(named, player=state.named) if state.named else Line(plain)
    return Phase(name, state.stage, Line(f"at-night.heading.{state.stage}"), _LISTEN, detail, BEAT_SECONDS)


def scene(state: State) -> Scene:
    # The last vote's clues stay on show for as long as the table can argue about them.
    clues = voting.clues(state, state.last_round) if state.stage == "day" and not state.ending else []
    return Scene(
        tuple(state.alive),
        badges=dict.fromkeys(state.cleared, _CLEARED),
        facts=tuple(line("at-night.clue", voters=clue.voters, target=clue.target) for clue in clues),
        die=state.die if state.stage in _ROLLS and not state.ending else None,
    )


def secrets(state: State, player: str) -> Secrets:
    tokens = state.tokens[player]
    facts = (line("at-night.token.held", count=tokens), *night.own_pick(state, player))
    return Secrets(
        card(state.role(player), state.settings.night),
        facts=facts,
        flash=_flash(state, player),
        data=Tokens(tokens),
    )


def _flash(state: State, player: str) -> Line | None:
    # The ballots are kept through the verdict, so the last voter sees their roll too.
    ballot = state.ballots.get(player)
    return voting.token_flash(ballot) if ballot and not state.ending else None
