"""What the table and each player can see. A player's eggs are read only through `Egg.shown`."""

from functools import lru_cache

from msgspec.structs import replace

from engine.games.egghunt import outcome, trades
from engine.games.egghunt.eggs import KINDS
from engine.games.egghunt.facts import EggStatus, Health
from engine.games.egghunt.kind import Kind
from engine.games.egghunt.state import Egg, State
from engine.games.egghunt.words import day_or_night, words
from engine.rules.ballots import majority_of
from engine.rules.phases import NextButton, Phase
from engine.rules.seat_view import Card, Scene, Secrets
from engine.wording.lines import Line

SECONDS = {"table": {"day": 4 * 60, "night": 75}, "forum": {"day": 72 * 3600, "night": 24 * 3600}}

_END_DAY = NextButton(Line("table.next.end_day"), warning=Line("table.say.warn_end_day"))
_SCORES = Phase("day", "scores", words("scores"), words("hint.scores"), seconds=1)
_HINTS = {"day": words("hint.day"), "night": words("hint.night")}
_NO_EGG = words("no_egg")
_NEWS, _NO_NEWS = words("fact.news"), words("fact.no_news")
_LAST_CHANCE = words("fact.last_chance")


def phase(state: State) -> Phase:
    if state.stage == "scores":
        return _SCORES
    title, seconds = day_or_night(state.moment), SECONDS[state.settings.pace][state.stage]
    if state.stage == "day":
        return Phase("day", "day", title, _HINTS["day"], seconds=seconds, next=_END_DAY)
    return Phase("night", "night", title, _HINTS["night"], seconds=seconds)


def scene(state: State) -> Scene:
    alive = tuple(state.alive)
    facts = (_LAST_CHANCE,) if outcome.last_chance(state) and state.stage != "scores" else ()
    if state.stage != "day":
        return Scene(alive, facts=facts)
    return Scene(
        alive,
        dict(state.votes),
        majority_of(len(alive)),
        {player: _NO_EGG for player in alive if not state.nests[player].held_id},
        (*facts, *(trades.describe(player, offer) for player, offer in state.offers.items())),
    )


def secrets(state: State, player: str) -> Secrets:
    nest, living = state.nests[player], player in state.alive
    held = nest.held if living else None
    eggs = state.scoring_eggs(player)
    alarms = _alarms(state, player) if living else []
    facts = [words("fact.score", points=sum(egg.shown.points for egg in eggs)), *alarms]
    if living and not held:
        facts.append(words("fact.empty_hand"))
    # Phones lie on the table, so the news itself waits behind the card.
    flash = (_NEWS if nest.has_news else _NO_NEWS) if living and not state.ending else None
    stash = tuple(_card(state, player, egg.shown) for egg in eggs if egg is not held)
    card = _card(state, player, held.shown) if held else None
    return Secrets(card, stash, tuple(facts), flash, data=Health(poisoned=nest.poisoning is not None))


def _alarms(state: State, player: str) -> list[Line]:
    nest = state.nests[player]
    alarms = [
        line for egg in nest.eggs if (alarm := KINDS[egg.shown.kind].alarm) and (line := alarm(egg.shown))
    ]
    if nest.poisoning:
        alarms.append(words("fact.poisoned", round=max(nest.poisoning.fatal_round, _next_dusk(state))))
    return alarms


def _next_dusk(state: State) -> int:
    return state.round + (state.stage != "day")


def _card(state: State, player: str, egg: Egg) -> Card:
    kind = KINDS[egg.kind]
    card = _plain_card(egg.kind, egg.points, None if kind.hides_uses else egg.uses, egg.times_spent)
    if not (kind.why_idle or kind.alarm) or player not in state.alive:
        return card
    idle, alarm = kind.why_idle and kind.why_idle(state, player, egg), kind.alarm and kind.alarm(egg)
    status = replace(card.data, idle=card.data.idle or bool(idle), burning=egg.fuse is not None)
    return replace(card, facts=(*card.facts, *filter(None, (idle, alarm))), data=status)


@lru_cache(maxsize=512)
def _plain_card(kind_id: str, points: int, uses: int | None, times_spent: int) -> Card:
    kind = KINDS[kind_id]
    facts = [words("fact.points", points=points)]
    if kind.hides_uses:
        facts.append(words("fact.uses_hidden"))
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


NEW_CARDS = tuple(_plain_card(kind.id, kind.points, kind.uses, 0) for kind in KINDS.values())
