"""What the table and each player can see."""

from functools import lru_cache

from msgspec.structs import replace

from engine.games.lanterns import lighting, numbers
from engine.games.lanterns.choosing import votes_by_name, votes_in_words
from engine.games.lanterns.facts import Party, Sight, refusals_running
from engine.games.lanterns.roles import ROLES, plain_card
from engine.games.lanterns.state import State
from engine.rules.seat_view import Scene, Secrets
from engine.rules.track import PastEntry, Stop, StopState, Strikes, Track
from engine.wording.lines import Line, line

_BADGES = {name: Line(f"lanterns.badge.{name}") for name in ("leader", "member", "yes", "no", "snuffer")}


def scene(state: State) -> Scene:
    is_under_way = state.round and state.stage != "result" and not (state.is_hunting or state.winning_side)
    track = _track(len(state.players), state.parties, state.round - 1 if is_under_way else None)
    if state.is_hunting:
        track = replace(track, note=None, strikes=None)
    if state.ending:
        return Scene(state.players, track=track)
    if state.stage in ("flame", "result"):
        track = replace(track, marks=lighting.flames(state))
    return Scene(state.players, badges=_badges(state), facts=_facts(state), track=track)


def _badges(state: State) -> dict[str, Line]:
    if state.is_hunting:
        return dict.fromkeys(state.snuffers, _BADGES["snuffer"])
    if state.stage == "party":
        return {state.leader: _BADGES["leader"]}
    if state.stage == "tally":
        return {
            player: _BADGES["yes" if player in state.parties[-1].ayes else "no"] for player in state.players
        }
    return dict.fromkeys(state.members, _BADGES["member"])


def _facts(state: State) -> tuple[Line, ...]:
    """The votes stay on show for as long as they are news."""
    if state.stage == "tally":
        return votes_by_name(state.parties[-1])
    is_sturdy = state.stage in ("party", "approve", "lantern") and state.snuffs_needed > 1
    has_votes = state.stage == "lantern" or (state.stage == "party" and state.refusals)
    return (
        *((Line("lanterns.help.sturdy"),) if is_sturdy else ()),
        *((line("lanterns.votes.last", votes=votes_in_words(state.parties[-1])),) if has_votes else ()),
    )


@lru_cache(maxsize=8)
def _track(head_count: int, parties: tuple[Party, ...], current: int | None) -> Track:
    outcomes = {party.lantern: _outcome(party) for party in parties}
    stops = tuple(_stop(head_count, lantern, outcomes.get(lantern)) for lantern in range(1, 6))
    strikes = Strikes(refusals_running(parties), numbers.MOST_REFUSALS)
    note = line("lanterns.track.refusals", count=strikes.count, limit=strikes.limit)
    past = tuple(map(_past_entry, parties))
    return Track(Line("lanterns.track.title"), stops, note, past, strikes, current=current)


def _outcome(party: Party) -> StopState | None:
    return StopState.LIT if party.is_lit else StopState.DARK if party.is_dark else None


@lru_cache(maxsize=128)
def _stop(head_count: int, lantern: int, outcome: StopState | None) -> Stop:
    size = numbers.party_size(head_count, lantern)
    if outcome:
        return Stop(
            size,
            outcome,
            line("lanterns.track.lit" if outcome == StopState.LIT else "lanterns.track.dark", round=lantern),
        )
    kind = "sturdy" if numbers.snuffs_needed(head_count, lantern) > 1 else "ahead"
    return Stop(size, None, line(f"lanterns.track.{kind}", round=lantern, count=size))


@lru_cache(maxsize=64)
def _past_entry(party: Party) -> PastEntry:
    if party.snuffs:
        kind = "lit_anyway" if party.is_lit else "dark"
        heading = line(f"lanterns.past.{kind}", round=party.lantern, count=party.snuffs)
    elif party.is_lit:
        heading = line("lanterns.track.lit", round=party.lantern)
    else:
        heading = line(f"lanterns.past.{'approved' if party.is_approved else 'refused'}", round=party.lantern)
    text = line("lanterns.past.named", player=party.leader, players=party.members)
    return PastEntry(
        heading,
        text,
        votes_by_name(party),
        party.leader,
        party.members,
        party.ayes,
        party.noes,
        _outcome(party),
    )


def secrets(state: State, player: str) -> Secrets:
    return _secrets(state.roles[player], state.seen_by(player), frozenset(state.roles.values()))


@lru_cache(maxsize=32)
def _secrets(role: str, seen: tuple[str, ...], deck: frozenset[str]) -> Secrets:
    """Every card has a fact, so that none is plainly shorter than the rest."""
    sight, blind_spot = ROLES[role].sight, ROLES[role].blind_spot
    if not seen:
        fact = Line("lanterns.sight.nobody")
    elif sight == "oracle" and len(seen) > 1:
        fact = line("lanterns.sight.oracle_or_impostor", players=seen)
    else:
        fact = line(f"lanterns.sight.{sight}", players=seen)
    warning = (Line(f"lanterns.sight.but_not.{blind_spot}"),) if blind_spot in deck else ()
    return Secrets(replace(plain_card(role), facts=(fact, *warning), data=Sight(seen)))
