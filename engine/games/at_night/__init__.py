"""At Night. `rounds.py` reads like the rulebook in docs/at-night.md."""
