"""Werewolf. `game.py` reads like the rulebook in docs/werewolf.md."""
