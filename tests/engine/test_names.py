import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from device.oled.lettering import drawable
from device.spelling import BoxSpelling
from engine.rules.refusals import Invalid, Refusal
from engine.table.state.commands import ChangeSeat
from engine.table.state.names import checked_name, look_alike
from engine.table.state.spelling import drawn_names, spoken_names
from scripts import write_confusables
from tests.engine.tabletop import Tabletop


def said(*names, language="en"):
    return list(spoken_names(dict(enumerate(names)), BoxSpelling(), language).values())


def drawn(*names):
    return list(drawn_names(dict(enumerate(names)), BoxSpelling()).values())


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


@pytest.mark.parametrize(("one", "other"), [("Ian", "Lan"), ("Ali", "Eli"), ("Аня", "Anya"), ("Al", "Ali")])
def test_different_names_do_not_look_alike(one, other):
    assert not look_alike(one, other)


def test_the_table_of_confusables_is_the_librarys():
    assert write_confusables.TABLE.read_text() == write_confusables.table()


@pytest.mark.parametrize(
    ("seated", "new"),
    [("Zoë", "Zoe"), ("李明", "Li Ming"), ("李明", "李 明"), ("Аня", "Anya"), ("Sam", "Sam!")],
)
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
    box.join("辻")
    assert [box.view(key)["you"]["hard_to_say"] for key in ("Ada", "辻")] == [False, True]
    box.do(ChangeSeat("辻", say_as="Tsuji"))
    assert not box.view("辻")["you"]["hard_to_say"]
    assert box.moderator.outcome.soundscape.names == ("Ada", "Tsuji")


@pytest.mark.parametrize("spell", [said, drawn])
def test_a_picture_is_named_only_where_it_tells_players_apart(spell):
    spelled = spell("Zoë", "Max 🐺", "Max", "Sam 🦊", "🐺", "???")
    assert spelled == ["Zoë", "Max wolf", "Max", "Sam", "wolf", "question mark"]


@pytest.mark.parametrize(
    ("name", "language", "spoken", "is_hard"),
    [
        ("Алёна", "en", "Алёна", False),
        ("李明", "de", "李明", False),
        ("明", "zh", "明", False),
        ("玛丽·简", "zh", "玛丽 简", False),
        ("小Юля 🐺", "fr", "小Юля", False),
        ("\uff33\uff41\uff4d\u3000\uff12", "zh", "Sam 2", False),
        ("Jürgen", "de", "Jürgen", False),
        ("Jürgen", "en", "Jurgen", True),
        ("Íñigo", "es", "Íñigo", False),
        ("Íñigo", "ru", "Inigo", True),
        ("François", "fr", "François", False),
        ("Łukasz", "fr", "Lukasz", True),
        ("Марія", "ru", "Mariya", True),
        ("Νίκος", "en", "Νίκος", False),
        ("محمد", "de", "محمد", False),
        ("مُحَمَّد", "en", "مُحَمَّد", False),
        ("ٹیپو", "en", "typw", True),
        ("נועה", "ru", "נועה", False),
        ("प्रिया", "zh", "प्रिया", False),
        ("민준", "fr", "민준", False),
        ("辻", "zh", "Shi", True),
        ("榊", "en", "Shen", True),
        ("さくら", "en", "sakura", True),
        ("JJ", "en", "JJ", True),
    ],
)
def test_a_name_is_said_in_its_own_letters_where_a_voice_reads_them(name, language, spoken, is_hard):
    assert said(name, language=language) == [spoken]
    assert BoxSpelling().is_hard_to_say(name, language) == is_hard


@pytest.mark.slow
@settings(derandomize=True, deadline=None, database=None)
@given(st.lists(st.text(max_size=12), max_size=8), st.sampled_from(["en", "fr", "zh"]))
def test_any_names_are_told_apart_by_eye_and_by_ear(typed, language):
    names = []
    for text in typed:
        try:
            names.append(checked_name(text))
        except Invalid:
            continue
    for spelled in (drawn(*names), said(*names, language=language)):
        assert len(set(spelled)) == len(set(names))
        assert all(name and name.isprintable() for name in spelled)
    assert all(drawable(name) == name for name in drawn(*names))


def test_chinese_names_that_differ_only_in_their_tones_are_both_seated():
    box = Tabletop()
    names = ("李明", "黎明", "王", "汪")
    for name in names:
        box.join(name)
    assert box.panel.names == box.moderator.outcome.soundscape.names == names


def test_a_picture_tells_a_name_from_its_namesake_in_another_script():
    assert said("Аня 🐺", "Anya") == ["Аня wolf", "Anya"]
