"""The table runs a game that it has never heard of, whose question takes players and pictures together."""

import pytest

from engine.games import GAMES
from engine.rules import audience
from engine.rules.phases import Phase, PhaseName
from engine.rules.prompts import Prompt, player_choices
from engine.rules.refusals import Invalid, Refusal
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
    box = dealt()
    before = box.view("Ada"), box.moderator.table.match
    with pytest.raises(Invalid, match=reason):
        box.do(commands.Act("Ada", box.prompt("Ada", "blame")["id"], **answer))
    assert (box.view("Ada"), box.moderator.table.match) == before


def test_pictures_stand_beside_players_and_a_pass_stands_alone():
    box = dealt()
    choices = {choice["id"]: choice.get("art") for choice in box.prompt("Ada", "blame")["choices"]}
    assert choices == dict.fromkeys(("p1", "p2", "p3", "p4", "pass")) | {"hen": "chicken", "wolf": "werewolf"}
    wasp = box.moderator.table.match.state.wasp
    act(box, "Ada", "hen", wasp)
    act(box, "Bo", "hen", "wolf")
    act(box, "Cy", "pass")
    box.answer("Di", "pass")
    assert box.table["winners"] == ["p1"]


def test_a_secret_choice_has_no_draft():
    box = dealt()
    with pytest.raises(Refusal):
        draft(box, "Ada", "p2")
    assert box.table["proposals"] == []


def test_a_night_sky_brings_music_and_leaves_the_cameras_on():
    box = dealt()
    assert (box.table["sky"], box.moderator.outcome.soundscape.bed) == ("night", "crickets")
    state, cameras = box.moderator.table.match.state, {"Ada": audience.Camera(("p1",))}
    assert audience.places(GAMES["picnic"], state, cameras)["Ada"].standing == "open"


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
    state = box.moderator.table.match.state
    assert state.answers[state.wasp] == ("p2", "hen")
