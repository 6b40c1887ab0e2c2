"""Who would be dealt in, with which settings, and what stands in the way."""

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from engine.rules.game import AnyGame, BaseSettings
from engine.rules.occasion import Occasion
from engine.rules.refusals import Refusal
from engine.simulation.odds import Odds, Question
from engine.table.queries import night_languages, sharing, teaching
from engine.table.state import people
from engine.table.state.party import Seat
from engine.table.state.table import Table
from engine.wording.lines import Line, line

# A spoken list of more names than this is a count instead.
_MOST_NAMES_SAID = 3
# To take a shared phone, open a seat, answer and hand the phone on.
_SECONDS_A_TURN = 12
# To say a call once more, in another language.
_SECONDS_A_REPEAT = 2.5


class Obstacle(Struct, frozen=True):
    """Why the cards cannot be dealt, for a phone and for the OLED."""

    sentence: Line
    brief: Line


def players(table: Table) -> list[Seat]:
    """Those who would be dealt in. People come first, because a pack's bots follow its first seat's pick."""
    return sorted((seat for seat in table.seats_here() if not seat.sitting_out), key=lambda seat: seat.is_bot)


def away(table: Table) -> tuple[str, ...]:
    """Those who would be dealt in too, if they were here."""
    return tuple(s.id for s in table.party.seats.values() if table.is_away(s.id) and not s.sitting_out)


def unexcused(table: Table) -> tuple[str, ...]:
    """The away seats that the box asks about before it deals."""
    return tuple(seat for seat in away(table) if seat not in table.presence.excused)


def who_is_away(seats: tuple[str, ...]) -> Line:
    if len(seats) > _MOST_NAMES_SAID:
        return line("table.say.many_away", count=len(seats))
    return line("table.say.named_away", players=seats)


def settings(table: Table) -> BaseSettings:
    """The settings that the chosen game is played with."""
    if table.party.match:
        dealt: BaseSettings = table.match.state.settings
        return dealt
    chosen = chosen_settings(table)
    return table.game.traits.with_eyes_open(chosen) if are_nights_forced(table) else chosen


def chosen_settings(table: Table) -> BaseSettings:
    game = table.game
    chosen: BaseSettings = msgspec.convert(table.party.settings.get(game.id, {}), game.settings_type)
    return chosen


def are_nights_forced(table: Table) -> bool:
    """The way that phones are shared overrules the host's choice of night."""
    seats = {seat.id for seat in players(table)}
    return sharing.forces_quick_nights(table, seats) and table.game.traits.shuts_eyes(chosen_settings(table))


def most_on_a_phone(table: Table) -> int:
    return max(sharing.seats_per_phone(table, {seat.id for seat in players(table)}), default=1)


def why_unplayable(table: Table, game: AnyGame, chosen: BaseSettings) -> Refusal | None:
    """While guests are still arriving, it is enough that some table could play it."""
    head_count = len(players(table))
    try:
        game.lineup(chosen, head_count if head_count in game.sizes else game.sizes[-1])
    except Refusal as refusal:
        return refusal
    return None


def can_deal_to_all(table: Table) -> bool:
    absent = len(away(table))
    is_anyone_here = any(not seat.is_bot for seat in table.seats_here())
    return absent > 0 and is_anyone_here and not obstacle(table, absent)


def obstacle(table: Table, latecomers: int = 0) -> Obstacle | None:
    game, head_count = table.game, len(players(table)) + latecomers
    title, missing, extra = (
        Line(f"{game.id}.title"),
        game.sizes[0] - head_count,
        head_count - game.sizes[-1],
    )
    if missing > 0:
        return Obstacle(
            line("table.lobby.too_few", game=title, least=game.sizes[0], missing=missing),
            line("table.lobby.short_too_few", missing=missing),
        )
    if extra > 0:
        return Obstacle(
            line("table.lobby.too_many", game=title, most=game.sizes[-1], extra=extra),
            line("table.lobby.short_too_many", extra=extra),
        )
    try:
        game.lineup(settings(table), head_count)
    except Refusal as refusal:
        return Obstacle(refusal.line, Line("table.lobby.short_unplayable"))
    return None


def odds_question(table: Table) -> Question | None:
    if not table.in_lobby or obstacle(table):
        return None
    return Question(table.game.id, len(players(table)), msgspec.json.encode(settings(table)))


def known_odds(table: Table) -> Odds | None:
    """The simulation gives everyone a phone and one language, so passing and repeating are added."""
    known = table.odds
    if not known or known[0] != odds_question(table):
        return None
    odds, unattended = known[1], table.game.unattended(settings(table))
    passing = 0 if unattended else odds.turn_phases * (most_on_a_phone(table) - 1) * _SECONDS_A_TURN
    languages = night_languages.in_the_room(table, {seat.id for seat in players(table)})
    repeating = odds.eye_lines * (len(languages) - 1) * _SECONDS_A_REPEAT if table.box.narrated else 0
    return replace(odds, minutes=odds.minutes + round((passing + repeating) / 60))


def next_occasion(table: Table) -> Occasion:
    game, last = table.game.id, table.party.last_match
    ending = last.state.ending if last and last.game == game else None
    known = [set(people.knows(table, seat)) for seat in players(table) if not seat.is_bot]
    known_to_all = sorted(set.intersection(*known)) if known else []
    return Occasion(
        has_newcomers=bool(known) and game not in known_to_all,
        lessons=tuple(name.removeprefix(f"{game}/") for name in known_to_all if name.startswith(f"{game}/")),
        games_played=table.party.finished.get(game, 0),
        last_winners=ending.winners if ending else (),
        last_first_out=ending.first_out if ending else (),
        teaching=teaching.level(table, players(table)),
    )


def occasion_to_deal(table: Table) -> Occasion:
    """A host who has asked for full teaching gets all of it, whoever the box takes to know the game."""
    occasion = next_occasion(table)
    return (
        replace(occasion, has_newcomers=True, lessons=())
        if table.records.box.teaching == "full"
        else occasion
    )
