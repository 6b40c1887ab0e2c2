"""The reveal: the votes, then the night swap by swap, and last the cards.

Each scene is a stage of its own, so that a pause or a restart loses no more than one.
"""

from collections.abc import Iterable

from msgspec.structs import replace

from engine.games.changelings.end import awards, recap
from engine.games.changelings.end.replay import shots_of
from engine.games.changelings.end.winning import Outcome, outcome_of
from engine.games.changelings.night.settling import settle
from engine.games.changelings.role import CENTRE, TANNER, VILLAGE, WEREWOLVES
from engine.games.changelings.roles import PLAIN_CARDS
from engine.games.changelings.state import State
from engine.rules.cues import Cue
from engine.rules.events import Moment, Outbox
from engine.rules.finale import STORY, Finale
from engine.rules.phases import SECONDS_BEFORE_VERDICT, Phase, PhaseName, Vote
from engine.rules.results import Reveal
from engine.rules.secret_ballot import valid_ballots
from engine.rules.stages import Stage
from engine.rules.tableau import Arrow, Deed, Face, Place, Tableau
from engine.wording.lines import Line, line

# How long the screens rest on each scene after the votes, once the narrator has finished.
SCENE_SECONDS = 1
# The name that the winning sides are worded under, and their tune.
_RESULTS: dict[tuple[str, ...], tuple[str, Cue]] = {
    (VILLAGE,): ("village", "win-village"),
    (WEREWOLVES,): ("werewolves", "win-werewolves"),
    (TANNER,): ("tanner", "win-tanner"),
    (VILLAGE, TANNER): ("both", "win-village"),
    (): ("nobody", "win-nobody"),
}
_TABLE = Tableau(centre=len(CENTRE))


def begin(state: State, out: Outbox) -> None:
    """The votes are shown together. A leaver's own vote is dropped."""
    state.ballots = valid_ballots(state.ballots, state.stayers(), state.players)
    state.replayed = 0
    state.enter("verdict")
    outcome = outcome_of(state)
    votes = replace(
        _TABLE,
        arrows=tuple(Arrow(voter, target) for voter, target in state.ballots.items()),
        notes={player: line("changelings.votes", count=count) for player, count in outcome.counts.items()},
    )
    out.mark(Moment.CHAPTER, "changelings.say.count")
    out.show(votes)
    if outcome.voted_out:
        out.say("changelings.say.voted_out", cue="gavel", players=outcome.voted_out)
    else:
        out.say("changelings.say.nobody_out")
    out.show(replace(votes, lit=outcome.voted_out, out=outcome.voted_out))


def _replay_next(state: State, out: Outbox) -> None:
    shots, replayed = shots_of(state, settle(state)), state.replayed or 0
    if replayed == len(shots):
        FINALE.begin(state, out)
        return
    if not replayed:
        out.say("changelings.say.replay.begins", cue="rewind")
        out.show(_TABLE)
    shot, state.replayed = shots[replayed], replayed + 1
    state.enter("replay")
    out.say(shot.line.key, shot.cue, None, **shot.line.values)
    out.show(shot.tableau)


def _face_up(
    outcome: Outcome, places: Iterable[Place], lit: tuple[Place, ...], out: Iterable[str]
) -> Tableau:
    cards = outcome.night.at_dawn
    faces = tuple(Face(place, cards[place], PLAIN_CARDS[cards[place]].name) for place in places)
    return replace(_TABLE, cards=faces, lit=lit, out=tuple(out))


def _turn_the_cards(state: State, out: Outbox) -> None:
    """Those who are out come first, one at a time, since their cards decide the game."""
    outcome, turned = outcome_of(state), list[str]()
    if outcome.out:
        out.say("changelings.say.turn_the_cards")
        out.show(_face_up(outcome, (), outcome.voted_out, outcome.voted_out))
    for player in outcome.out:
        gone = dict.fromkeys((*outcome.voted_out, player))
        if hunter := outcome.taken_along.get(player):
            out.say("changelings.say.taken_along", player=hunter, target=player)
            picture = _face_up(outcome, turned, (hunter, player), gone)
            out.show(replace(picture, arrows=(Arrow(hunter, player, Deed.HARM),)))
        turned.append(player)
        out.say("changelings.say.holds", cue="flip", player=player, role=outcome.held[player].id)
        out.show(_face_up(outcome, turned, (player,), gone))
    everything = _face_up(outcome, (*state.players, *CENTRE), (), outcome.out)
    if outcome.werewolves:
        out.say("changelings.say.wolves_at_dawn", cue="flip", players=outcome.werewolves)
    else:
        out.say("changelings.say.no_wolf_at_dawn", cue="flip")
    out.show(replace(everything, lit=outcome.werewolves))
    # Whoever wins or loses with the werewolves is named too, or the list of winners would be a riddle.
    for player, role in outcome.held.items():
        if role.team == WEREWOLVES and not role.is_werewolf and player not in turned:
            out.say("changelings.say.holds", player=player, role=role.id)
            out.show(replace(everything, lit=(player,)))
    for player, sentence in awards.story(state, outcome):
        out.say(sentence.key, None, None, **sentence.values)
        out.show(replace(everything, lit=(player,)))


def _has_won(state: State, player: str) -> bool:
    outcome = outcome_of(state)
    return outcome.held[player].team in outcome.winning_sides


def _announce(state: State, winners: tuple[str, ...], out: Outbox) -> None:
    outcome = outcome_of(state)
    recap.write(state, outcome, out)
    result, cue = _RESULTS[outcome.winning_sides]
    out.mark(Moment.RESULT, f"changelings.say.win.{result}", cue=cue)
    if winners:
        out.say("changelings.say.winners", players=winners)


def _row(state: State, player: str) -> Reveal:
    outcome, dealt = outcome_of(state), state.dealt[player]
    role = outcome.held[player].id
    text = (
        PLAIN_CARDS[role].name if role == dealt else line("changelings.row.changed", dealt=dealt, role=role)
    )
    return Reveal(player, role, line("changelings.row.out", card=text) if player in outcome.out else text)


def end_early(state: State, out: Outbox) -> tuple[Reveal, ...]:
    outcome = outcome_of(state)
    state.enter(STORY)
    recap.write(state, outcome, out)
    return FINALE.reveal(state, first=outcome.werewolves)


def _phase(state: State) -> Phase:
    hint, detail = Line("table.hint.listen"), Line(f"changelings.detail.{state.stage}")
    seconds, vote = (
        (SECONDS_BEFORE_VERDICT, Vote.COUNTED) if state.stage == "verdict" else (SCENE_SECONDS, None)
    )
    return Phase(PhaseName.DAY, state.stage_key, state.heading, hint, detail, seconds, vote=vote)


FINALE = Finale[State](
    story=_turn_the_cards,
    has_won=_has_won,
    headline=lambda state, winners: Line(f"changelings.wins.{_RESULTS[outcome_of(state).winning_sides][0]}"),
    announce=_announce,
    row=_row,
    lessons=lambda state: tuple(state.deck),
)
STAGES: dict[str, Stage[State]] = {
    "verdict": Stage(phase=_phase, close=_replay_next),
    "replay": Stage(phase=_phase, close=_replay_next),
    STORY: Stage(phase=_phase, close=FINALE.declare_winners),
}
