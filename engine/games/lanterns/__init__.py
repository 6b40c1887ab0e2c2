"""Lanterns: three of five must be lit, and some of those who are sent would rather have the dark."""
