"""The last guess, and the winners."""

from engine.games.lanterns import story, tableaus
from engine.games.lanterns.facts import Guessed
from engine.games.lanterns.phases import cut_short, listening
from engine.games.lanterns.role import KEEPERS, SNUFFERS
from engine.games.lanterns.state import State
from engine.rules.events import Moment, Outbox
from engine.rules.finale import STORY, Finale
from engine.rules.phases import Phase, PhaseName, Sky
from engine.rules.prompts import Form, Prompt, all_but
from engine.rules.results import Reveal
from engine.rules.stages import Stage
from engine.rules.tableau import Arrow, Deed, Tableau
from engine.wording.lines import Line, line

_GIVE_UP = cut_short("hunt")


def finish(state: State, side: str, out: Outbox) -> None:
    state.winning_side, state.members = side, ()
    FINALE.begin(state, out)


def begin_hunt(state: State, out: Outbox) -> None:
    state.is_hunting, state.members = True, ()
    state.enter("hunt")
    out.mark(Moment.CHAPTER, "lanterns.say.hunt", cue="toll")
    out.mark(Moment.RESULT, "lanterns.say.the_snuffers", players=state.snuffers)
    out.say("lanterns.say.confer", player=state.guesser)


def _hunting(state: State) -> Phase:
    return Phase(
        PhaseName.DAY,
        state.stage_key,
        state.heading,
        line("lanterns.hint.hunt", player=state.guesser),
        line("lanterns.detail.hunt", player=state.guesser),
        next=_GIVE_UP,
        awaited=(state.guesser,),
        under=Sky.NIGHT,
    )


def _ask_the_guesser(state: State, player: str) -> tuple[Prompt, ...]:
    if player != state.guesser:
        return ()
    title, keepers = Line("lanterns.ask.hunt"), all_but(state.players, state.snuffers)
    return (Prompt("hunt", "hunt", title, keepers, final=True, data=state.record, form=Form.PROPOSAL),)


def _guess(state: State, guesser: str, prompt: Prompt, target: str, out: Outbox) -> None:
    state.guess, is_right = target, target == state.hunted
    out.say("lanterns.say.guess", player=guesser, target=target)
    out.show(Tableau(lit=(guesser, target), arrows=(Arrow(guesser, target, Deed.HARM),)))
    verdict = "right" if is_right else "wrong"
    out.record(
        f"lanterns.recap.guessed_{verdict}", fact=Guessed(guesser, is_right), player=guesser, target=target
    )
    _end_hunt(state, out)


def _miss(state: State, out: Outbox) -> None:
    out.say("lanterns.say.no_guess")
    out.record("lanterns.recap.no_guess", player=state.guesser)
    _end_hunt(state, out)


def _end_hunt(state: State, out: Outbox) -> None:
    assert state.hunted
    out.mark(Moment.RESULT, "lanterns.say.the_oracle", player=state.hunted)
    out.show(tableaus.of_the_oracle(state))
    finish(state, SNUFFERS if state.guess == state.hunted else KEEPERS, out)


def _announce(state: State, winners: tuple[str, ...], out: Outbox) -> None:
    if state.winning_side == KEEPERS:
        out.mark(Moment.RESULT, "lanterns.say.win.keepers", cue="win-keepers")
    elif state.is_hunting:
        out.mark(Moment.RESULT, "lanterns.say.win.by_the_guess", cue="win-snuffers")
    else:
        out.mark(Moment.RESULT, "lanterns.say.win.snuffers", cue="win-snuffers")


FINALE = Finale[State](
    story=story.tell,
    has_won=lambda state, player: state.role(player).side == state.winning_side,
    headline=lambda state, winners: Line(f"lanterns.wins.{state.winning_side}"),
    announce=_announce,
    row=lambda state, player: Reveal(
        player, state.roles[player], Line(f"lanterns.role.{state.roles[player]}")
    ),
    lessons=lambda state: tuple(sorted(set(state.roles.values()))),
)

STAGES: dict[str, Stage[State]] = {
    "hunt": Stage(
        phase=_hunting,
        asked=lambda state: (state.guesser,),
        prompts=_ask_the_guesser,
        answer=_guess,
        close=_miss,
    ),
    STORY: Stage(
        phase=lambda state: listening(state, Line("lanterns.detail.story"), music="lanterns"),
        close=FINALE.declare_winners,
    ),
}
