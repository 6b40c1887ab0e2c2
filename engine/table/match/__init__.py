"""A match is one game as the table plays it: the deal, the steps, the clock and the narration."""
