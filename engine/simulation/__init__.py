"""Bots against bots: whole games, their odds and how long they would take."""

from engine.simulation.tally import simulate

__all__ = ["simulate"]
