"""The moment in which every living player holds their card, news or none.

After a simultaneous turn it is the night's result screen. Otherwise it comes after dawn, or at dusk.
"""

from engine.games.werewolf.night import dawn
from engine.games.werewolf.setup import lessons
from engine.games.werewolf.state import State
from engine.rules.events import Outbox
from engine.rules.phases import NextButton, Phase, PhaseName, period
from engine.rules.prompts import Prompt, got_it
from engine.rules.stages import Stage
from engine.wording.lines import Line

NEWS_SECONDS = 20
_GOT_IT = got_it("news", Line("werewolf.ask.news"))
_GO_ON = NextButton(Line("werewolf.next.go_on"), warning=Line("table.say.warn_unready"))


def begin(state: State, out: Outbox) -> None:
    if state.is_news_due:
        state.is_news_due, state.unread = False, list(state.alive)
        state.enter("news")
        out.say("werewolf.say.news")
        lessons.teach(state, lessons.NEWS, out)


def behind_the_card(state: State, player: str) -> tuple[Line, ...]:
    return (Line("werewolf.news.some" if state.hands[player].has_news else "werewolf.news.none"),)


def _answer(state: State, player: str, prompt: Prompt, reply: str, out: Outbox) -> None:
    state.unread.remove(player)
    state.hands[player].is_up_to_date = True


def _close(state: State, out: Outbox) -> None:
    for hand in state.hands.values():
        # Whoever missed the moment, or was told more after it, is pointed to their news in the next one.
        hand.has_news &= not hand.is_up_to_date
        hand.is_up_to_date = False
    state.unread = []
    if state.night:
        dawn.break_dawn(state, out, eyes_shut=False)
    else:
        state.end_stage()


def _phase(state: State) -> Phase:
    name = PhaseName.NIGHT if state.is_night else PhaseName.DAY
    title, hint = period(state.round, state.is_night), Line("table.deal.hint")
    detail = Line("werewolf.detail.news")
    return Phase(name, state.stage_key, title, hint, detail, NEWS_SECONDS, next=_GO_ON, turns=True)


STAGES: dict[str, Stage[State]] = {
    "news": Stage(
        phase=_phase,
        close=_close,
        asked=lambda state: state.unread,
        prompts=lambda state, player: (
            (_GOT_IT,) if player in state.unread and player in state.present() else ()
        ),
        answer=_answer,
    )
}
