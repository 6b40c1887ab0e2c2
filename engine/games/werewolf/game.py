"""Werewolf's rules, in the order that they are played."""

from collections.abc import Sequence

from engine.games.werewolf import night, views
from engine.games.werewolf.awards import awards
from engine.games.werewolf.bots import POLICIES
from engine.games.werewolf.deck import build_deck, describe_deck
from engine.games.werewolf.facts import Deck, Fact, NightDeaths, Votes
from engine.games.werewolf.guide import guide
from engine.games.werewolf.outcome import end_early, game_ends, kill, side_of
from engine.games.werewolf.state import WEREWOLF, Settings, State
from engine.rules import ballots
from engine.rules.chance import chance
from engine.rules.events import Event, Outbox
from engine.rules.game import Game, Guide
from engine.rules.options import Lineup, Option
from engine.rules.phases import Phase
from engine.rules.prompts import Prompt
from engine.rules.results import Award, Reveal
from engine.rules.seat_view import Scene, Secrets
from engine.wording.lines import Line

# From this head count on, days drag without a clock.
LARGE_TABLE = 10
_ASK_VOTE = Line("werewolf.ask.vote")


class Werewolf(Game[Settings, State]):
    id = "werewolf"
    sizes = range(4, 21)
    sides = ("village", "werewolves")
    policies = POLICIES
    fact_type = Fact
    settings_type = Settings
    state_type = State

    def options(self, head_count: int) -> tuple[Option, ...]:
        return (
            Option("werewolves", "count", (None, *range(1, (head_count + 1) // 2))),
            Option("doctor", "switch", (0, 1)),
            Option("seer", "switch", (0, 1)),
            Option("night", "named", ("narrated", "quick")),
            Option("day_seconds", "seconds", (None, 120, 180, 300, 480)),
            Option("reveal", "switch"),
            Option("ghosts_see_all", "switch"),
        )

    def lineup(self, settings: Settings, head_count: int) -> Lineup:
        needs_clock = head_count >= LARGE_TABLE and not settings.day_seconds
        summary = describe_deck(build_deck(settings, head_count))
        return Lineup(summary, Line("werewolf.advice.day_clock") if needs_clock else None)

    def guide(self, settings: Settings, head_count: int) -> Guide:
        return guide(settings, head_count)

    def deal(self, players: tuple[str, ...], settings: Settings, seed: str) -> State:
        deck = build_deck(settings, len(players))
        chance(seed, "deal").shuffle(deck)
        roles = dict(zip(players, deck, strict=True))
        return State(seed=seed, players=players, settings=settings, roles=roles, alive=list(players))

    def introduce(self, state: State, out: Outbox) -> None:
        out.say("werewolf.say.opening", cue="howl")
        deck = Deck(len(state.holders(WEREWOLF)), has_seer=bool(state.settings.seer))
        out.say("werewolf.say.deck", fact=deck, deck=describe_deck(state.roles.values()))
        out.coach("werewolf.say.coach.goal")

    def begin(self, state: State, out: Outbox) -> None:
        night.begin(state, out)

    def prompts(self, state: State, player: str) -> tuple[Prompt, ...]:
        if state.stage != "day":
            return night.prompts(state, player)
        if player not in state.alive:
            return ()
        return (ballots.open_vote_prompt(player, state.alive, state.votes, _ASK_VOTE),)

    def empty_call(self, state: State) -> Prompt | None:
        return night.empty_call(state)

    def answer(self, state: State, player: str, prompt: Prompt, reply: str, out: Outbox) -> None:
        if state.stage == "day":
            ballots.cast_open_vote(state.votes, player, reply)
            _count_votes(state, out)
        else:
            night.pick(state, player, reply, out)

    def close(self, state: State, out: Outbox) -> None:
        if state.stage == "day":
            _end_day(state, None, out)
        elif not night.advance(state, out):
            _dawn(state, out)

    def leave(self, state: State, player: str, out: Outbox) -> None:
        if player not in state.present():
            return
        if state.stage in ("deal", "day"):
            kill(state, player, out, left=True)
            state.votes = ballots.without(state.votes, player)
            if not _count_votes(state, out):
                game_ends(state, out)
        else:
            night.drop(state, player)

    def end_early(self, state: State, out: Outbox) -> tuple[Reveal, ...]:
        return end_early(state, out)

    def phase(self, state: State) -> Phase:
        return views.phase(state)

    def scene(self, state: State) -> Scene:
        return views.scene(state)

    def secrets(self, state: State, player: str) -> Secrets:
        return views.secrets(state, player)

    def side(self, state: State, player: str) -> str:
        return side_of(state, player)

    def awards(self, state: State, recap: Sequence[Event]) -> tuple[Award, ...]:
        return awards(state, recap)


def _dawn(state: State, out: Outbox) -> None:
    """Says who died, in seat order and never why."""
    victims = [player for player in state.attacked if player not in state.protected]
    dead = tuple(player for player in state.alive if player in victims or player in state.leaving)
    out.say(
        "werewolf.say.dawn" if state.settings.night == "narrated" else "werewolf.say.quick_dawn", cue="dawn"
    )
    if dead:
        out.say("werewolf.say.found_dead", fact=NightDeaths(dead), players=dead)
    else:
        out.say("werewolf.say.nobody_died", fact=NightDeaths(()))
    for player in dead:
        kill(state, player, out, left=player in state.leaving)
    state.picks, state.attacked, state.protected, state.leaving = {}, [], [], []
    state.stage = "day"
    if not game_ends(state, out):
        out.say("werewolf.say.day", count=ballots.majority_of(len(state.alive)))
        out.coach("werewolf.say.coach.day")


def _count_votes(state: State, out: Outbox) -> bool:
    """Ends the day if more than half of the living agree."""
    condemned = ballots.majority_target(state.votes, len(state.alive))
    if condemned:
        _end_day(state, condemned, out)
    return condemned is not None


def _end_day(state: State, condemned: str | None, out: Outbox) -> None:
    for target in state.alive:
        if target in state.votes.values():
            voters = ballots.voters_for(state.votes, target, state.alive)
            out.post("werewolf.recap.votes", Votes(target, voters), voters=voters, target=target)
            out.record("werewolf.recap.votes", Votes(target, voters), voters=voters, target=target)
    if condemned:
        out.say("werewolf.say.voted_out", cue="gavel", player=condemned)
        out.record("werewolf.recap.voted_out", player=condemned, role=state.roles[condemned])
        kill(state, condemned, out)
    else:
        tied = len(ballots.most_picked(state.votes, state.alive)) > 1
        out.say("werewolf.say.tied" if tied else "werewolf.say.no_majority")
        out.record("werewolf.recap.no_verdict")
    if not game_ends(state, out):
        night.begin(state, out)
