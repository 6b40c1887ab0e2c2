"""Every game at a whole table of every size: it behaves, and it keeps its secrets."""

from functools import partial
from types import SimpleNamespace

import pytest

from tests.engine.conformance import conduct
from tests.engine.conformance import evening as evenings
from tests.engine.conformance.evening import Evening
from tests.engine.conformance.secrecy import HOLDERS, Audit
from tests.engine.conformance.seeds import every_batch, every_game, random_settings

# More games are played until enough twins have been compared, but not for ever.
MOST_EXTRA_EVENINGS = 100
# Quick to play, yet big enough to reach late rounds.
EXTRA_HEAD_COUNT = 8
TWINS_FOR_A_SHORTFALL = 4


@pytest.mark.slow
@every_batch
@every_game
def test_it_behaves_and_keeps_its_secrets_at_every_size(game, batch, monkeypatch):
    audit = Audit(game)
    for head_count in game.sizes:
        evening = Evening(game, head_count, batch)
        conduct.check_that_nothing_broke(evening)
        conduct.check_that_it_ends_with_winners(evening)
        conduct.check_that_the_oled_says_what_next_does(evening)
        conduct.check_that_saving_and_loading_changes_nothing(evening)
        audit.examine(evening)
    for extra in range(MOST_EXTRA_EVENINGS):
        if not (lacking := audit.shortfalls()):
            return
        cards = [case.removeprefix(HOLDERS) for case in lacking.get(None, ()) if case.startswith(HOLDERS)]
        settings = partial(random_settings, cards=cards, cases=lacking.get(None, ()))
        monkeypatch.setattr(evenings, "random_settings", settings)
        # The dice cannot differ beside a bot, and in some games nearly every evening ends with one.
        needs_people = game.traits.bots_replace_leavers and "dice to come" in lacking
        head_count = min(game.sizes, key=lambda size: abs(size - EXTRA_HEAD_COUNT))
        evening = Evening(
            game, head_count, f"{batch}.{extra}", 0 if needs_people else None, leavers=not needs_people
        )
        changes = [name for name in lacking if name]
        # Twins that differ in a ballot mostly part at its count, so a game without nights needs more tries.
        tries = 1 if game.traits.nights or len(changes) > 2 else 4
        audit.examine(evening, only=changes * TWINS_FOR_A_SHORTFALL * tries)
    pytest.fail(f"Too few twins were compared for their likeness to mean much. Still wanted: {lacking}")


def test_a_game_with_no_twin_hook_fails_and_is_told_what_to_write():
    with pytest.raises(AssertionError, match=r"'charades' has no twin hook.*Subclass Knowledge"):
        Audit(SimpleNamespace(id="charades"))
