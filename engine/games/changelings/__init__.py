"""Changelings: one night in which the cards move, one talk and one vote."""
