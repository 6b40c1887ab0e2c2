"""At Night, as the engine sees it."""

from collections.abc import Sequence

from engine.games.at_night import narration, night, outcome, rounds, tableaus, views, voting
from engine.games.at_night.awards import awards
from engine.games.at_night.bots import POLICIES
from engine.games.at_night.facts import Fact
from engine.games.at_night.guide import guide
from engine.games.at_night.state import THIEF, Settings, State
from engine.rules.chance import chance
from engine.rules.events import Event, Outbox
from engine.rules.fit import Fit
from engine.rules.game import Guide
from engine.rules.options import Lineup, Option
from engine.rules.results import Award, Reveal
from engine.rules.seat_view import Scene, Secrets
from engine.rules.stages import StagedGame
from engine.rules.tableau import Tableau
from engine.rules.traits import EyesShut, Traits, When
from engine.wording.lines import line


class AtNight(StagedGame[Settings, State]):
    id = "at-night"
    sizes = range(3, 11)
    # With fewer, one vote decides. With more, one thief is outnumbered and the rounds drag.
    fit = Fit(best_sizes=range(4, 8), minutes=(6, 29))
    traits = Traits(
        nights=True,
        deaths=True,
        many_rounds=True,
        eyes_shut=EyesShut(
            unless=When("night", "quick"),
            script=tuple(f"at-night.say.{key}" for key in ("dusk", "wake", "sleep", "dawn")),
        ),
    )
    sides = (outcome.VILLAGE, THIEF)
    policies = POLICIES
    fact_type = Fact
    beside_names = ("at-night.nobody", "at-night.token.spend", "at-night.token.keep")
    settings_type = Settings
    state_type = State
    stages = rounds.STAGES

    def options(self, head_count: int) -> tuple[Option, ...]:
        return (
            Option("day_seconds", "seconds", (60, 120, 180, 300)),
            Option("night", "named", ("narrated", "quick")),
            Option("clues", "switch"),
        )

    def lineup(self, settings: Settings, head_count: int) -> Lineup:
        return Lineup(line("at-night.deck", count=head_count - 1))

    def guide(self, settings: Settings, head_count: int) -> Guide:
        return guide(settings)

    def deal(self, players: tuple[str, ...], settings: Settings, seed: str) -> State:
        thief = chance(seed, "deal").choice(players)
        tokens = {player: int(player != thief) for player in players}
        return State(
            seed=seed, players=players, settings=settings, thief=thief, alive=list(players), tokens=tokens
        )

    def introduce(self, state: State, out: Outbox) -> None:
        narration.introduce(state, out)

    def begin(self, state: State, out: Outbox) -> None:
        if state.stage == "deal":
            rounds.begin_day(state, out)

    def prompted(self, state: State) -> Sequence[str]:
        """Bots draw their order from this, so it decides which games a simulation's seed gives."""
        return state.players

    def leave(self, state: State, player: str, out: Outbox) -> None:
        if player in state.gone or player in state.leaving:
            return
        if state.stage in ("dusk", "call", "sleep", "quick"):
            night.drop(state, player)
            return
        outcome.remove_leaver(state, player, out)
        if player == state.thief and not state.winning_side:
            outcome.check_for_village_win(state)
            outcome.FINALE.begin(state, out)

    def vote_again(self, state: State, out: Outbox) -> None:
        voting.vote_again(state, out)

    def end_early(self, state: State, out: Outbox) -> tuple[Reveal, ...]:
        return outcome.end_early(state, out)

    def scene(self, state: State) -> Scene:
        return views.scene(state)

    def tableau(self, state: State) -> Tableau:
        return tableaus.standing(state)

    def secrets(self, state: State, player: str) -> Secrets:
        return views.secrets(state, player)

    def side(self, state: State, player: str) -> str:
        return outcome.side_of(state, player)

    def awards(self, state: State, recap: Sequence[Event]) -> tuple[Award, ...]:
        return awards(state, recap)
