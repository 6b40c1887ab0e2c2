"""The engine alone, on one core."""

from tests.bench.egghunt_endings import empty_last_rounds
from tests.bench.egghunt_night import night_resolution_ms
from tests.bench.figure import Figure
from tests.bench.simulation import games_per_second


def figures(machine):
    eight, sixteen = games_per_second(8), games_per_second(16)
    yield Figure(
        "Werewolf simulated, 8 players",
        f"{eight:.0f} games/s",
        f"16 players {sixteen:.0f} games/s",
        "500 or more",
        eight >= 500,
    )
    night = night_resolution_ms()
    yield Figure("An Egghunt night, 18 players", f"{night:.2f} ms", "", "under 5 ms", night < 5)
    yield empty_last_rounds()
