"""Seeded games in which anyone taps anything, writes, leaves or lets the clock run out."""

from random import Random

import msgspec
import pytest

from engine.rules import play
from tests.engine.games.egghunt.invariants import Ledger
from tests.engine.playing import Sitting


def any_command(sitting, rng):
    game, state = sitting.game, sitting.state
    player = rng.choice(sitting.players)
    prompts = play.prompts_for(game, state, player)
    if rng.random() < 0.002:
        return play.Leave(player)
    if sitting.phase.is_interlude or (sitting.phase.seconds and rng.random() < 0.1 / len(sitting.alive)):
        return play.Timeout()
    if not prompts:
        return None
    prompt = rng.choice([prompts[0], *prompts])
    if prompt.text:
        return play.Answer(player, prompt.key, text="{hello}")
    choices = [choice.id for choice in prompt.choices]
    eager = [choice for choice in ("use", *state.votes.values()) if choice in choices]
    return play.Answer(player, prompt.key, rng.choice(eager if eager and rng.random() < 0.7 else choices))


def read_aloud(sitting, view):
    cards = [card for card in (view.secrets.card, *view.secrets.stash) if card]
    lines = [view.phase.title, view.phase.hint, *view.scene.facts, *view.secrets.facts, view.secrets.flash]
    lines += [line for card in cards for line in (card.name, card.text, *card.facts)]
    for prompt in view.prompts:
        lines += [prompt.title, prompt.help]
        lines += [line for choice in prompt.choices for line in (choice.label, choice.detail)]
    assert all(sitting.text(line) for line in lines if line)


@pytest.mark.parametrize("seed", range(42))
def test_eggs_are_conserved_hands_are_held_and_scores_add_up_at_every_step(seed):
    rng = Random(seed)
    pace, eggs = rng.choice(("table", "forum")), rng.choice(("all", "all", "starter"))
    sitting = Sitting("egghunt", 5 + seed % 14, str(seed), pace=pace, eggs=eggs)
    ledger, untold = Ledger(sitting.state), []
    while not sitting.state.ending:
        if command := any_command(sitting, rng):
            sitting.do(command)
            untold += sitting.latest
            if not sitting.state.announcements:
                ledger.follow(untold)
                ledger.check(sitting.game, sitting.state)
                untold = []
            read_aloud(sitting, sitting.view(getattr(command, "player", "Ada")))
    scores = {
        player: sitting.state.score(player) for player in sitting.players if player not in sitting.state.left
    }
    assert sitting.winners == [player for player in scores if scores[player] == max(scores.values())]
    assert len(msgspec.json.encode(sitting.state)) < 16_000
