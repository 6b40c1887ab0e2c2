"""The closing story, which is told before any screen shows the winner, and then the reveal."""

from collections.abc import Collection

from engine.games.werewolf.highlights import Drama, best_highlights, essential_highlights, highlight
from engine.games.werewolf.lessons import lessons_of
from engine.games.werewolf.stage import Stage, listening
from engine.games.werewolf.state import LOVERS, VILLAGE, WEREWOLVES, State
from engine.games.werewolf.verbs import dealt_pack
from engine.games.werewolf.winning import winners, winning_side
from engine.rules.ballots import NOBODY
from engine.rules.cues import Cue
from engine.rules.events import Moment, Outbox
from engine.rules.phases import PhaseName
from engine.rules.results import Ending, Reveal
from engine.wording.lines import Line, line

# With the sentence that names the pack, the story has five.
MOST_HIGHLIGHTS = 4
_CUES: dict[str, Cue] = {
    VILLAGE: "win-village",
    LOVERS: "win-village",
    WEREWOLVES: "win-werewolves",
    NOBODY: "howl",
}
_THE_END = Line("werewolf.detail.story")


def begin(state: State, out: Outbox) -> bool:
    """Returns False if the game goes on."""
    side = state.winning_side = winning_side(state)
    if side is None:
        return False
    if state.round:
        _tell_the_story(state, out)
    out.mark(Moment.RESULT, f"werewolf.say.win.{side}", cue=_CUES.get(side, "win-thief"))
    state.enter("story")
    # The cards are still being read, so there is no story to wait for.
    if not state.round:
        _show_the_winners(state, out)
    return True


def _tell_the_story(state: State, out: Outbox) -> None:
    if state.nights_fallen:
        highlight(state, Drama.FILLER, "werewolf.say.story.length", count=state.nights_fallen)
    if state.alive:
        highlight(state, Drama.FILLER, "werewolf.say.story.survivors", count=len(state.alive))
    out.say("werewolf.say.story_begins", cue="chime")
    _name_the_pack(state, out)
    _tell(best_highlights(state, MOST_HIGHLIGHTS), out)


def _tell(sentences: list[Line], out: Outbox) -> None:
    for sentence in sentences:
        out.say(sentence.key, None, None, **sentence.values)


def _show_the_winners(state: State, out: Outbox) -> None:
    won, headline = winners(state), Line(f"werewolf.wins.{state.winning_side}")
    losers = [player for player in state.stayers() if player not in won]
    state.ending = Ending(won, headline, _reveal(state, won, losers), state.first_out, lessons_of(state))
    for player in state.left:
        if state.hands[player].has_won:
            out.record("werewolf.recap.win_given_up", player=player)
    if won:
        out.say("werewolf.say.winners", players=won)


def end_early(state: State, out: Outbox) -> tuple[Reveal, ...]:
    state.night = None
    state.enter("story")
    _name_the_pack(state, out)
    _tell(essential_highlights(state), out)
    for player, hand in state.hands.items():
        if hand.has_won:
            out.record("werewolf.recap.win_lapsed", player=player)
    return _reveal(state, first=dealt_pack(state))


def _name_the_pack(state: State, out: Outbox) -> None:
    pack = dealt_pack(state)
    if any(hand.in_pack and player not in pack for player, hand in state.hands.items()):
        out.say("werewolf.say.the_first_pack", players=pack)
    else:
        out.say("werewolf.say.the_pack" if len(pack) > 1 else "werewolf.say.the_lone_wolf", players=pack)


def _reveal(state: State, first: Collection[str], losers: Collection[str] = ()) -> tuple[Reveal, ...]:
    order = sorted(state.players, key=lambda player: player not in first)
    return tuple(
        Reveal(player, state.hands[player].role, _what_they_were(state, player, losers)) for player in order
    )


def _what_they_were(state: State, player: str, losers: Collection[str]) -> Line:
    hand = state.hands[player]
    text = Line(f"werewolf.role.{hand.role}")
    if hand.role != hand.dealt:
        text = line("werewolf.row.changed", dealt=hand.dealt, role=hand.role)
    if not hand.lover:
        return text
    if player in losers and state.are_mixed_lovers(player):
        return line("werewolf.row.lost_for_love", role=text, target=hand.lover)
    if player in losers and not state.hands[hand.lover].has_won:
        return line("werewolf.row.lost_with_lover", role=text, target=hand.lover)
    return line("werewolf.row.lover", role=text, target=hand.lover)


STAGES = {
    "story": Stage(
        phase=lambda state: listening(state, PhaseName.DAY, detail=_THE_END),
        close=_show_the_winners,
        deaths_pending=True,
    )
}
