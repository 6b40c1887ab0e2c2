"""Decks, which are public: what makes one playable, each style's deck, and how fair a deck is."""
