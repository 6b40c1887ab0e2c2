"""The decks: which can be played, which each style deals, and how fair they are."""
