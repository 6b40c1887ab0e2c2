import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from device.spelling import LatinSpelling
from engine.rules.refusals import Invalid
from engine.table.seats.names import checked_name, likeness
from engine.table.seats.spelling import spelled_names


def plain_names(names):
    return spelled_names(names, LatinSpelling().for_screen)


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
    ],
)
def test_names_that_look_the_same_are_the_same(one, other):
    assert likeness(checked_name(one)) == likeness(checked_name(other))


@pytest.mark.parametrize(("typed", "reason"), [("x" * 21, "at most 20"), ("a" + "\u0301" * 9, "accents")])
def test_an_outsize_name_is_refused(typed, reason):
    with pytest.raises(Invalid, match=reason):
        checked_name(typed)


def test_plain_names_still_tell_players_apart():
    names = ["Zoë", "Zoe", "李明", "Max 🐺", "Max 🦊", "🐺", "Łukasz", "???"]
    plain = plain_names(dict(enumerate(names)))
    assert list(plain.values()) == ["Zoë", "Zoe 2", "LiMing", "Max", "Max 2", "wolf", "Lukasz", "???"]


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
    assert len(set(plain)) == len(names)
    assert all(name.isprintable() and name.encode("latin-1") for name in plain)
