"""To the others at a shared phone, twins are identical: the cover, the order and the least length of turns.

Each phase is played twice from the same point, the second time with two cards swapped.
"""

from copy import copy
from itertools import accumulate
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from engine.games import GAMES
from engine.rules import play
from engine.runtime.moderator import Moderator
from engine.table.queries import turn_order
from engine.views import phone
from tests.engine.conformance.knowledge import knowledge_of
from tests.engine.conformance.seeds import every_batch, random_settings
from tests.engine.sharing import SharedTable

SPREADS = ([6], [3, 3], [4, 1, 1], [2, 2, 2], [5, 2], [3, 2, 2, 1], [9])
PHASES_A_GAME = 14


class Watched(SharedTable):
    """It notes what a bystander sees: each covered phone, the OLED and the speaker."""

    seen, phase = None, None

    def attempt(self, command):
        result = super().attempt(command)
        if self.seen is not None and self.moderator.table.phase_id == self.phase:
            outcome = self.moderator.outcome
            covers = {key: view for key in self.phones if not (view := self.view(key))["you"]}
            if self.moderator.table.eyes_shut:
                covers = {key: _glow(view) for key, view in covers.items()}
            sight = self.now, covers, outcome.panel, outcome.utterances
            if not self.seen or sight[1:] != self.seen[-1][1:]:
                self.seen.append(sight)
        return result

    def watch_phase(self):
        table = self.moderator.table
        self.seen, self.phase = [], table.phase_id
        self.look("Ada")
        if table.phase.turns:
            self.pass_round(seconds=1)
        elif table.phase.seconds and table.phase.seconds < 60:
            self.wait_until(lambda: table.phase_id != self.phase)
        elif not self.give_awaited_answers():
            while table.phase_id == self.phase:
                self.press(held=self.panel.hold)
        return [*self.seen, self.now]

    def twin(self, rng):
        table = self.moderator.table.bookmark().table
        table.put_on_the_table(
            replace(table.evening, events=list(table.evening.events), log=list(table.evening.log))
        )
        state = msgspec.msgpack.decode(msgspec.msgpack.encode(table.match.state), type=table.game.state_type)
        villain = knowledge_of(table.game).villain(state)
        if not knowledge_of(table.game).swap(
            state, villain, rng.choice([p for p in state.players if p != villain])
        ):
            return None
        table.change_match(state=state)
        twin = copy(self)
        twin.moderator, twin.utterances = Moderator(table, self.store), []
        return twin


def _glow(view):
    """With eyes shut only the called look at the screen. Anyone else could tell only its layout."""
    tiles = [
        (p["title"], p["seat"], p["id"], p["among"] or [c["id"] for c in p["choices"]])
        for p in view["prompts"]
    ]
    return view["phone"], view["cover"], tiles


def compare_twins(game, spread, seed, settings=None, phases=PHASES_A_GAME):
    """Returns how many phases of turns were compared."""
    rng, compared = Random(f"{game} {spread} {seed}"), 0
    box = Watched(spread, game, settings=settings, seed=str(rng.random()))
    box.press()
    for _ in range(phases):
        if not box.moderator.table.in_play:
            break
        has_turns, twin = box.moderator.table.phase.turns, box.twin(rng)
        seen = box.watch_phase()
        if twin:
            # Given the comparison itself, pytest in CI would spend minutes on a diff of the two.
            alike = twin.watch_phase() == seen
            assert alike, f"A secret shows in {twin.phase} of {game} on {spread}."
            compared += has_turns
    return compared


@pytest.mark.slow
@every_batch
@pytest.mark.parametrize("game", GAMES)
def test_twins_are_identical_however_seats_are_spread_over_phones(game, batch):
    assert sum(compare_twins(game, spread, batch) for spread in SPREADS) >= 2 * len(SPREADS)


@pytest.mark.slow
@every_batch
@pytest.mark.parametrize("spread", [[7], [4, 3], [5, 2, 1]], ids=str)
def test_so_they_are_in_each_of_werewolfs_styles_and_with_any_deck(spread, batch):
    drawn = random_settings(GAMES["werewolf"], sum(spread), Random(f"{spread} {batch}"))
    for settings in ({"style": "party", "day": "ballot"}, {"style": "chaos"}, drawn):
        # A game may end before it has had two phases of turns, and then another is dealt.
        seeds = (batch, *(f"{batch}.{again}" for again in range(9)))
        games = (compare_twins("werewolf", spread, seed, settings, phases=20) for seed in seeds)
        assert any(compared >= 2 for compared in accumulate(games))


def is_villain(table, seat):
    return seat == knowledge_of(table.game).villain(table.match.state)


def a_skipped_villager(monkeypatch):
    def round_of(table, phone, real=turn_order.round_of):
        seats = real(table, phone)
        return (
            seats
            if not seats or table.match.state.unready
            else [seat for seat in seats if is_villain(table, seat)]
        )

    monkeypatch.setattr(turn_order, "round_of", round_of)


def a_shorter_decoy_turn(monkeypatch):
    def least_seconds(table, real=turn_order.least_seconds):
        latest = max(table.covers.first_opened, key=table.covers.first_opened.get, default=None)
        return real(table) - (not is_villain(table, latest))

    monkeypatch.setattr(turn_order, "least_seconds", least_seconds)


def a_note_left_after_done(monkeypatch):
    def cover_knowledge(table, holder, now, real=phone.cover_knowledge):
        known = real(table, holder, now)
        done = [seat for seat in holder.seats if table.in_play and seat in turn_order.taken(table).done]
        card = done and play.seat_view(table.game, table.match.state, table.journal, done[-1]).secrets.card
        return replace(known, flash=card.name) if card else known

    monkeypatch.setattr(phone, "cover_knowledge", cover_knowledge)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("plant", [a_skipped_villager, a_shorter_decoy_turn, a_note_left_after_done])
def test_a_planted_leak_is_caught(plant, game, monkeypatch):
    plant(monkeypatch)
    with pytest.raises(AssertionError, match="A secret shows"):
        for spread in SPREADS:
            compare_twins(game, spread, 0)
