"""For tests that hold of every registered game, or of all that have some traits."""

import pytest

from engine.games import GAMES, checked_settings
from engine.rules import play
from engine.table.state import commands

# Those tests seat so many, so every game has to take them.
USUAL_SIZES = range(5, 11)


def games_with(*traits):
    return [game.id for game in GAMES.values() if all(getattr(game.traits, trait) for trait in traits)]


def every_game_with(*traits):
    return pytest.mark.parametrize("game", games_with(*traits))


every_game = every_game_with()


def cards_of(game_id):
    """By id, every card that the game's guide can show or its deck can hold."""
    game = GAMES[game_id]
    size = game.sizes[-1]
    choices = [{}, *({option.key: value} for option in game.options(size) for value in option.values)]
    cards = [card for each in choices for card in game.guide(checked_settings(game, each), size).cards]
    if grid := game.deck_grid(game.settings_type(), size):
        cards += [entry.card for entry in grid.cards]
    return {card.id: card for card in cards}


def random_answer(player, prompt, rng):
    """A legal answer to a prompt that has choices."""
    first = rng.choice(prompt.choices)
    if prompt.pick == 1 or first.minor:
        return play.Answer(player, prompt.key, first.id)
    ids = [choice.id for choice in prompt.choices if not choice.minor]
    return play.Answer(player, prompt.key, choices=tuple(rng.sample(ids, prompt.pick)))


def question(box, key):
    """What this phone is asked, asides apart."""
    return next((prompt for prompt in box.view(key)["prompts"] if not prompt["aside"]), None)


def tap(box, key, wanted=None):
    """The command that answers that question, with the wanted choice if it is one."""
    prompt = question(box, key)
    ids = sorted((choice["id"] for choice in prompt["choices"]), key=lambda choice: choice != wanted)
    if prompt["pick"] == 1:
        return commands.Act(key, prompt["id"], ids[0])
    return commands.Act(key, prompt["id"], choices=tuple(ids[: prompt["pick"]]))


def until_ballot(box):
    """Plays on to the next phase by day in which everyone who is in the game has a question."""
    for _ in range(1000):
        moderator, asked = box.moderator, [key for key in box.guests if question(box, key)]
        living = [key for key in box.guests if box.view(key)["you"]["alive"]]
        if box.table["phase"] in ("day", "vote") and asked == living:
            return box
        if moderator.table.clock.countdown is not None:
            box.wait(max(0, moderator.next_deadline() - box.now) + 1e-9)
        elif asked:
            box.do(tap(box, asked[0]))
        else:
            box.press()
    raise AssertionError("The table was never asked to vote.")
