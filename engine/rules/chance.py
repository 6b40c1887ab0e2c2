"""Chance, drawn from a game's secret seed."""

import secrets
from random import Random


def new_seed() -> str:
    return secrets.token_hex(32)


def chance(seed: str, *purpose: str | int) -> Random:
    """A stream of its own for each purpose, so that a hidden draw never shifts a public one."""
    # A string seed goes through SHA-512, so one stream tells nothing of another.
    return Random(f"{seed}{purpose}")
