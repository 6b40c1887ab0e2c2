"""The rules of Lanterns, in the order that they are played."""

from collections import Counter
from collections.abc import Sequence

from engine.games.lanterns import choosing, ending, lighting, lobby, numbers, tableaus, views
from engine.games.lanterns.awards import awards
from engine.games.lanterns.bots.at_random import play_at_random
from engine.games.lanterns.bots.clever import play_cleverly
from engine.games.lanterns.building import BUILDER
from engine.games.lanterns.decks import CARDS, deck_for, in_words
from engine.games.lanterns.facts import Fact
from engine.games.lanterns.role import KEEPERS, SNUFFERS
from engine.games.lanterns.roles import ROLES
from engine.games.lanterns.settings import Settings
from engine.games.lanterns.state import State
from engine.rules.chance import chance
from engine.rules.deck_game import DeckGame
from engine.rules.events import Event, Outbox
from engine.rules.fit import Fit
from engine.rules.game import Guide
from engine.rules.occasion import Occasion
from engine.rules.options import Lineup, Option
from engine.rules.results import Award, Reveal
from engine.rules.seat_view import Scene, Secrets
from engine.rules.stages import BETWEEN
from engine.rules.tableau import Tableau
from engine.rules.traits import Traits
from engine.wording.lines import Line


def _after_a_refusal(state: State, out: Outbox) -> None:
    if state.refusals == numbers.MOST_REFUSALS:
        out.say("lanterns.say.deadlock", cue="lantern-dark")
        out.record("lanterns.recap.deadlock")
        ending.finish(state, SNUFFERS, out)
    else:
        choosing.pass_the_lead(state)
        choosing.call_the_leader(state, out)


def _after_a_lantern(state: State, out: Outbox) -> None:
    if sum(party.is_dark for party in state.parties) == numbers.LANTERNS_TO_WIN:
        ending.finish(state, SNUFFERS, out)
    elif sum(party.is_lit for party in state.parties) < numbers.LANTERNS_TO_WIN:
        choosing.pass_the_lead(state)
        choosing.begin_lantern(state, out)
    elif state.hunted:
        ending.begin_hunt(state, out)
    else:
        ending.finish(state, KEEPERS, out)


class Lanterns(DeckGame[Settings, State]):
    id = "lanterns"
    sizes = numbers.SIZES
    fit = Fit(best_sizes=range(6, 10), minutes=(17, 37))
    traits = Traits(many_rounds=True, track=True, bots_replace_leavers=True)
    sides = (KEEPERS, SNUFFERS)
    policies = {"random": play_at_random, "clever": play_cleverly}
    fact_type = Fact
    builder = BUILDER
    settings_type = Settings
    state_type = State
    stages = choosing.STAGES | lighting.STAGES | ending.STAGES

    def deal(self, players: tuple[str, ...], settings: Settings, seed: str) -> State:
        cards = list(Counter(deck_for(settings, len(players))).elements())
        chance(seed, "deal").shuffle(cards)
        roles, leader = dict(zip(players, cards, strict=True)), chance(seed, "leader").choice(players)
        return State(seed=seed, players=players, settings=settings, roles=roles, leader=leader)

    def introduce(self, state: State, out: Outbox) -> None:
        deck = deck_for(state.settings, len(state.players))
        out.prologue("lanterns.say.opening", cue="lantern-lit")
        out.say("lanterns.say.deck", deck=in_words(deck))
        if state.occasion.coaches("full"):
            out.coach("lanterns.say.coach.goal")
        else:
            out.coach("lanterns.say.coach.goal_in_short", "short")
        # The keepers come first, since what a snuffer does is told in terms of them.
        for role in sorted(CARDS.without_filler(deck), key=lambda role: ROLES[role].side != KEEPERS):
            if role not in state.occasion.lessons:
                out.teach(f"lanterns.say.coach_role.{role}")

    def begin(self, state: State, out: Outbox) -> None:
        choosing.begin_lantern(state, out)

    def go_on(self, state: State, out: Outbox) -> None:
        """Only the count of a vote and the result of a lantern leave it open what comes next."""
        if state.stage != BETWEEN:
            return
        party = state.parties[-1]
        if not party.is_approved:
            _after_a_refusal(state, out)
        elif party.snuffs is None:
            lighting.send_the_party(state, out)
        else:
            _after_a_lantern(state, out)

    def leave(self, state: State, player: str, out: Outbox) -> None:
        """The seat plays on with its card and any answer that it has given, so nothing else changes."""
        out.record("lanterns.recap.left", player=player)
        if not state.winning_side:
            out.say("lanterns.say.stand_in", player=player)

    def vote_again(self, state: State, out: Outbox) -> None:
        choosing.vote_again(state, out)

    def end_early(self, state: State, out: Outbox) -> tuple[Reveal, ...]:
        return ending.FINALE.reveal(state, first=state.snuffers)

    def scene(self, state: State) -> Scene:
        return views.scene(state)

    def tableau(self, state: State) -> Tableau:
        return tableaus.standing(state)

    def secrets(self, state: State, player: str) -> Secrets:
        return views.secrets(state, player)

    def side(self, state: State, player: str) -> str:
        return state.role(player).side

    def awards(self, state: State, recap: Sequence[Event]) -> tuple[Award, ...]:
        return awards(state, recap)

    def options(self, head_count: int) -> tuple[Option, ...]:
        return lobby.OPTIONS

    def lineup(self, settings: Settings, head_count: int) -> Lineup:
        return lobby.lineup(settings, head_count)

    def suggestion(self, settings: Settings, head_count: int, occasion: Occasion) -> Line | None:
        return lobby.suggestion(settings, occasion)

    def guide(self, settings: Settings, head_count: int) -> Guide:
        return lobby.guide(settings, head_count)
