"""What the table and each player can see. A player's eggs are read only through `Egg.shown`."""

from functools import lru_cache

from msgspec.structs import replace

from engine.games.egghunt import outcome, plans, trades
from engine.games.egghunt.eggs import KINDS
from engine.games.egghunt.facts import EggStatus, Health
from engine.games.egghunt.kind import Kind
from engine.games.egghunt.state import Egg, State
from engine.games.egghunt.words import day_or_night, sentences, words
from engine.rules.ballots import majority_of
from engine.rules.phases import (
    SECONDS_BEFORE_VERDICT,
    UNATTENDED_SECONDS_BEFORE_VERDICT,
    NextButton,
    Phase,
    PhaseName,
    Vote,
)
from engine.rules.seat_view import Card, Scene, Secrets
from engine.wording.lines import Line

SECONDS = {"table": {"day": 4 * 60, "night": 75}, "forum": {"day": 72 * 3600, "night": 24 * 3600}}
# The day on which two survivors trade for the last time.
LAST_DAY_SECONDS = {"table": 60, "forum": 24 * 3600}
# The pause after a piece of news, once the narrator has said it.
INTERLUDE_SECONDS = 1

_END_DAY = NextButton(Line("table.next.end_day"), Line("table.say.warn_end_day"), in_menu="end_day")
_END_LAST_DAY = NextButton(Line("table.next.end_day"), Line("egghunt.say.warn_last_day"), in_menu="end_day")
STORY_PHASE = Phase(
    PhaseName.DAY, "story", words("heading.story"), words("hint.story"), seconds=INTERLUDE_SECONDS
)
SCORES_PHASE = Phase(
    PhaseName.DAY, "scores", words("scores"), words("hint.scores"), seconds=INTERLUDE_SECONDS
)
_DAY, _LAST_DAY, _NIGHT = words("hint.day"), words("hint.last_day"), words("hint.night")
_NO_EGG = words("no_egg")
_NEWS, _NEWS_WHEN_OUT = words("fact.news"), words("fact.news_when_out")
_STILL_SCORES, _NO_POINTS = words("fact.still_scores"), words("fact.no_points")
_NO_PLAN, _ENDS_FIRST = words("help.idle"), words("fact.ends_first")
_USES_HIDDEN = words("fact.uses_hidden")
_LAST_CHANCE, _LAST_ROUND = words("fact.last_chance"), words("fact.last_round")


def day_phase(state: State) -> Phase:
    pace = state.settings.pace
    hint, seconds = (_LAST_DAY, LAST_DAY_SECONDS[pace]) if state.is_duel else (_DAY, SECONDS[pace]["day"])
    button = _END_LAST_DAY if state.is_duel else _END_DAY
    title, vote = day_or_night(state.moment), Vote.OPEN if state.votes else None
    return Phase(
        PhaseName.DAY, state.stage_key, title, hint, None, seconds, next=button, clock="day", vote=vote
    )


def counted_phase(state: State) -> Phase:
    seconds = UNATTENDED_SECONDS_BEFORE_VERDICT if state.settings.pace == "forum" else SECONDS_BEFORE_VERDICT
    key, title = f"{state.stage_key}-counted", day_or_night(state.moment)
    hint, detail = Line("table.hint.verdict"), Line("table.detail.votes_are_in")
    return Phase(PhaseName.DAY, key, title, hint, detail, seconds, vote=Vote.COUNTED)


def night_phase(state: State) -> Phase:
    seconds = SECONDS[state.settings.pace]["night"]
    return Phase(PhaseName.NIGHT, "night", day_or_night(state.moment), _NIGHT, seconds=seconds, turns=True)


def news_phase(state: State) -> Phase:
    name = PhaseName.DAY if state.stage == "day" else PhaseName.NIGHT
    # Only the first piece of news can lack a victim, so each has a key of its own.
    current = state.announcements[0]
    key, title = f"{name}-news-{current.victim or ''}", words(f"heading.after_{name}")
    return Phase(name, key, title, words("hint.news"), current.detail, INTERLUDE_SECONDS)


def scene(state: State) -> Scene:
    alive = tuple(state.alive)
    if state.announcements or state.is_decided:
        return Scene(alive)
    facts = (_LAST_ROUND,) if state.is_duel else (_LAST_CHANCE,) if outcome.last_chance(state) else ()
    if state.stage != "day":
        return Scene(alive, facts=facts)
    return Scene(
        alive,
        dict(state.votes),
        None if state.is_duel else majority_of(len(alive)),
        {player: _NO_EGG for player in alive if not state.nests[player].held_id},
        (
            *facts,
            *(trades.describe(player, state.offers[player]) for player in alive if player in state.offers),
        ),
    )


def secrets(state: State, player: str) -> Secrets:
    nest, living = state.nests[player], player in state.alive
    held = nest.held if living else None
    eggs = state.scoring_eggs(player)
    points = sum(egg.shown.points for egg in eggs)
    facts = [words("fact.score", points=points)]
    if living and not state.is_decided:
        facts += [*_alarms(state, player), *_intentions(state, player)]
    elif not state.is_decided:
        facts.append(_STILL_SCORES if points else _NO_POINTS)
    if living and not held:
        has_a_vote = state.stage == "day" and not (state.is_duel or state.announcements or state.are_votes_in)
        facts.append(words("fact.empty_hand" if has_a_vote else "fact.no_egg"))
    # A neighbour can see this, so it is the same with or without news. The news itself is in the notes.
    flash = None if state.is_decided else _NEWS if living else _NEWS_WHEN_OUT
    stash = tuple(_card(state, player, egg.shown) for egg in eggs if egg is not held)
    card = _card(state, player, held.shown) if held else None
    return Secrets(card, stash, tuple(facts), flash, data=Health(poisoned=nest.poisoning is not None))


def _alarms(state: State, player: str) -> list[Line]:
    nest = state.nests[player]
    # Each line comes with the `State.moment` at whose end it comes true.
    alarms = [
        (line, egg.shown.fuse or 0)
        for egg in nest.eggs
        if (alarm := KINDS[egg.shown.kind].alarm) and (line := alarm(egg.shown))
    ]
    if nest.poisoning:
        fatal = max(nest.poisoning.fatal_round, _next_dusk(state))
        alarms.append((words("fact.poisoned", round=fatal), 2 * fatal))
    return [
        sentences(line, _ENDS_FIRST) if state.is_duel and due // 2 > state.round else line
        for line, due in alarms
    ]


def _intentions(state: State, player: str) -> list[Line]:
    """The egg that the player has on offer, or their finished plan, which the open screen must not show."""
    nest = state.nests[player]
    if nest.held and (offer := state.offers.get(player)):
        return [words("fact.on_offer", egg=nest.held.shown.kind, target=offer.to)]
    if nest.plan.done:
        action = plans.action(state, player)
        return [words("help.plan", deed=action.deed) if action else _NO_PLAN]
    return []


def _next_dusk(state: State) -> int:
    return state.round + (state.stage != "day")


def _card(state: State, player: str, egg: Egg) -> Card:
    kind = KINDS[egg.kind]
    # The eggs of the dead are neither used nor passed on, and nor is any once the game is decided.
    is_in_play = player in state.alive and not state.is_decided
    uses = egg.uses if is_in_play and not kind.hides_uses else None
    card = _plain_card(egg.kind, egg.points, uses, egg.times_spent)
    if kind.changed_text and (text := kind.changed_text(egg)):
        card = replace(card, text=text, facts=tuple(fact for fact in card.facts if fact != _USES_HIDDEN))
    if not kind.why_idle or not is_in_play:
        return card
    idle = kind.why_idle(state, player, egg)
    status = replace(card.data, idle=card.data.idle or bool(idle), burning=egg.fuse is not None)
    return replace(card, facts=(*card.facts, idle) if idle else card.facts, data=status)


@lru_cache(maxsize=512)
def _plain_card(kind_id: str, points: int, uses: int | None, times_spent: int) -> Card:
    kind = KINDS[kind_id]
    facts = [words("fact.points", points=points)]
    if kind.hides_uses:
        facts.append(_USES_HIDDEN)
    elif uses == 0:
        facts.append(words("fact.spent"))
    elif uses:
        facts += [words("fact.uses", count=uses), _fate(kind, times_spent)]
    status = EggStatus(points, uses, idle=uses == 0)
    return Card(kind_id, words(f"egg.{kind_id}"), words(f"card.{kind_id}"), tuple(facts), status)


def _fate(kind: Kind, times_spent: int) -> Line:
    if times_spent + 1 == kind.limit:
        return words("fact.will_rot")
    return words("fact.will_pass", passes=str(kind.passes), count=(kind.limit or 0) - times_spent - 1)


def new_card(kind: Kind) -> Card:
    return _plain_card(kind.id, kind.points, kind.uses, 0)
