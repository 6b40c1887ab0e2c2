"""Who sees, hears and reads whom in the video call."""

from engine.rules.refusals import Invalid, Refusal, TooFast
from engine.table.state import commands
from tests.engine.any_game import every_game
from tests.engine.remote_table import RemoteTable

PLAIN = {"werewolves": 2, "doctor": 0, "seer": 1}


def in_the_packs_call(remote=7, room=0, **settings):
    box = RemoteTable(remote, room, settings=PLAIN | settings).deal()
    pack = box.holders("werewolf")
    box.until_asked(pack[0])
    return box, pack, [key for key in box.guests if key not in pack]


def after_a_kill(remote=7, **settings):
    box, pack, village = in_the_packs_call(remote, **settings)
    victim = village.pop()
    for wolf in pack:
        box.answer(wolf, box.seat(victim))
    box.until_asked(pack[0], "vote")
    return box, pack, village, victim


def vote_out(box, target, voters):
    for voter in voters:
        if box.prompt(voter, "vote") and voter != target:
            box.vote(voter, target)


def is_open_to_all(box):
    everyone = box.seats(box.remote)
    return all(
        box.media(key, field) == everyone - {box.seat(key)}
        for key in box.remote
        for field in ("send_to", "receive_from", "speak_to", "hear_from")
    )


def is_dark(box, keys):
    return not any(box.media(key, "send_to") | box.media(key, "receive_from") for key in keys)


@every_game
def test_everyone_sees_everyone_but_at_night(game):
    box = RemoteTable(5, game=game)
    assert is_open_to_all(box)
    box.press()
    assert box.table["phase"] == "deal"
    assert is_open_to_all(box)
    for key in box.guests:
        box.answer(key)
    if box.moderator.table.game.traits.nights:
        while box.table["phase"] != "night":
            box.wait(1)
        assert is_dark(box, box.guests)
        box.until_phase("day")
    else:
        assert is_open_to_all(box.until_phase("day"))
    box.choose("end_game")
    box.wait(1)
    box.press(held=True)
    assert box.table["phase"] == "over"
    assert is_open_to_all(box)


def test_a_seat_in_the_room_has_no_media():
    box = RemoteTable(2, 2)
    assert [box.view(key)["media"] for key in box.room] == [None, None]


def test_the_pack_see_each_other_in_their_call_and_nobody_does_in_the_seers():
    box, (one, other), village = in_the_packs_call()
    assert box.media(one, "send_to") == box.media(one, "hear_from") == {box.seat(other)}
    assert is_dark(box, village)
    box.until_asked(box.holders("seer")[0])
    assert is_dark(box, box.guests)


def test_a_pause_parts_the_pack():
    box, _, _ = in_the_packs_call()
    box.choose("pause")
    assert is_dark(box, box.guests)


def test_the_dead_watch_the_living_and_reach_only_each_other():
    box, pack, village, victim = after_a_kill(9)
    assert box.media(victim, "send_to") == set()
    assert box.media(victim, "receive_from") == box.seats(pack + village)
    vote_out(box, pack[0], village)
    box.until_phase("night")
    assert is_dark(box, [victim, pack[0]])
    box.until_asked(pack[1], "vote")
    assert box.media(victim, "send_to") == box.media(victim, "speak_to") == {box.seat(pack[0])}
    assert box.media(village[0], "receive_from") == box.seats([pack[1], *village[1:]])


def test_last_words_mute_the_rest_and_leave_their_faces():
    box, pack, village, _ = after_a_kill(last_words=True)
    vote_out(box, pack[0], village)
    box.wait_until(lambda: box.view(village[0])["media"]["muted"])
    assert box.media(village[0], "hear_from") == {box.seat(pack[0])}
    assert box.media(village[0], "speak_to") == set()
    assert box.media(village[0], "receive_from") == box.seats(pack + village[1:])


def test_a_defence_mutes_the_rest():
    box, pack, village, _ = after_a_kill(day="trial")
    vote_out(box, pack[0], village[:2])
    assert box.media(village[0], "hear_from") == {box.seat(pack[0])}
    assert isinstance(box.chat(village[0], "Guilty!"), Refusal)


def test_egghunt_silences_those_who_are_out_even_to_each_other():
    box = RemoteTable(7, game="egghunt").deal()
    for target in box.guests[:2]:
        box.until_asked(box.guests[-1], "vote")
        vote_out(box, target, box.guests[2:])
    box.until_asked(box.guests[-1], "vote")
    assert [box.media(key, "send_to") for key in box.guests[:2]] == [set(), set()]
    assert box.media(box.guests[0], "receive_from") == box.seats(box.guests[2:])


def test_a_latecomer_watches_by_day_and_is_not_seen():
    box, pack, village, _ = after_a_kill()
    box.join("Zed", "Zed@")
    assert box.media("Zed@", "receive_from") == box.seats(pack + village)
    assert box.media("Zed@", "send_to") == set()


def test_the_rooms_camera_needs_the_hosts_approval_and_is_dark_all_night():
    box = RemoteTable(2, 4, settings=PLAIN | {"werewolves": 2})
    stranger = box.do(commands.OfferCamera("stranger@"))
    assert box.view("stranger@")["media"] is None
    camera = box.add_room_camera()
    assert isinstance(box.attempt(commands.ChooseItem(box.guests[0], f"camera/{stranger}")), Refusal)
    assert "table" in box.media(box.remote[0], "send_to")
    box.deal()
    while box.table["phase"] == "night":
        assert is_dark(box, [camera])
        box.wait(1)
    assert box.media(camera, "send_to") == box.seats(box.remote)
    box.choose("camera/none")
    assert box.view(camera)["media"] is None


def test_a_shared_phone_is_dark_at_night_and_lives_while_any_of_its_seats_does():
    box = RemoteTable(6, settings=PLAIN)
    shared, other = box.remote[:2]
    box.share(shared, "Zed")
    box.press()
    box.press()
    box.press()
    while box.table["phase"] != "day" or not box.prompt(other, "vote"):
        assert box.table["phase"] != "night" or is_dark(box, [shared])
        box.wait(1)
    for voter in box.remote[1:]:
        if prompt := box.prompt(voter, "vote"):
            box.do(commands.Act(voter, prompt["id"], "p7"))
    box.wait_until(lambda: not box.table["players"][6]["alive"])
    assert box.table["phase"] == "day"
    assert box.media(other, "receive_from") >= {"p1", "p7"}
    box.do(commands.OpenSeat(shared, "p7"))
    assert isinstance(box.chat(shared, "It was Bo"), Refusal)


def test_the_chat_reaches_those_whom_a_voice_would():
    box, pack, village = in_the_packs_call()
    box.chat(pack[0], "Whom shall we eat?")
    assert box.readers_of("Whom shall we eat?") == pack
    assert isinstance(box.chat(village[0], "Hello?"), Refusal)
    for wolf in pack:
        box.answer(wolf, box.seat(village[0]))
    box.until_asked(pack[0], "vote")
    box.chat(village[0], "I know who it was")
    box.chat(village[1], "<b>Good</b> morning")
    assert box.readers_of("I know who it was") == village[:1]
    assert box.readers_of("<b>Good</b> morning") == box.guests
    assert "eat" not in " ".join(
        entry.text for entry in box.moderator.outcome.snapshot.log() if "writes" in entry.text
    )


def test_the_narrator_reads_a_remote_guests_message_to_the_room():
    box = RemoteTable(1, 3)
    box.chat(box.remote[0], "My microphone is broken")
    box.chat(box.room[0], "We hear you")
    assert box.spoken[-1] == "Ada writes: My microphone is broken"
    assert box.readers_of("We hear you") == box.guests


def test_a_message_is_refused_if_it_is_empty_too_long_or_one_of_a_flood():
    box = RemoteTable(2)
    assert [type(box.chat("Ada@", text)) for text in (" \u200b", "x" * 201)] == [Invalid, Invalid]
    assert [type(box.chat("Ada@", "x" * 200)) for _ in range(9)][-2:] == [type(None), TooFast]


def test_neither_the_faces_nor_the_chat_tell_of_a_death_before_the_narrator_does():
    box = RemoteTable(7, narrated=True, game="egghunt").deal()
    target, other = box.guests[:2]
    while not box.prompt(other, "vote"):
        box.finish_speech()
        box.wait(1)
    vote_out(box, target, box.guests[1:5])
    box.finish_speech()
    box.do(commands.ChooseItem(target, "repeat"))
    box.wait_until(lambda: box.moderator.table.phase.vote is None)
    assert box.view(target)["you"]["alive"]
    assert box.seat(target) in box.media(other, "receive_from")
    box.chat(target, "Spare me")
    assert box.readers_of("Spare me") == box.guests
    box.finish_speech()
    assert box.seat(target) not in box.media(other, "receive_from")


def test_a_seat_that_moves_onto_a_werewolfs_phone_finds_no_trace_of_the_packs_chat():
    box, pack, village = in_the_packs_call()
    box.chat(pack[0], "Whom shall we eat?")
    box.until_asked(pack[0], "vote")
    box.do(commands.Claim(pack[0], box.seat(village[0]), "unused", "somewhere"))
    box.press(held=True)
    assert len(box.view(pack[0])["phone"]["seats"]) == 2
    assert (box.view(pack[0])["chat"]["lines"], box.view(pack[0])["chat"]["count"]) == ([], 0)
