"""What a game is made of: its contract, its step, events, prompts, ballots and chance."""
