"""The bots, which go by their own card and by what the whole table has seen."""
