"""Guests who play from afar, through the outside door."""
