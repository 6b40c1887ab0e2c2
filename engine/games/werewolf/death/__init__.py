"""Dying, and what the dead do."""
