"""The evenings of the kill test, and the kinds of game, seat and moment that its kills must meet."""

from tests.faults.guests import FORUM, SETUPS, SPEEDS
from tests.faults.length import SOAK
from tests.faults.seatings import SEATINGS


def _werewolf(**settings):
    return {"game": "werewolf", "settings": {"day_seconds": 120, **settings}}


GAMES = {
    "classic": SETUPS["werewolf"],
    "party": _werewolf(style="party"),
    "chaos": _werewolf(style="chaos"),
    "chaos-ballot": _werewolf(style="chaos", day="ballot", day_seconds=20),
    "custom": _werewolf(deck="werewolf:2,witch,cupid,hunter,mayor", day="ballot", day_seconds=20),
    **{game: setup for game, setup in SETUPS.items() if game != "werewolf"},
    "forum": FORUM,
}
# Each is a game and a seating. Those that take longest come first, so that none is left for the end.
EVENINGS = (
    [
        *((game, "one-sealed-screen") for game in list(GAMES)[1::2]),
        *((game, seating) for seating in ("shared", "remote", "sealed") for game in reversed(GAMES)),
        *((game, "one-screen") for game in list(GAMES)[::2]),
        *((game, "plain") for game in GAMES),
    ]
    if SOAK
    else [
        ("party", "shared"),
        ("at-night", "one-screen"),
        ("egghunt", "plain"),
        ("changelings", "one-screen"),
        ("lanterns", "shared"),
        ("forum", "plain"),
    ]
)


def speed_for(game, seating):
    """Slow enough that, on a busy machine too, most questions are answered before their clocks end."""
    if game == "forum":
        return 100
    # A sealed phone's tap waits for the beat, which no speed hurries.
    if any(kind.sealed for kind in SEATINGS[seating]):
        return 25
    return SPEEDS[GAMES[game]["game"]] if seating == "plain" and game in ("classic", "egghunt") else 40


def _setting(key, value):
    return lambda players: getattr(players.ledger.state.settings, key, None) == value


def _game(game):
    return lambda players: players.ledger.game.id == game


def _any_phone(is_such):
    return lambda players: any(is_such(handset.kind) for handset in players.handsets)


def _unanswered(is_such):
    return lambda players: players.waiting and is_such(players.waiting.kind)


def _changed(what):
    return lambda players: what in players.changed


def _is_one_screen(players):
    return len(players.handsets) == 1


def _is_mixed(players):
    return len({handset.kind.sealed for handset in players.handsets}) == 2


def _is_in_a_turn(players):
    return players.ledger.phase.turns and any(handset.is_shared for handset in players.handsets)


# Each is asked of the players once a game in progress has been killed, and their ledger is up to date.
KINDS = {
    **{f"{style} deck": _setting("style", style) for style in ("classic", "party", "chaos", "custom")},
    **{f"{day} days": _setting("day", day) for day in ("majority", "trial", "ballot")},
    **{f"{night} nights": _setting("night", night) for night in ("narrated", "brisk", "quick")},
    **{f"Egghunt at {pace} pace": _setting("pace", pace) for pace in ("table", "forum")},
    **{f"a game of {game}": _game(game) for game in SETUPS},
    "sealed phones beside plain ones": _is_mixed,
    "several shared phones": lambda players: sum(handset.is_shared for handset in players.handsets) > 1,
    "one screen for all": _is_one_screen,
    "remote seats": _any_phone(lambda kind: kind.remote),
    "seats with PINs": lambda players: any(players.roster.pins.values()),
    "several languages": lambda players: len({players.roster.languages[h] for h in players.handsets}) > 1,
    "a phone's language just changed": _changed("a phone's language"),
    "the box's language just changed": _changed("the box's language"),
    "a PIN just changed": _changed("a PIN"),
    "a secret call": lambda players: players.ledger.phase.secret,
    "a secret call on one screen": lambda players: players.ledger.phase.secret and _is_one_screen(players),
    "a secret ballot": lambda players: players.ledger.phase.turns and players.ledger.phase.name == "vote",
    "a choice that only some are asked for": lambda players: players.ledger.phase.awaited,
    "a shared phone's turn": _is_in_a_turn,
    "a sealed request unanswered": _unanswered(lambda kind: kind.sealed),
    "a shared phone's request unanswered": _unanswered(lambda kind: kind.seats > 1),
    "a remote request unanswered": _unanswered(lambda kind: kind.remote),
}
