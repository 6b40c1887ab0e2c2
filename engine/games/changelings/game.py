"""Changelings, as the engine sees it. Each role is a file in `roles/`."""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.games.changelings import day, lobby, opening, views
from engine.games.changelings.bots.at_random import play_at_random
from engine.games.changelings.bots.clever import play_cleverly
from engine.games.changelings.decks.building import BUILDER
from engine.games.changelings.end import reveal
from engine.games.changelings.end.awards import awards
from engine.games.changelings.guide import guide
from engine.games.changelings.night import calls, turn
from engine.games.changelings.night.settling import settle
from engine.games.changelings.role import CENTRE, VILLAGE, WEREWOLVES
from engine.games.changelings.roles import ROLES
from engine.games.changelings.settings import Settings
from engine.games.changelings.state import State
from engine.rules.deck_game import DeckGame
from engine.rules.events import Event, Outbox
from engine.rules.fit import Fit
from engine.rules.game import Guide
from engine.rules.occasion import Occasion
from engine.rules.options import Lineup, Option
from engine.rules.phases import Phase
from engine.rules.results import Award, Reveal
from engine.rules.seat_view import Scene, Secrets
from engine.rules.tableau import Tableau
from engine.rules.traits import EyesShut, Traits, When
from engine.wording.lines import Line


class Changelings(DeckGame[Settings, State]):
    id = "changelings"
    sizes = range(3, 11)
    fit = Fit(best_sizes=range(3, 6), minutes=(7, 9))
    traits = Traits(
        nights=True,
        eyes_shut=EyesShut(
            unless=When("night", "quick"),
            script=tuple(f"changelings.say.{key}" for key in ("dusk", "wake", "sleep", "dawn")),
        ),
        board=True,
        nobody_may_win=True,
    )
    beside_names = (
        "table.pass",
        "table.centre",
        "table.deal.got_it",
        "table.board.back",
        "changelings.choice.back",
    )
    builder = BUILDER
    sides = (VILLAGE, WEREWOLVES)
    policies = {"random": play_at_random, "clever": play_cleverly}
    settings_type = Settings
    state_type = State
    stages = calls.STAGES | turn.STAGES | day.STAGES | reveal.STAGES

    def deal(self, players: tuple[str, ...], settings: Settings, seed: str) -> State:
        return opening.deal(players, settings, seed)

    def introduce(self, state: State, out: Outbox) -> None:
        opening.introduce(state, out)

    def begin(self, state: State, out: Outbox) -> None:
        state.begin_round()
        (calls if state.settings.night == "narrated" else turn).begin(state, out)

    def phase(self, state: State) -> Phase:
        """There is only one night, so it has no number."""
        phase = super().phase(state)
        return replace(phase, title=state.heading, music="changelings") if state.is_night else phase

    def vote_again(self, state: State, out: Outbox) -> None:
        day.vote_again(state, out)

    def end_early(self, state: State, out: Outbox) -> tuple[Reveal, ...]:
        return reveal.end_early(state, out)

    def scene(self, state: State) -> Scene:
        return views.scene(state)

    def tableau(self, state: State) -> Tableau:
        return Tableau(centre=len(CENTRE))

    def secrets(self, state: State, player: str) -> Secrets:
        return views.secrets(state, player)

    def side(self, state: State, player: str) -> str:
        return ROLES[settle(state).at_dawn[player]].team

    def sides_dealt(self, state: State) -> tuple[str, ...]:
        return tuple(dict.fromkeys((*self.sides, *(ROLES[role].team for role in state.deck))))

    def awards(self, state: State, recap: Sequence[Event]) -> tuple[Award, ...]:
        return awards(state)

    def options(self, head_count: int) -> tuple[Option, ...]:
        return lobby.OPTIONS

    def lineup(self, settings: Settings, head_count: int) -> Lineup:
        return lobby.lineup(settings, head_count)

    def suggestion(self, settings: Settings, head_count: int, occasion: Occasion) -> Line | None:
        return lobby.suggestion(settings, occasion)

    def guide(self, settings: Settings, head_count: int) -> Guide:
        return guide(settings, head_count)

    def settings_as_dealt(self, state: State) -> Settings:
        return replace(state.settings, deck=state.deck)
