"""Text that is being typed when its question closes counts as it stands, and shows nowhere until then."""

import pytest

from engine.rules.refusals import Invalid, Refusal
from engine.table.match.drafts import MESSAGE_SECONDS
from engine.table.state import commands
from tests.engine.remote_table import RemoteTable
from tests.engine.sharing import SharedTable
from tests.engine.tabletop import Tabletop


def type_in(box, key, kind, text, after=0):
    box.do(commands.Draft(key, box.prompt(key, kind)["id"], text, after))


def will_of(box, seat):
    return box.moderator.table.match.state.nests[seat].will


def log(box):
    return " ".join(entry.text for entry in box.moderator.outcome.snapshot.log())


@pytest.fixture
def night():
    return Tabletop(7, "egghunt").deal().until_phase("night")


@pytest.fixture
def forum():
    return Tabletop(7, "egghunt", pace="forum").deal()


@pytest.mark.parametrize("ending", ["the clock", "the last Done"])
def test_a_will_that_is_being_typed_is_read_out_at_dawn(night, ending):
    (killer,) = night.holders("possessed")
    victim = next(guest for guest in night.guests if guest not in (killer, *night.holders("hardboiled")))
    night.answer(killer, "use")
    night.answer(killer, night.seat(victim))
    night.finish_turn(victim)
    type_in(night, victim, "will", "It was Cy")
    type_in(night, victim, "will", "not 🐺 me", after=7)
    for guest in night.guests if ending == "the last Done" else ():
        if night.prompt(guest, "plan"):
            night.finish_turn(guest)
    night.until_phase("day")
    assert "It was not 🐺 me" in log(night)


def test_the_last_to_tap_done_keeps_both_the_tap_and_the_draft(night):
    type_in(night, "Ada", "will", "Trust Bo")
    for guest in reversed(night.guests):
        night.finish_turn(guest)
    assert night.moderator.table.phase.is_interlude
    assert will_of(night, "p1") == "Trust Bo"


def test_a_will_that_is_saved_replaces_its_draft(night):
    type_in(night, "Ada", "will", "Trust")
    night.do(commands.Act("Ada", night.prompt("Ada", "will")["id"], text="Trust Bo"))
    assert will_of(night.until_phase("day"), "p1") == "Trust Bo"


def test_a_will_counts_from_a_shared_phone_and_from_afar():
    shared = SharedTable((3, 3), "egghunt").deal().until_turns()
    shared.open("Bo")
    type_in(shared, "Ada", "will", "Mine")
    typed_in = shared.prompt("Ada", "will")["id"]
    shared.open("Cy")
    assert isinstance(shared.attempt(commands.Draft("Ada", typed_in, "Forged")), Refusal)
    shared.until_phase("day")
    assert [will_of(shared, seat) for seat in ("p1", "p2", "p3")] == ["", "Mine", ""]

    afar = RemoteTable(5, game="egghunt").deal().until_phase("night")
    type_in(afar, "Ada@", "will", "From afar")
    assert will_of(afar.until_phase("day"), "p1") == "From afar"


def test_typing_changes_no_view_and_nothing_that_is_saved(night):
    def everything():
        return [night.view(key) for key in ("", *night.guests)], repr(night.moderator.table.evening)

    before = everything()
    type_in(night, "Ada", "will", "A secret")
    assert everything() == before


def test_a_draft_that_is_too_long_or_out_of_step_is_refused_and_loses_nothing(night):
    type_in(night, "Ada", "will", "Kept")
    with pytest.raises(Invalid, match="That is 281 characters, and the limit is 280"):
        type_in(night, "Ada", "will", "x" * 277, after=4)
    for after in (-1, 5):
        with pytest.raises(Refusal):
            type_in(night, "Ada", "will", "x", after=after)
    with pytest.raises(Refusal):
        type_in(night, "Ada", "plan", "x")
    assert will_of(night.until_phase("day"), "p1") == "Kept"


def test_a_message_is_sent_at_dusk_unless_it_was_put_away_left_or_sent_already(forum):
    type_in(forum, "Bo", "chat", "Left long ago")
    forum.wait(MESSAGE_SECONDS + 1)
    type_in(forum, "Cy", "chat", "Put away")
    type_in(forum, "Cy", "chat", "")
    type_in(forum, "Di", "chat", "Sent once")
    forum.do(commands.Act("Di", forum.prompt("Di", "chat")["id"], text="Sent once"))
    type_in(forum, "Ed", "chat", "Half a tho")
    forum.choose("end_day")
    told = log(forum.until_phase("night"))
    assert [told.count(text) for text in ("Left", "Put away", "Sent once", "Ed: Half a tho")] == [0, 0, 1, 1]


def test_a_ghosts_message_is_sent_when_eyes_shut():
    box = Tabletop(7, "werewolf").deal().until_phase("day")
    ghost = box.holders("villager")[0]
    box.wait_until(lambda: box.prompt(ghost, "vote"))
    for guest in box.guests:
        if guest != ghost and box.prompt(guest, "vote"):
            box.vote(guest, ghost)
    box.wait_until(lambda: box.prompt(ghost, "chat"))
    type_in(box, ghost, "chat", "I was inno")
    box.wait_until(lambda: box.table["eyes_shut"])
    box.wait_until(lambda: box.prompt(ghost, "chat"))
    assert box.prompt(ghost, "chat")["text"]["thread"] == [f"{ghost}: I was inno"]


def test_a_ghosts_message_is_sent_when_a_new_phase_covers_its_shared_phone():
    box = SharedTable((4, 3)).deal().until_phase("day")
    ghost = box.holders("villager")[0]
    box.wait_until(lambda: box.view("Ada")["prompts"])
    for key in box.phones:
        for prompt in box.view(key)["prompts"]:
            if prompt["seat"] != box.seat(ghost) and box.table["majority"]:
                box.attempt(commands.Act(key, prompt["id"], box.seat(ghost)))
    key, table = box.key(ghost), box.moderator.table
    while not table.phase.turns:
        if any(prompt["kind"] == "chat" for prompt in box.open(ghost)["prompts"]):
            type_in(box, key, "chat", "I was inno")
        box.wait(0.5)
    assert box.view(key)["you"] is None
    box.open(ghost)
    assert box.prompt(key, "chat")["text"]["thread"] == [f"{ghost}: I was inno"]


def test_a_message_that_was_left_in_a_covered_seat_is_not_sent_when_the_seat_is_open_again():
    box = SharedTable((3, 3), "egghunt", settings={"pace": "forum"}).deal()
    box.open("Bo")
    type_in(box, "Ada", "chat", "Second thoughts")
    box.cover()
    box.open("Bo")
    box.choose("end_day")
    assert "Second thoughts" not in log(box.until_phase("night"))
