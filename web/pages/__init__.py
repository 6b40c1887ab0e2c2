"""Puts a built page together with its words."""
