"""What a guest downloads."""

from tests.bench.figure import Figure
from tests.bench.page_weight import scan_to_lobby


def figures(machine):
    size, requests = scan_to_lobby()
    met = size <= 100_000 and requests <= 6
    yield Figure("From scan to lobby", f"{size / 1000:.1f} kB in {requests} requests", "", "100 kB in 6", met)
