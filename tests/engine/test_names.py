import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from device.spelling import LatinSpelling
from engine.rules.refusals import Invalid, Refusal
from engine.table.commands import ChangeSeat
from engine.table.seats.names import checked_name, look_alike
from engine.table.seats.spelling import spelled_names
from scripts import write_confusables
from tests.engine.tabletop import Tabletop


def plain_names(names):
    return spelled_names(names, LatinSpelling())


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Ada \t Lovelace\r\n", "Ada Lovelace"),
        ("Ada\u00a0B", "Ada B"),
        ("Zoe\u0308", "Zoë"),
        ("\ufeffA\u200bda\u202e", "Ada"),
        ("👨‍👩‍👧‍👦" * 20, "👨‍👩‍👧‍👦" * 20),
        ("Bo\x1b[2J", "Bo[2J"),
    ],
)
def test_a_name_is_tidied(typed, name):
    assert checked_name(typed) == name


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Sam", "SAM"),
        ("O'Neil", "O\u2019Neil"),
        ("Straße", "STRASSE"),
        ("Sam", "\uff33am"),
        ("Sam", "S\u200dam"),
        ("Ali", "AIi"),
        ("Ali", "\u0410li"),
        ("ali", "\u0410li"),
        ("Bo", "B\u03bf"),
        ("Otto", "0tto"),
    ],
)
def test_names_that_look_the_same_are_the_same(one, other):
    assert look_alike(checked_name(one), checked_name(other))


@pytest.mark.parametrize(("typed", "reason"), [("x" * 21, "at most 20"), ("a" + "\u0301" * 9, "accents")])
def test_an_outsize_name_is_refused(typed, reason):
    with pytest.raises(Invalid, match=reason):
        checked_name(typed)


def test_plain_names_still_tell_players_apart():
    names = ["Zoë", "李明", "Max 🐺", "Max", "Sam 🦊", "🐺", "Łukasz", "???"]
    plain = plain_names(dict(enumerate(names)))
    assert list(plain.values()) == [
        "Zoë",
        "LiMing",
        "Max wolf",
        "Max",
        "Sam",
        "wolf",
        "Lukasz",
        "question mark",
    ]


@settings(derandomize=True, deadline=None, database=None)
@given(st.lists(st.text(max_size=12), max_size=8))
def test_plain_names_are_distinct_and_printable_in_latin_1(typed):
    names = {}
    for seat, text in enumerate(typed):
        try:
            names[seat] = checked_name(text)
        except Invalid:
            continue
    plain = list(plain_names(names).values())
    assert len(set(plain)) == len(set(names.values()))
    assert all(name.isprintable() and name.encode("latin-1") for name in plain)


@pytest.mark.parametrize(("one", "other"), [("Ian", "Lan"), ("Ali", "Eli"), ("Аня", "Anya"), ("Al", "Ali")])
def test_different_names_do_not_look_alike(one, other):
    assert not look_alike(one, other)


def test_the_table_of_confusables_is_the_librarys():
    assert write_confusables.TABLE.read_text() == write_confusables.table()


@pytest.mark.parametrize(("seated", "new"), [("Zoë", "Zoe"), ("李明", "Li Ming"), ("Sam", "Sam!")])
def test_a_name_that_the_narrator_would_say_like_another_is_refused_with_the_cause(seated, new):
    box = Tabletop()
    box.join(seated)
    with pytest.raises(Refusal, match=f"could not tell {new} from {seated}"):
        box.join(new)


def test_a_respelling_cannot_borrow_another_guests_name():
    box = Tabletop(2)
    with pytest.raises(Refusal, match="Ada is taken"):
        box.do(ChangeSeat("Bo", say_as="ada"))


def test_the_oled_and_the_voice_name_the_picture_that_tells_two_sams_apart():
    box = Tabletop()
    box.join("Sam 🐺")
    box.join("Sam")
    assert box.panel.names == box.moderator.outcome.soundscape.names == ("Sam wolf", "Sam")
    assert box.view("Sam 🐺")["you"]["spoken_as"] == "Sam wolf"


def test_a_guest_whose_name_the_voice_will_stumble_on_is_offered_a_respelling():
    box = Tabletop(1)
    box.join("محمد")
    assert [box.view(key)["you"]["hard_to_say"] for key in ("Ada", "محمد")] == [False, True]
    box.do(ChangeSeat("محمد", say_as="Mohammed"))
    assert not box.view("محمد")["you"]["hard_to_say"]
    assert box.panel.names == box.moderator.outcome.soundscape.names == ("Ada", "Mohammed")
