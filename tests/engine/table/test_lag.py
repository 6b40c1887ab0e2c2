"""Screens keep step with the voice: nothing is shown before the narrator has reached it."""

import pytest
from msgspec.structs import replace

from engine.games import GAMES
from engine.table.state import commands as c
from tests.engine.tabletop import Tabletop


class Listening(Tabletop):
    """The narrator finishes a line only when the test says so."""

    def __init__(self, *arguments, **options):
        super().__init__(*arguments, narrated=True, **options)
        self.finish_speech()

    def line(self):
        """The line that is being said, if one is."""
        number = self.moderator.table.speech.finished + 1
        return next((said for said in self.utterances if said.number == number), None)

    def finish_line(self):
        self.do(c.Spoken(self.line().number))

    def move_on(self):
        if self.line():
            self.finish_line()
        elif self.waits_for_answers:
            self.give_awaited_answers() or self.wait(10)
        elif self.moderator.table.clock.countdown is None:
            self.press()
        else:
            self.wait(self.moderator.next_deadline() - self.now)


def test_phones_stay_on_the_deal_until_the_narrator_says_that_night_falls():
    box = Listening(7).deal()
    while not (box.line() and box.line().cue == "dusk"):
        assert (box.table["phase"], box.panel.phase, box.table["unready"]) == ("deal", "deal", [])
        assert box.moderator.outcome.soundscape.bed is None
        box.move_on()
    assert (box.table["phase"], box.panel.phase) == ("night", "night")


def test_egghunts_vote_opens_only_once_its_rules_have_been_told():
    box = Listening(6, "egghunt").deal()
    while not box.prompt("Ada", "vote"):
        box.move_on()
    assert box.line().number == box.moderator.table.speech.queued
    box.vote("Ada", "Bo")


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_no_death_and_no_winner_is_shown_before_it_is_said(game):
    box = Listening(1, game)
    box.choose("bots/6")
    box.deal()
    out, begun = set(), []
    while box.table["phase"] != "over":
        box.look("Ada")
        box.move_on()
        begun = [said for said in box.utterances if said.number <= box.moderator.table.speech.finished + 1]
        now_out = {player["name"] for player in box.table["players"] if not player["alive"]}
        unsaid = " ".join(said.text for said in box.utterances[len(begun) :])
        for name in now_out - out:
            assert name in " ".join(said.text for said in begun[-8:]), (name, unsaid)
        out = now_out
        assert not box.do(c.ReadResults("Ada")).results or box.table["phase"] == "over"
    assert out or not GAMES[game].traits.deaths
    assert any((said.cue or "").startswith("win-") for said in begun)


def test_the_story_does_not_run_ahead_of_the_narrator():
    box = Listening(7, "at-night").deal()
    assert box.table["log_length"] < len(box.moderator.table.evening.log)
    assert box.panel.next == "Skip teaching"
    while box.line():
        assert box.spoken[-1] == box.line().text
        box.finish_line()
    assert box.table["log_length"] == len(box.moderator.table.evening.log)


def test_two_new_boxes_tell_their_tales_in_different_words():
    def opening(script_seed):
        box = Tabletop(7)
        box.moderator.table.box = replace(box.box, script_seed=script_seed)
        return box.deal().until_phase("day").spoken

    one, other = opening("one"), opening("other")
    assert sum(a != b for a, b in zip(one, other, strict=True)) > len(one) / 3
