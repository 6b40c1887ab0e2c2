"""Every game at a whole table of every size: it behaves, and it keeps its secrets."""

import itertools
from types import SimpleNamespace

import pytest

from tests.engine.conformance import conduct
from tests.engine.conformance.evening import Evening
from tests.engine.conformance.secrecy import Audit
from tests.engine.conformance.seeds import every_batch, every_game

# Small games are played again and again until enough twins have been compared, but not for ever.
MOST_EVENINGS = 150


@every_batch
@every_game
def test_it_behaves_and_keeps_its_secrets_at_every_size(game, batch):
    audit = Audit(game)
    for count, head_count in enumerate(itertools.islice(itertools.cycle(game.sizes), MOST_EVENINGS)):
        if count >= len(game.sizes) and not audit.shortfalls():
            break
        if count >= len(game.sizes):
            head_count = min(head_count, game.sizes[len(game.sizes) * 2 // 3])
        evening = Evening(game, head_count, f"{batch}.{count}")
        conduct.check_that_nothing_broke(evening)
        conduct.check_that_it_ends_with_winners(evening)
        conduct.check_that_the_oled_says_what_next_does(evening)
        conduct.check_that_saving_and_loading_changes_nothing(
            evening, evening.rng.randrange(len(evening.script))
        )
        audit.examine(evening)
    assert not audit.shortfalls(), "Too few twins were compared for their likeness to mean much."


def test_a_game_with_no_twin_hook_fails_and_is_told_what_to_write():
    with pytest.raises(AssertionError, match=r"'charades' has no twin hook.*Subclass Knowledge"):
        Audit(SimpleNamespace(id="charades"))
