"""Egghunt's rules, in the order that they are played."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from engine.games.egghunt import (
    announcements,
    day,
    night,
    outcome,
    plans,
    remarks,
    steps,
    tableaus,
    talk,
    trades,
    views,
)
from engine.games.egghunt.awards import awards
from engine.games.egghunt.bots import POLICIES
from engine.games.egghunt.deal import draw_eggs, draw_order
from engine.games.egghunt.deaths import kill
from engine.games.egghunt.eggs import KINDS
from engine.games.egghunt.facts import Fact
from engine.games.egghunt.guide import guide
from engine.games.egghunt.holdings import give
from engine.games.egghunt.kind import Context
from engine.games.egghunt.state import Nest, Plan, Settings, State
from engine.games.egghunt.words import words
from engine.rules import ballots
from engine.rules.events import Event, Outbox
from engine.rules.finale import STORY
from engine.rules.fit import Fit
from engine.rules.game import Guide
from engine.rules.occasion import Occasion
from engine.rules.options import Lineup, Option
from engine.rules.phases import Phase
from engine.rules.prompts import Prompt
from engine.rules.results import Award, Reveal
from engine.rules.seat_view import Scene, Secrets
from engine.rules.stages import Prompts, Stage, StagedGame
from engine.rules.tableau import Tableau
from engine.rules.traits import Traits, When
from engine.wording.lines import Line

_ASK_VOTE = words("ask.vote")


def _day_phase(state: State) -> Phase:
    return views.counted_phase(state) if state.are_votes_in else views.day_phase(state)


def _day_prompts(state: State, player: str) -> tuple[Prompt, ...]:
    if player not in state.alive or state.are_votes_in:
        return ()
    nest = state.nests[player]
    # Two players cannot vote each other out, so they are not asked to.
    votes = () if state.is_duel else (ballots.open_vote_prompt(player, state.alive, state.votes, _ASK_VOTE),)
    trading, chat = trades.prompts(state, player), talk.public_chat_prompts(state, player)
    if nest.plan.using:
        return (steps.current(state, player), *(replace(vote, aside=True) for vote in votes), *trading, *chat)
    return (*votes, *trading, steps.use_button(nest), *chat)


def _night_prompts(state: State, player: str) -> tuple[Prompt, ...]:
    seance = talk.seance_prompts(state, player)
    if player not in state.alive:
        return seance
    asides = (talk.will_prompt(state, player), *seance)
    if (nest := state.nests[player]).plan.done:
        return (*asides, steps.reopen_button(nest))
    return (steps.current(state, player), *asides)


def _answer(state: State, player: str, prompt: Prompt, reply: str, out: Outbox) -> None:
    context, nest = Context(state, out, KINDS), state.nests[player]
    if prompt.kind == "vote":
        day.cast_vote(state, player, reply)
    elif prompt.kind in talk.KINDS_OF_PROMPT:
        # Writing is no step, so that it cannot make a tap on its way stale.
        talk.answer(context, player, prompt.kind, reply)
    else:
        nest.steps += 1
        if prompt.kind in trades.KINDS_OF_PROMPT:
            trades.answer(context, player, prompt.kind, reply)
        else:
            _take_step(context, player, prompt.kind, reply)
    _after_move(context)


def _take_step(context: Context, player: str, kind: str, reply: str) -> None:
    state, nest = context.state, context.nest(player)
    steps.answer(state, player, kind, reply)
    if state.stage == "day" and nest.plan.done:
        action = plans.action(state, player)
        nest.plan = Plan()
        if action:
            day.use_egg(context, action)


def _after_move(context: Context) -> None:
    """Delivers the notes. A majority ends the day."""
    state = context.state
    trades.lapse(context)
    context.deliver()
    if day.condemned(state) and not state.are_votes_in:
        _end_day(context)


def _end_day(context: Context) -> None:
    """If anyone has voted, dusk waits a moment. Whether the victim survives, and their egg, come after it."""
    state = context.state
    state.are_votes_in = bool(state.votes) and not state.are_votes_in
    if state.are_votes_in:
        context.out.say("table.say.votes_are_in")
    else:
        announcements.settle(context, day.dusk)


def _end_night(context: Context) -> None:
    announcements.settle(context, night.resolve)


def _begin_next_phase(context: Context) -> None:
    state = context.state
    was_last_night = state.stage == "night" and (state.is_duel or outcome.last_chance(state))
    if len(state.alive) <= 1 or was_last_night:
        outcome.tell_story(context)
    else:
        (night.begin if state.stage == "day" else day.begin)(context)


def _with_news(
    phase: Callable[[State], Phase], prompts: Prompts[State], end: Callable[[Context], None]
) -> Stage[State]:
    """A day or a night. Its rules settle it in one step, and then its news is told piece by piece."""

    def close(state: State, out: Outbox) -> None:
        context = Context(state, out, KINDS)
        if not state.announcements:
            end(context)
            return
        announcements.move_on(context)
        if not state.announcements:
            _begin_next_phase(context)

    return Stage(
        phase=lambda state: views.news_phase(state) if state.announcements else phase(state),
        prompts=lambda state, player: () if state.announcements else prompts(state, player),
        answer=_answer,
        close=close,
    )


STAGES: dict[str, Stage[State]] = {
    "day": _with_news(_day_phase, _day_prompts, _end_day),
    "night": _with_news(views.night_phase, _night_prompts, _end_night),
    STORY: Stage(phase=lambda state: views.STORY_PHASE, close=outcome.announce_scores),
    "scores": Stage(phase=lambda state: views.SCORES_PHASE, close=outcome.FINALE.declare_winners),
}


class Egghunt(StagedGame[Settings, State]):
    id = "egghunt"
    sizes = range(5, 19)
    fit = Fit(best_sizes=range(10, 13), minutes=(6, 33))
    traits = Traits(
        nights=True,
        deaths=True,
        many_rounds=True,
        open_votes=True,
        text=True,
        days_unattended=When("pace", "forum"),
        secret_moves_by_day=True,
    )
    policies = POLICIES
    fact_type = Fact
    beside_names = (
        "egghunt.ask.vote",
        "egghunt.choice.use",
        "egghunt.choice.back",
        "egghunt.choice.reopen",
        "egghunt.heir.poorest",
        "egghunt.heir.richest",
        "egghunt.heir.random",
        "egghunt.talk.title.chat",
        "egghunt.talk.title.seance",
        "egghunt.talk.title.will",
        "egghunt.trade.title.give",
        "egghunt.trade.title.swap",
        "egghunt.trade.withdraw",
        "table.withdraw_vote",
    )
    settings_type = Settings
    state_type = State
    stages = STAGES

    def options(self, head_count: int) -> tuple[Option, ...]:
        return (Option("pace", "named", ("table", "forum")), Option("eggs", "named", ("all", "starter")))

    def lineup(self, settings: Settings, head_count: int) -> Lineup:
        return Lineup(words(f"lineup.{settings.eggs}.{settings.pace}", count=head_count))

    def suggestion(self, settings: Settings, head_count: int, occasion: Occasion) -> Line | None:
        is_first_game = occasion.has_newcomers and not occasion.games_played
        return words("advice.starter") if is_first_game and settings.eggs != "starter" else None

    def guide(self, settings: Settings, head_count: int) -> Guide:
        return guide(settings, head_count)

    def deal(self, players: tuple[str, ...], settings: Settings, seed: str) -> State:
        eggs = draw_eggs(settings, len(players), seed)
        return initial_state(dict(zip(players, eggs, strict=True)), settings, seed)

    def introduce(self, state: State, out: Outbox) -> None:
        context = Context(state, out, KINDS)
        for player, egg in state.owned_eggs():
            context.trace(egg, "dealt", player=player)
        remarks.introduce(context)

    def begin(self, state: State, out: Outbox) -> None:
        if state.stage == "deal":
            day.begin(Context(state, out, KINDS))

    def prompted(self, state: State) -> Sequence[str]:
        """Bots draw their order from this, so it decides which games a simulation's seed gives."""
        return state.players

    def leave(self, state: State, player: str, out: Outbox) -> None:
        if player not in state.alive or state.is_decided:
            return
        context = Context(state, out, KINDS)
        state.votes = ballots.without(state.votes, player)
        for other in state.others(player):
            # During the announcements, every plan has been carried out already.
            if state.nests[other].plan.picks.get("target") == player and not state.announcements:
                state.nests[other].plan.drop_use()
                context.tell(other, "target_left", target=player)
        kill(context, {player: None}, "leaving")
        if state.announcements:
            context.deliver()
        elif len(state.alive) > 1:
            _after_move(context)
        else:
            outcome.tell_story(context)

    def vote_again(self, state: State, out: Outbox) -> None:
        """Trades that were made and eggs that were used stand."""
        state.votes, state.are_votes_in = {}, False
        state.repeat_vote("day", out)

    def end_early(self, state: State, out: Outbox) -> tuple[Reveal, ...]:
        return outcome.end_early(Context(state, out, KINDS))

    def scene(self, state: State) -> Scene:
        return views.scene(announcements.as_shown(state))

    def tableau(self, state: State) -> Tableau:
        return tableaus.standing(state)

    def secrets(self, state: State, player: str) -> Secrets:
        return views.secrets(announcements.as_shown(state), player)

    def side(self, state: State, player: str) -> str:
        return state.nests[player].dealt

    def awards(self, state: State, recap: Sequence[Event]) -> tuple[Award, ...]:
        return awards(state, recap)


def initial_state(dealt: dict[str, str], settings: Settings, seed: str) -> State:
    """The state in which each player holds a fresh egg of the given kind."""
    nests = {player: Nest(kind) for player, kind in dealt.items()}
    order = draw_order(seed)
    state = State(
        seed=seed, players=tuple(dealt), settings=settings, nests=nests, alive=list(dealt), order=order
    )
    context = Context(state, Outbox(state), KINDS)
    for player, kind in dealt.items():
        give(context, player, KINDS[kind].new_egg())
    return state
