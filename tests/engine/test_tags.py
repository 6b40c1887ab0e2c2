import pytest

from engine.wording.catalogue import catalogue, mood_of, remote_wording
from engine.wording.languages import LANGUAGES
from engine.wording.tags import Mood, Tag, split_tags

OF_THE_ROOM = ("your eyes", "eyes shut", "eyes open", "big button", "the pad")


def test_tags_are_taken_off_the_front_of_a_variant():
    assert split_tags("[room] Tap the pad.") == ({Tag.ROOM}, "Tap the pad.")
    assert split_tags("Tap the [room] pad.") == (set(), "Tap the [room] pad.")


def test_a_mistyped_tag_is_an_error():
    with pytest.raises(ValueError, match="rom"):
        split_tags("[room rom] Tap the pad.")


def test_every_spoken_line_has_a_mood():
    spoken = [key for key in catalogue("en") if key.partition(".")[2].startswith("say.")]
    assert [key for key in spoken if not mood_of(key)] == []
    assert mood_of("werewolf.say.dusk") == Mood.HUSHED
    assert mood_of("table.say.look_at_cards") == Mood.BRISK


def test_no_variant_that_speaks_of_the_room_lacks_its_tag():
    for key, variants in catalogue(remote_wording("en")).items():
        of_the_room = {any(words in text.lower() for words in OF_THE_ROOM) for text in variants}
        assert len(of_the_room) == 1, key


@pytest.mark.parametrize("language", LANGUAGES)
def test_remote_guests_are_spared_the_same_variant_in_every_language(language):
    first, *others = catalogue(language)["werewolf.say.wake.seer"]
    assert catalogue(remote_wording(language))["werewolf.say.wake.seer"] == others
    assert not first.startswith("[")
