"""Both tones, in every language, of the table and of every registered game."""

from random import Random

import pytest

from engine.games import GAMES
from engine.rules.refusals import Refusal
from engine.table.state import commands
from engine.wording.catalogue import catalogue, in_tone, remote_wording, variants_in
from engine.wording.languages import LANGUAGES
from engine.wording.tags import Tone
from engine.wording.translator import translator
from tests.engine.harsh_words import HARSH, ROPES, found_in
from tests.engine.tabletop import Tabletop

every_language = pytest.mark.parametrize("language", LANGUAGES)
ENGLISH = catalogue("en")


def offenders(entries, pattern):
    return {
        key: found for key, variants in entries.items() if (found := found_in(" ".join(variants), pattern))
    }


@every_language
def test_no_line_has_a_rope_or_a_gallows(language):
    assert offenders(catalogue(language), ROPES[language]) == {}


@every_language
def test_no_gentle_line_has_a_harsh_word_in_the_room_or_from_afar(language):
    for wording in (language, remote_wording(language)):
        assert offenders(translator(in_tone(wording, Tone.GENTLE)).entries, HARSH[language]) == {}


@every_language
def test_the_spooky_tone_keeps_its_bite_and_the_word_list_finds_it(language):
    found = offenders(translator(language).entries, HARSH[language])
    assert {"werewolf.role.serial-killer", "werewolf.say.grief", "egghunt.card.poison"} <= found.keys()


@pytest.mark.parametrize("tone", Tone)
def test_every_line_has_a_variant_in_each_tone_and_four_if_it_is_varied(tone):
    def is_thin(key, variants):
        is_varied = any(len(variants_in(each, key, variants)) > 1 for each in Tone) and ".say." in key
        return len(variants_in(tone, key, variants)) < (min(4, len(variants)) if is_varied else 1)

    assert [key for key, variants in ENGLISH.items() if is_thin(key, variants)] == []


def test_the_tone_is_chosen_on_a_phone_or_with_the_buttons_and_outlasts_a_restart(tmp_path):
    box = Tabletop(5, folder=tmp_path)
    assert box.table["tone"] == "spooky"
    box.choose("tone/gentle")
    with pytest.raises(Refusal):
        box.choose("tone/spooky", box.guests[1])
    with pytest.raises(Refusal):
        box.choose("tone/grim")
    box.restart()
    assert [box.view(key)["table"]["tone"] for key in ("", "stranger", box.guests[1])] == ["gentle"] * 3
    box.store.close()

    box = Tabletop(5)
    box.press("select")
    box.pick_on_box("Tone", "Gentle")
    assert box.table["tone"] == "gentle"


def test_a_change_of_tone_rewords_the_cards_and_the_log_at_once():
    box = Tabletop(7, style="custom", deck={"werewolf": 1, "serial-killer": 1}).deal()
    (loner,) = box.holders("serial-killer")

    def shown():
        return box.view(loner)["you"]["card"]["name"], " ".join(box.spoken)

    spooky = shown()
    box.choose("tone/gentle")
    name, log = shown()
    assert (spooky[0], name) == ("Serial killer", "Goblin")
    assert "a serial killer" in spooky[1]
    assert "a goblin" in log
    assert "killer" not in log
    box.choose("tone/spooky")
    assert shown() == spooky


def sentences_in(part):
    """Ids, such as a card's, are the same in both tones. They are single words in lower case."""
    if isinstance(part, dict | list):
        for inner in part.values() if isinstance(part, dict) else part:
            yield from sentences_in(inner)
    elif isinstance(part, str) and (" " in part or not part.islower()):
        yield part


@pytest.mark.parametrize("game", GAMES)
def test_nothing_harsh_is_said_or_shown_in_a_whole_gentle_game(game):
    box, shown = Tabletop(1, game), set()
    box.choose("tone/gentle")
    box.choose(f"bots/{min(6, GAMES[game].sizes[-1] - 1)}")
    box.deal()
    guest, rng = box.guests[0], Random(game)
    for _ in range(500):
        view = box.view(guest)
        shown.update(sentences_in([view, box.panel.detail, box.panel.title]))
        if view["table"]["phase"] == "over":
            break
        for prompt in [each for each in view["prompts"] if each["choices"]][:1]:
            picked = tuple(each["id"] for each in rng.sample(prompt["choices"], prompt.get("pick", 1)))
            one, several = (None, picked) if len(picked) > 1 else (picked[0], None)
            box.attempt(commands.Act(guest, prompt["id"], one, choices=several))
        box.wait(30)
        if box.table["paused"]:
            box.press()
        elif box.table["phase"] == "day" and box.table["seconds_left"] is None:
            box.press(after=0)
            box.press()
    assert view["table"]["phase"] == "over"
    shown.update(line.text for line in box.moderator.outcome.snapshot.log())
    heard = [" ".join(each.parts) for each in box.utterances]
    assert len(heard) > 20
    assert [text for text in (*shown, *heard) if found_in(text, HARSH["en"])] == []


@pytest.mark.parametrize(("tone", "cue"), [("spooky", "bang"), ("gentle", "chime")])
def test_the_hunters_shot_is_heard_only_in_the_spooky_tone(tone, cue):
    box = Tabletop(7, style="custom", deck={"werewolf": 1, "hunter": 1}, day="majority")
    box.choose(f"tone/{tone}")
    box.deal().until_phase("day")
    (hunter,) = box.holders("hunter")
    for voter in [guest for guest in box.guests if guest != hunter][:4]:
        box.vote(voter, hunter)
    box.wait_until(lambda: box.view(hunter)["prompts"])
    box.utterances.clear()
    box.answer(hunter)
    assert {each.cue for each in box.utterances} & {"bang", "chime"} == {cue}
