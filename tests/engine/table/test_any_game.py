"""The table runs a game that it has never heard of, with no night and no deaths."""

from itertools import islice

import pytest

from device.oled.draw import draw
from device.oled.timing import Timestamps
from engine.games import GAMES
from engine.rules import audience
from engine.rules.phases import Phase, PhaseName
from engine.rules.prompts import Prompt, player_choices
from engine.rules.refusals import Invalid, Refusal
from engine.simulation.matches import played_games
from engine.table.state import commands
from tests.engine import picnic
from tests.engine.tabletop import Tabletop


@pytest.fixture(autouse=True)
def _picnic(monkeypatch):
    picnic.install(monkeypatch)


def dealt(**options):
    return Tabletop(4, "picnic", **options).deal()


def act(box, key, *choices):
    return box.do(commands.Act(key, box.view(key)["prompts"][0]["id"], choices=choices))


def draft(box, key, *choices):
    return box.do(commands.Draft(key, box.view(key)["prompts"][0]["id"], choices=choices))


def pack(box, leader, **foods):
    act(box, leader, *map(box.seat, foods))
    for packer, food in foods.items():
        box.answer(packer, food)


def going_home():
    box = dealt()
    pack(box, "Ada", Ada="fresh", Bo="fresh")
    pack(box, "Bo", Bo="fresh", Cy="rotten", Di="fresh")
    pack(box, "Cy", Ada="fresh", Di="fresh")
    return box


def shared():
    """Ada and Bo are on Ada's phone, and have read their cards."""
    box = Tabletop(1, "picnic")
    box.do(commands.Join("Ada", "Bo", "Ada", another=True))
    box.join("Cy")
    for _ in range(3):
        box.press()
    return box


def on_the_oled(box):
    return draw(box.panel, "", Timestamps(box.now)).image.tobytes()


def test_a_prompt_takes_several_choices_in_its_own_order():
    box = dealt()
    prompt = box.prompt("Ada", "packers")
    assert (prompt["pick"], prompt["final"], prompt["form"]) == (2, True, "proposal")
    act(box, "Ada", "p3", "p2")
    assert box.moderator.table.match.state.packers == ("p2", "p3")


@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        ({"choices": ()}, "exactly 2"),
        ({"choices": ("p1",)}, "exactly 2"),
        ({"choice": "p1"}, "exactly 2"),
        ({"choices": ("p1", "p2", "hen")}, "exactly 2"),
        ({"choices": ("p1", "pass")}, "exactly 2"),
        ({"choices": ("p1", "p1")}, "only once"),
        ({"choices": ("p1", "p9")}, "not one of the choices"),
        ({"choices": ("p1", "p2"), "choice": "p1"}, "not one of the choices"),
        ({"choices": ("p1", "p2"), "text": "Hello"}, "not one of the choices"),
    ],
)
def test_an_illegal_answer_is_refused_with_its_reason_and_changes_nothing(answer, reason):
    box = going_home()
    before = box.view("Ada"), box.moderator.table.match
    with pytest.raises(Invalid, match=reason):
        box.do(commands.Act("Ada", box.prompt("Ada", "blame")["id"], **answer))
    assert (box.view("Ada"), box.moderator.table.match) == before


def test_pictures_stand_beside_players_and_a_pass_stands_alone():
    box = going_home()
    choices = {choice["id"]: choice.get("art") for choice in box.prompt("Ada", "blame")["choices"]}
    assert choices == dict.fromkeys(("p1", "p2", "p3", "p4", "pass")) | {"hen": "chicken", "wolf": "werewolf"}
    wasp = box.moderator.table.match.state.wasp
    act(box, "Ada", "hen", wasp)
    act(box, "Bo", "hen", "wolf")
    act(box, "Cy", "pass")
    box.answer("Di", "pass")
    assert box.table["winners"] == ["p1"]


def test_everyone_watches_a_proposal_take_shape_and_it_outlives_a_restart(tmp_path):
    box = dealt(folder=tmp_path)
    draft(box, "Ada", "p3")
    shown = [{"seat": "p1", "choices": ["p3"], "labels": ["Cy"]}]
    assert box.view("Bo")["table"]["proposals"] == shown
    with pytest.raises(Invalid, match="exactly 2"):
        draft(box, "Ada", "p1", "p2", "p3")
    with pytest.raises(Refusal):
        box.do(commands.Draft("Bo", box.prompt("Ada", "packers")["id"], choices=("p2",)))
    box.restart()
    box.look(*box.guests)
    box.press()
    assert box.table["proposals"] == shown
    draft(box, "Ada")
    assert box.table["proposals"] == []
    draft(box, "Ada", "p2", "p3")
    assert box.table["phase"] == "day"
    act(box, "Ada", "p1", "p4")
    assert box.table["proposals"] == []


def test_a_secret_choice_has_no_draft():
    box = going_home()
    with pytest.raises(Refusal):
        draft(box, "Ada", "p2")
    assert box.table["proposals"] == []


def test_the_track_is_in_the_view_and_on_the_oled():
    box = dealt()
    assert box.table["track"] == [{"size": size, "state": None} for size in (2, 3, 2)]
    box = going_home()
    assert [stop["state"] for stop in box.table["track"]] == ["lit", "dark", "lit"]
    assert box.table["track_details"]["past"][1] == {
        "heading": "Basket 2",
        "text": "Packed by Bo, Cy and Di.",
    }
    lit, dark = dealt(), dealt()
    pack(lit, "Ada", Ada="fresh", Bo="fresh")
    pack(dark, "Ada", Ada="fresh", Bo="rotten")
    assert lit.panel.track == ((2, "lit"), (3, None), (2, None))
    assert on_the_oled(lit) != on_the_oled(dark)


def test_the_track_waits_for_the_narrator_to_reach_the_result():
    box = Tabletop(4, "picnic", narrated=True)
    box.press()
    box.finish_speech()
    for guest in box.guests:
        box.answer(guest)
    pack(box, "Ada", Ada="fresh", Bo="rotten")
    assert box.table["track"][0]["state"] is None
    box.do(commands.Spoken(box.utterances[-1].number - 1))
    assert box.table["track"][0]["state"] == "dark"


def test_the_games_own_headings_are_everywhere():
    box = going_home()
    assert box.table["heading"] == box.panel.title == "The way home"
    assert [note["heading"] for note in box.view("Ada")["notes"]] == ["Basket 1", "Basket 3"]
    last_two = box.moderator.table.evening.log[-2:]
    assert [entry.heading.key for entry in last_two] == ["picnic.basket", "picnic.blaming"]
    for guest in box.guests:
        box.answer(guest, "pass")
    assert [entry["heading"] for entry in box.table["recap"]] == ["Basket 1", "Basket 2", "Basket 3"]


def test_a_night_sky_brings_music_and_leaves_the_cameras_on():
    assert (dealt().table["sky"], dealt().moderator.outcome.soundscape.bed) == ("day", None)
    box = going_home()
    assert (box.table["sky"], box.moderator.outcome.soundscape.bed) == ("night", "crickets")
    state, cameras = box.moderator.table.match.state, {"Ada": audience.Camera(("p1",))}
    assert audience.places(GAMES["picnic"], state, cameras)["Ada"].standing == "open"


def test_a_shared_phone_takes_a_proposal_on_its_cover_and_goes_only_to_those_awaited():
    box = shared()
    draft(box, "Ada", "p2")
    act(box, "Ada", "p2", "p3")
    view = box.view("Ada")
    assert (view["phone"]["turn"], view["cover"]["peeks"]) == ("p2", [])
    box.do(commands.OpenSeat("Ada", "p1"))
    assert "Basket 1" in box.view("Ada")["cover"]["peeks"][0]["text"]


def test_skipping_a_turn_cannot_hurry_a_result():
    box = shared()
    act(box, "Ada", "p2", "p3")
    box.answer("Cy", "fresh")
    box.do(commands.SkipTurn("Ada", "p2"))
    box.wait(59)
    assert box.table["round"] == 1
    box.wait(2)
    assert box.table["round"] == 2


def test_next_waits_a_minute_and_then_warns_and_has_to_be_held():
    box = dealt()

    def is_in_the_menu():
        return "next/" in repr(box.do(commands.ReadMenu("Ada")))

    box.press(held=True)
    box.press(held=True)
    assert box.table["detail"] == "Ada leads" and not is_in_the_menu()
    box.wait(60)
    assert is_in_the_menu()
    box.press(held=True)
    assert box.panel.notice == "Not everyone has chosen." and box.panel.hold
    box.press()
    assert box.table["detail"] == "Ada leads"
    box.press(held=True)
    assert box.table["detail"] == "Bo leads" and not is_in_the_menu()


def test_a_game_that_idles_within_one_round_is_paused():
    box = dealt(talk_seconds=30)
    box.wait(100)
    draft(box, "Di", "p1")
    box.wait(100)
    assert not box.table["paused"]
    box.wait(100)
    assert box.table["paused"] and "for a while" in box.spoken[-1]


def test_a_bot_takes_a_leavers_place_and_does_not_keep_the_table_waiting():
    box = dealt()
    box.do(commands.LeaveSeat("Ada"))
    box.press(held=True)
    assert box.table["players"][0]["left"]
    box.wait_until(lambda: box.table["phase"] == "vote", limit=10)


def test_the_simulator_plays_it():
    game = GAMES["picnic"]
    for played in islice(played_games(game, picnic.Settings(), 5, game.policies["random"], seed=1), 20):
        assert [len(packers) for packers, _ in played.state.baskets] == [2, 3, 2]
        assert {len(blamed) for blamed in played.state.answers.values()} == {2}


class PicnicAfterDark(picnic.Picnic):
    """The wasp is called at once, with eyes shut, to blame two."""

    def phase(self, state):
        return Phase(PhaseName.NIGHT, "call", state.heading, picnic.words("hint"), seconds=15, secret=True)

    def empty_call(self, state):
        choices = (*player_choices(state.players), *picnic.WILDLIFE)
        return Prompt("blame", "blame", picnic.words("ask.blame"), choices, pick=2)

    def prompts(self, state, player):
        return (self.empty_call(state),) if player == state.wasp else ()


def test_the_screen_in_the_middle_takes_several_choices_with_eyes_shut(monkeypatch):
    monkeypatch.setitem(GAMES, "picnic", PicnicAfterDark())
    box = Tabletop(1, "picnic")
    for name in ("Bo", "Cy"):
        box.do(commands.Join("Ada", name, "Ada", another=True))
    for _ in range(3):
        box.press()
    with pytest.raises(Invalid, match="exactly 2"):
        act(box, "Ada", "hen")
    act(box, "Ada", "hen", "p2")
    assert box.moderator.table.match.state.packers == ("p2", "hen")
