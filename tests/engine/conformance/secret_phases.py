"""Where a game's secrets are made, which is where twins fork, the box restarts and leaks are planted."""


def is_secret(game, phase):
    """At night or, in a game without nights, whenever everyone answers in private."""
    return phase.name == "night" if game.traits.nights else phase.turns and phase.name != "deal"


def takes_secrets(game, phase):
    return is_secret(game, phase) and not phase.is_interlude
