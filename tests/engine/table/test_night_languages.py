"""Eyes are shut and opened in every language that was dealt in the room, whoever holds a role."""

import pytest

from engine.games import GAMES
from engine.simulation.odds import Odds
from engine.table.queries import lobby, night_languages
from engine.table.state import commands
from engine.wording.catalogue import catalogue
from engine.wording.reading_time import reading_time
from tests.engine.remote_table import RemoteTable
from tests.engine.tabletop import Tabletop

READ = ("zh", "en", "es", "ru", "es", "en", "en")
CALLED = ("en", "es", "ru", "zh")
CALLS = [("werewolf", "seer"), ("at-night", "thief")]


def mixed(game="werewolf", languages=READ, **options):
    box = Tabletop(7, game, **{"narrated": True, **options})
    for guest, language in zip(box.guests, languages, strict=True):
        box.do(commands.ChangeSeat(guest, language=language))
    return box


def dealt(box):
    box.press()
    box.finish_speech()
    for guest in box.guests:
        box.answer(guest)
    return box


def languages_of(utterance):
    return tuple(version.language for version in utterance.in_the_room)


def last_line(box):
    return next(utterance for utterance in reversed(box.utterances) if utterance.number)


def go_on(box, until):
    """The narrator finishes each announcement, and no one answers. The last is left unsaid."""
    table = box.moderator.table
    while not until(table.phase):
        phase = table.phase_id
        box.finish_speech()
        box.wait_until(lambda phase=phase: table.phase_id != phase)
    return box


def until_call(box, role):
    return go_on(box, lambda phase: phase.key == ("call" if role == "thief" else role))


def until_morning(box):
    go_on(box, lambda phase: phase.secret)
    return go_on(box, lambda phase: phase.name == "day")


def repeated(box):
    return [utterance for utterance in box.utterances if utterance.repeats]


def test_dusk_each_call_and_dawn_are_repeated_and_the_news_is_not():
    box = until_morning(dealt(mixed()))
    assert [utterance.text for utterance in repeated(box)] == [
        "Night falls. Close your eyes.",
        "Werewolves, open your eyes.",
        "Werewolves, close your eyes.",
        "Doctor, open your eyes.",
        "Doctor, close your eyes.",
        "Seer, open your eyes.",
        "Seer, go to sleep.",
        "Morning! Open your eyes.",
    ]
    assert {languages_of(utterance) for utterance in repeated(box)} == {CALLED}
    assert repeated(box)[0].repeats[1].text == catalogue("ru")["werewolf.say.dusk"][0]
    assert box.spoken.count("Seer, open your eyes.") == 1


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_games_eye_lines_are_in_the_catalogue_and_name_no_player(game):
    for entry in game.traits.eyes_shut.script if game.traits.eyes_shut else ():
        found = {key: each for key, each in catalogue("en").items() if entry in (key, key.rpartition(".")[0])}
        assert found
        assert not any(":name}" in text for variants in found.values() for text in variants)


def night_as_heard(game, seed, narrated):
    """What is said while eyes are shut, with a pause in the first call, and when."""
    box = go_on(
        dealt(mixed(game, seed=seed, narrated=narrated)),
        lambda phase: phase.secret and not phase.is_interlude,
    )
    box.choose("pause")
    box.choose("resume")
    heard, table = [], box.moderator.table
    while table.phase.secret:
        heard.append((box.now, list(box.utterances)))
        go_on(box, lambda _, phase=table.phase_id: table.phase_id != phase)
    return heard


def are_twins_alike(game, role, narrated=True):
    """The role goes to a reader of Chinese in one game, and of Russian in the other."""

    def seed_for(holder):
        return next(
            seed
            for seed in map(str, range(200))
            if holder in Tabletop(7, game, seed=seed).deal().holders(role)
        )

    guests = Tabletop(7).guests
    first, second = (night_as_heard(game, seed_for(guests[place]), narrated) for place in (0, 3))
    return first == second


@pytest.mark.parametrize("narrated", [True, False])
@pytest.mark.parametrize(("game", "role"), CALLS)
def test_a_night_sounds_the_same_whichever_language_holds_the_role(game, role, narrated):
    assert are_twins_alike(game, role, narrated)


@pytest.mark.parametrize(("game", "role"), CALLS)
def test_the_twins_differ_if_a_call_is_made_only_in_its_holders_language(game, role, monkeypatch):
    honest = night_languages.of_line

    def leaky(table, said):
        if not (honest(table, said) and said.entry.line.key.endswith((f"wake.{role}", "say.wake"))):
            return honest(table, said)
        cards = {seat: table.game.secrets(table.match.state, seat).card.id for seat in table.match.names}
        return night_languages.in_the_room(table, [seat for seat, card in cards.items() if card == role])

    monkeypatch.setattr(night_languages, "of_line", leaky)
    assert not are_twins_alike(game, role)


@pytest.mark.parametrize("is_interrupted", [False, True])
@pytest.mark.parametrize(("game", "role"), CALLS)
def test_the_question_waits_for_the_last_language_and_then_has_its_whole_time(game, role, is_interrupted):
    box = dealt(mixed(game))
    (holder,) = box.holders(role)
    until_call(box, role)
    if is_interrupted:
        box.choose("pause")
        box.choose("resume")
    box.do(commands.Spoken(repeated(box)[-1].number - 1))
    box.wait(30)
    assert box.view(holder)["prompts"] == []
    box.finish_speech()
    assert box.view(holder)["prompts"]
    assert box.table["seconds_left"] == box.moderator.table.phase.seconds


def test_in_a_brisk_night_nobody_chooses_until_all_have_been_woken():
    box = go_on(dealt(mixed(night="brisk")), lambda phase: phase.turns)
    assert languages_of(last_line(box)) == CALLED
    assert not any(box.view(guest)["prompts"] for guest in box.guests)
    box.finish_speech()
    assert all(box.view(guest)["prompts"] for guest in box.guests)


def test_a_quick_night_shuts_no_eyes_and_repeats_nothing():
    assert not repeated(go_on(dealt(mixed(night="quick")), lambda phase: phase.name == "day"))


def test_nothing_in_mid_night_changes_its_languages_and_the_next_night_follows(tmp_path):
    box = until_call(dealt(mixed(folder=tmp_path)), "pack")
    chinese, _, _, russian, *_ = box.guests
    box.do(commands.ChangeSeat(chinese, language="fr"))
    box.choose("pause")
    box.choose("language/de")
    box.finish_speech()
    box.do(commands.Claim("", box.seat(russian), "new phone", "address"))
    box.finish_speech()
    box.press(held=True)
    assert box.view(russian)["you"] is None
    box.utterances.clear()
    box.restart()
    box.choose("resume")
    until_morning(box)
    assert len(repeated(box)) == 9 and {languages_of(utterance) for utterance in repeated(box)} == {CALLED}
    assert languages_of(last_line(box)) == ("de",)
    box.finish_speech()
    box.press()
    box.press()
    go_on(box, lambda phase: phase.secret)
    assert languages_of(repeated(box)[-1]) == ("de", "en", "es", "fr")


def test_all_are_told_when_the_night_is_paused_goes_on_or_is_ended():
    box = until_call(dealt(mixed()), "pack")
    box.utterances.clear()
    box.choose("pause")
    box.choose("resume")
    box.choose("pause")
    box.finish_speech()
    box.choose("end_game")
    box.finish_speech()
    box.press(held=True)
    paused, asleep, _, _, ended = (utterance.text for utterance in repeated(box))
    assert "paused" in paused and "close your eyes" in asleep and "open your eyes" in ended


def test_a_pause_by_day_is_told_once():
    box = until_morning(dealt(mixed()))
    box.choose("pause")
    assert languages_of(last_line(box)) == ("en",)


def test_remote_guests_bots_and_those_who_sit_out_add_no_language():
    box = RemoteTable(2, 5, narrated=True)
    for guest, language in zip(box.guests, ("ru", "de", "es", "zh"), strict=False):
        box.do(commands.ChangeSeat(guest, language=language))
    box.do(commands.ChangeSeat(box.guests.pop(3), sitting_out=True))
    box.choose("bots/1")
    dusk = repeated(go_on(dealt(box), lambda phase: phase.secret))[0]
    assert languages_of(dusk) == ("en", "es")
    assert [version.language for version in dusk.remote] == ["en", "de", "ru"]


def test_a_muted_box_gives_the_slowest_language_time_to_read_that_eyes_must_shut():
    box = until_call(dealt(mixed(narrated=False)), "pack")
    box.choose("pause")
    box.choose("resume")
    resumed, (wolf, *_) = box.now, box.holders("werewolf")
    slowest = max(reading_time(catalogue(language)["table.say.back_to_sleep"][0]) for language in CALLED)
    box.wait_until(lambda: box.view(wolf)["prompts"])
    assert box.now - resumed == pytest.approx(slowest)


def test_the_lobbys_estimate_counts_the_repeats():
    def minutes(box):
        odds = Odds((), minutes=20, lopsided=False, games=1, eye_lines=24)
        box.do(commands.OddsKnown(box.moderator.outcome.odds_question, odds))
        return lobby.known_odds(box.moderator.table).minutes

    assert (minutes(Tabletop(7, narrated=True)), minutes(mixed())) == (20, 23)


def test_the_only_reader_of_a_language_is_removed_in_mid_night_and_it_is_still_spoken():
    box = until_call(dealt(mixed()), "pack")
    box.choose("pause")
    box.finish_speech()
    box.choose(f"remove/{box.seat(box.guests[3])}")
    box.finish_speech()
    box.press(held=True)
    assert box.view(box.guests[3])["you"] is None
    box.choose("resume")
    go_on(box, lambda phase: not phase.secret)
    assert "Open your eyes" in repeated(box)[-1].text and languages_of(repeated(box)[-1]) == CALLED
