"""The settings that the menus offer, what the lobby says of them, and what choosing a style does to them."""

from collections.abc import Mapping

import msgspec

from engine.games.werewolf.decks.counts import CARDS
from engine.games.werewolf.decks.soundness import idle_cards
from engine.games.werewolf.decks.styles import fixed_deck, starting_deck
from engine.games.werewolf.decks.tuning import tuning
from engine.games.werewolf.settings import STYLES, Settings
from engine.rules.occasion import Occasion
from engine.rules.options import Lineup, Option, Setting
from engine.wording.lines import Line, line

# Party's decks are fair from this head count on.
PARTY_TABLE = 6
# From this head count on, days drag without a clock.
LARGE_TABLE = 10


def options(head_count: int) -> tuple[Option, ...]:
    return (
        Option("style", "named", tuple(STYLES), as_cards=True),
        Option("night", "named", ("narrated", "brisk", "quick")),
        Option("day", "named", ("majority", "trial", "ballot")),
        Option("day_seconds", "seconds", (None, 120, 180, 300, 480)),
        Option("reveal", "named", (False, True, "team")),
        Option(
            "werewolves",
            "count",
            (None, *range(1, (head_count + 1) // 2)),
            less_common=True,
            applies=_deals_classic,
        ),
        Option("doctor", "switch", (0, 1), less_common=True, applies=_deals_classic),
        Option("seer", "switch", (0, 1), less_common=True, applies=_deals_classic),
        Option("last_words", "switch", less_common=True),
        Option("first_night", "named", ("kill", "peaceful"), less_common=True),
        Option("spare_first_victim", "switch", less_common=True, applies=_attacks_at_once),
        Option("doctor_self", "switch", less_common=True, applies=_may_deal_a_doctor),
        Option("doctor_repeat", "switch", less_common=True, applies=_may_deal_a_doctor),
        Option("ghosts_see_all", "switch", less_common=True),
    )


def _deals_classic(settings: Settings) -> bool:
    return not settings.own_deck and settings.style in ("classic", "custom")


def _attacks_at_once(settings: Settings) -> bool:
    return settings.first_night == "kill"


def _may_deal_a_doctor(settings: Settings) -> bool:
    """The head count plays no part, or a guest's arrival could bring in a rule that nobody was shown."""
    decks = (fixed_deck(settings, head_count) for head_count in tuning().party)
    return any(deck is None or deck.get("doctor") for deck in decks)


def lineup(settings: Settings, head_count: int) -> Lineup:
    counts = fixed_deck(settings, head_count)
    summary = (
        Line("werewolf.drawn_deck") if counts is None else CARDS.describe(CARDS.playable(counts, head_count))
    )
    if idle := idle_cards(counts or {}, settings):
        return Lineup(summary, line("werewolf.advice.idle_card", role=idle[0]))
    needs_clock = head_count >= LARGE_TABLE and not settings.day_seconds
    return Lineup(summary, Line("werewolf.advice.day_clock") if needs_clock else None)


def suggestion(settings: Settings, head_count: int, occasion: Occasion) -> Line | None:
    knows_only_classic = occasion.games_played and STYLES["party"]["day"] not in occasion.lessons
    if settings.style == "classic" and knows_only_classic and head_count >= PARTY_TABLE:
        return Line("werewolf.advice.party")
    return None


def with_setting(
    chosen: Mapping[str, object], key: str, value: Setting, head_count: int
) -> dict[str, object]:
    """A style sets all that it fills in afresh. Custom keeps everything as it stands, the deck included."""
    if key != "style":
        return {**chosen, key: value}
    current, filled_in = msgspec.convert(chosen, Settings), STYLES["classic"]
    if value == "custom":
        deck = CARDS.without_filler(starting_deck(current, head_count))
        return {**chosen, **{name: getattr(current, name) for name in filled_in}, "deck": deck, key: value}
    return {name: kept for name, kept in chosen.items() if name not in (*filled_in, "deck")} | {key: value}
