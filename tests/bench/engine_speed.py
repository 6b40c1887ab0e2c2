"""The engine alone, on one core."""

from tests.bench.egghunt_endings import empty_last_rounds
from tests.bench.egghunt_night import night_resolution_ms
from tests.bench.figure import Figure
from tests.bench.simulation import games_per_second, lobby_odds


def figures(machine):
    eight, sixteen = games_per_second(8), games_per_second(16)
    yield Figure(
        "Werewolf simulated, 8 players",
        f"{eight:.0f} games/s",
        f"16 players {sixteen:.0f} games/s",
        "1000 or more",
        eight >= 1000,
    )
    chaos, clever = games_per_second(12, style="chaos"), games_per_second(12, "clever", style="chaos")
    yield Figure(
        "Chaos simulated, 12 players",
        f"{chaos:.0f} games/s",
        f"clever bots {clever:.0f} games/s",
        "150 or more",
        chaos >= 150,
    )
    for players in (12, 20):
        seconds, games = lobby_odds(players, style="chaos")
        what = f"The lobby's odds, Chaos for {players}"
        yield Figure(what, f"{seconds:.2f} s", f"from {games} games", "2 s", seconds <= 2)
    night = night_resolution_ms()
    yield Figure("An Egghunt night, 18 players", f"{night:.2f} ms", "", "under 5 ms", night < 5)
    yield empty_last_rounds()
