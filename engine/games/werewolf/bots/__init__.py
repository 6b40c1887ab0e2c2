"""Werewolf's bots. docs/reference/bots.md says how they play. Each role's own plans are in its file."""
