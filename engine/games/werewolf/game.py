"""Werewolf's rules, in the order that they are played. No role is named here: each is a file in `roles/`."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import reduce
from operator import or_

from msgspec.structs import replace

from engine.games.werewolf import tableaus, views
from engine.games.werewolf.bots.at_random import play_at_random
from engine.games.werewolf.bots.clever import play_cleverly
from engine.games.werewolf.day import acts, again, ballot, talk, trial, verdict
from engine.games.werewolf.death import deaths, ghosts, last_acts
from engine.games.werewolf.decks.building import BUILDER
from engine.games.werewolf.decks.traits import traits
from engine.games.werewolf.end import ending
from engine.games.werewolf.end.awards import awards
from engine.games.werewolf.end.winning import side_of
from engine.games.werewolf.facts import SHARED_FACTS
from engine.games.werewolf.night import calls, dawn, news, news_due, turn
from engine.games.werewolf.roles import ROLES, living_holders
from engine.games.werewolf.settings import Settings
from engine.games.werewolf.setup import lobby, opening
from engine.games.werewolf.setup.guide import guide
from engine.games.werewolf.state import VILLAGE, WEREWOLVES, Part, State
from engine.rules.deck_game import DeckGame
from engine.rules.events import Event, Outbox
from engine.rules.fit import Fit
from engine.rules.game import Guide
from engine.rules.occasion import Occasion
from engine.rules.options import Lineup, Option, Setting
from engine.rules.prompts import Prompt
from engine.rules.results import Award, Reveal
from engine.rules.seat_view import Scene, Secrets
from engine.rules.stages import BETWEEN, Stage
from engine.rules.tableau import Tableau
from engine.rules.traits import EyesShut, Traits, When
from engine.wording.lines import Line

STAGES: dict[str, Stage[State]] = {
    name: stage
    for module in (opening, calls, turn, dawn, deaths, last_acts, news, talk, trial, ballot, verdict, ending)
    for name, stage in module.STAGES.items()
}


def _next_round(state: State, out: Outbox) -> None:
    state.begin_round()
    _dusk(state, out)


def _dusk(state: State, out: Outbox) -> None:
    news_due.note_dusk(state)
    for player, role in living_holders(state):
        if role.on_dusk:
            role.on_dusk(state, player, out)
    news.begin(state, out)


def _evening(state: State, out: Outbox) -> None:
    """The table gets a few seconds to react before night falls."""
    state.enter("reaction")
    ghosts.tell_them_to_watch(state, out)


# After each part of a round: the next, and what begins it. A part with nothing to do enters no stage.
_ROUND: dict[Part, tuple[Part, Callable[[State, Outbox], None]]] = {
    "opening": ("dusk", _dusk),
    "dusk": ("night", calls.begin_night),
    "night": ("dawn", news.begin),
    "dawn": ("day", talk.begin_day),
    "day": ("evening", _evening),
    "evening": ("dusk", _next_round),
}


class Werewolf(DeckGame[Settings, State]):
    id = "werewolf"
    sizes = range(4, 21)
    fit = Fit(best_sizes=range(8, 17), minutes=(4, 19, 45))
    traits = Traits(
        nights=True,
        deaths=True,
        many_rounds=True,
        eyes_shut=EyesShut(
            unless=When("night", "quick"),
            script=tuple(
                f"werewolf.say.{key}" for key in ("dusk", "wake", "pack_meets", "sleep", "take_turns", "dawn")
            ),
        ),
        open_votes=True,
        text=True,
    )
    beside_names = (
        "table.nobody",
        "table.withdraw_vote",
        "werewolf.choice.not_now",
        "werewolf.choice.start_again",
        "werewolf.ask.power",
    )
    builder = BUILDER
    sides = (VILLAGE, WEREWOLVES)
    policies = {"random": play_at_random, "clever": play_cleverly}
    fact_type = reduce(or_, (*SHARED_FACTS, *(fact for role in ROLES.values() for fact in role.facts)))
    settings_type = Settings
    state_type = State
    stages = STAGES

    def deal(self, players: tuple[str, ...], settings: Settings, seed: str) -> State:
        return opening.deal(players, settings, seed)

    def introduce(self, state: State, out: Outbox) -> None:
        opening.introduce(state, out)

    def begin(self, state: State, out: Outbox) -> None:
        opening.begin(state, out)
        self.go_on(state, out)

    def go_on(self, state: State, out: Outbox) -> None:
        """When a stage ends, every death settles. Only then is the game checked, and the round goes on."""
        while state.stage == BETWEEN:
            if deaths.work_through_queue(state, out) or ending.begin(state, out):
                return
            if state.part == "day" and not state.day.is_over:
                talk.resume(state, out)
            else:
                state.part, begin = _ROUND[state.part]
                begin(state, out)

    def prompts(self, state: State, player: str) -> tuple[Prompt, ...]:
        if player in state.ghosts:
            return ghosts.prompts(state, player)
        return STAGES[state.stage].prompts(state, player) + acts.prompts(state, player)

    def answer(self, state: State, player: str, prompt: Prompt, reply: str, out: Outbox) -> None:
        if player in state.ghosts:
            ghosts.answer(state, player, prompt.kind, reply, out)
        elif not prompt.behind_card:
            STAGES[state.stage].answer(state, player, prompt, reply, out)
        elif acts.use(state, player, reply, out):
            if state.dying:
                state.end_stage()
            else:
                STAGES[state.stage].review(state, out)
        self.go_on(state, out)

    def leave(self, state: State, player: str, out: Outbox) -> None:
        """A leaver dies at dawn by night, and otherwise at once. A verdict that this brings comes first."""
        if state.winning_side:
            return
        if player in state.present():
            if state.night:
                state.night.leaving.append(player)
            elif player not in state.dying:
                deaths.remove_leaver(state, player, out)
        STAGES[state.stage].review(state, out)
        if state.stage == BETWEEN:
            self.go_on(state, out)
        elif not state.night and not STAGES[state.stage].result_pending:
            ending.begin(state, out)

    def vote_again(self, state: State, out: Outbox) -> None:
        """Someone who left while the verdict was awaited may have decided the game."""
        again.vote_again(state, out)
        ending.begin(state, out)

    def end_early(self, state: State, out: Outbox) -> tuple[Reveal, ...]:
        return ending.end_early(state, out)

    def scene(self, state: State) -> Scene:
        return views.scene(state)

    def tableau(self, state: State) -> Tableau:
        return tableaus.standing(state)

    def secrets(self, state: State, player: str) -> Secrets:
        return views.secrets(state, player)

    def side(self, state: State, player: str) -> str:
        return side_of(state, player)

    def sides_dealt(self, state: State) -> tuple[str, ...]:
        return traits(state.deck).sides

    def awards(self, state: State, recap: Sequence[Event]) -> tuple[Award, ...]:
        return awards(state, recap)

    def options(self, head_count: int) -> tuple[Option, ...]:
        return lobby.options(head_count)

    def with_setting(
        self, chosen: Mapping[str, object], key: str, value: Setting, head_count: int
    ) -> dict[str, object]:
        return lobby.with_setting(chosen, key, value, head_count)

    def lineup(self, settings: Settings, head_count: int) -> Lineup:
        return lobby.lineup(settings, head_count)

    def suggestion(self, settings: Settings, head_count: int, occasion: Occasion) -> Line | None:
        return lobby.suggestion(settings, head_count, occasion)

    def guide(self, settings: Settings, head_count: int) -> Guide:
        return guide(settings, head_count)

    def settings_as_dealt(self, state: State) -> Settings:
        return replace(state.settings, deck=dict(Counter(state.deck)))
