"""The closing story, which is told before any screen shows the winner, and then the reveal."""

from engine.games.werewolf import tableaus
from engine.games.werewolf.end.highlights import Drama, highlight
from engine.games.werewolf.end.winning import has_won, winning_side
from engine.games.werewolf.interlude import listening
from engine.games.werewolf.role_kit.verbs import dealt_pack
from engine.games.werewolf.setup.lessons import lessons_of
from engine.games.werewolf.state import LOVERS, VILLAGE, WEREWOLVES, State
from engine.rules.ballots import NOBODY
from engine.rules.cues import Cue
from engine.rules.events import Moment, Outbox
from engine.rules.finale import STORY, Finale, tell_the_best
from engine.rules.phases import PhaseName
from engine.rules.results import Reveal
from engine.rules.stages import Stage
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
    FINALE.begin(state, out)
    out.mark(Moment.RESULT, f"werewolf.say.win.{side}", cue=_CUES.get(side, "win-thief"))
    # The cards are still being read, so there is no story to wait for.
    if not state.round:
        FINALE.declare_winners(state, out)
    return True


def _tell_the_story(state: State, out: Outbox) -> None:
    if not state.round:
        return
    if state.nights_fallen:
        highlight(state, Drama.FILLER, "werewolf.say.story.length", count=state.nights_fallen)
    if state.alive:
        highlight(state, Drama.FILLER, "werewolf.say.story.survivors", count=len(state.alive))
    out.say("werewolf.say.story_begins", cue="chime")
    out.show(tableaus.at_the_deal(state))
    _name_the_pack(state, out)
    tell_the_best(state.highlights, MOST_HIGHLIGHTS, out)


def _name_the_winners(state: State, won: tuple[str, ...], out: Outbox) -> None:
    for player in state.left:
        if state.hands[player].has_won:
            out.record("werewolf.recap.win_given_up", player=player)
    if won:
        out.say("werewolf.say.winners", players=won)


def end_early(state: State, out: Outbox) -> tuple[Reveal, ...]:
    state.night = state.winning_side = None
    state.enter(STORY)
    _name_the_pack(state, out)
    essential = [kept for kept in state.highlights if kept.weight == Drama.ESSENTIAL]
    tell_the_best(essential, len(essential), out)
    for player, hand in state.hands.items():
        if hand.has_won:
            out.record("werewolf.recap.win_lapsed", player=player)
    return FINALE.reveal(state, first=dealt_pack(state))


def _name_the_pack(state: State, out: Outbox) -> None:
    pack = dealt_pack(state)
    if any(hand.in_pack and player not in pack for player, hand in state.hands.items()):
        out.say("werewolf.say.the_first_pack", players=pack)
    else:
        out.say("werewolf.say.the_pack" if len(pack) > 1 else "werewolf.say.the_lone_wolf", players=pack)
    out.show(tableaus.at_the_deal(state, pack))


def _what_they_were(state: State, player: str) -> Line:
    hand = state.hands[player]
    text = Line(f"werewolf.role.{hand.role}")
    if hand.role != hand.dealt:
        text = line("werewolf.row.changed", dealt=hand.dealt, role=hand.role)
    if not hand.lover:
        return text
    has_lost = state.winning_side and player not in state.left and not has_won(state, player)
    if has_lost and state.are_mixed_lovers(player):
        return line("werewolf.row.lost_for_love", role=text, target=hand.lover)
    if has_lost and not state.hands[hand.lover].has_won:
        return line("werewolf.row.lost_with_lover", role=text, target=hand.lover)
    return line("werewolf.row.lover", role=text, target=hand.lover)


FINALE = Finale[State](
    story=_tell_the_story,
    has_won=has_won,
    headline=lambda state, won: Line(f"werewolf.wins.{state.winning_side}"),
    announce=_name_the_winners,
    row=lambda state, player: Reveal(player, state.hands[player].role, _what_they_were(state, player)),
    first_out=lambda state: state.first_out,
    lessons=lessons_of,
)
STAGES: dict[str, Stage[State]] = {
    STORY: Stage(
        phase=lambda state: listening(state, PhaseName.DAY, detail=_THE_END),
        close=FINALE.declare_winners,
        result_pending=True,
    )
}
