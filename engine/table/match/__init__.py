"""The chosen game: its settings, its steps, its clock and its bots."""
