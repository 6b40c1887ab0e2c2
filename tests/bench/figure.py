"""One line of the report."""

import statistics
from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    what: str
    measured: str
    baseline: str = ""
    target: str = ""
    met: bool | None = None

    def __str__(self):
        verdict = {True: "ok", False: "MISSED", None: ""}[self.met]
        return f"{self.what:<48}{self.measured:<34}{self.baseline:<36}{self.target:<18}{verdict}".rstrip()


def spread(seconds):
    """With fewer than a hundred samples, the 99th percentile is the worst."""
    p99 = sorted(seconds)[min(len(seconds) - 1, int(len(seconds) * 0.99))]
    return f"{statistics.median(seconds) * 1000:.1f} ms, p99 {p99 * 1000:.1f}"


def compared(what, ours, theirs, name, limit):
    ratio = statistics.median(ours) / statistics.median(theirs)
    return Figure(
        what, f"{spread(ours)} = {ratio:.2f}x", f"{name} {spread(theirs)}", f"{limit:.3g}x", ratio <= limit
    )
