from collections import defaultdict
from itertools import cycle, product

import pytest

from device.audio import direction, phrasing
from device.audio.script import Script, scripts_for
from engine.games import GAMES
from engine.views import outcome, speaker
from engine.views.models.speaker import Soundscape, Version
from engine.wording.catalogue import catalogue, in_tone, mood_of, remote_wording
from engine.wording.languages import LANGUAGES
from engine.wording.lines import Line, line
from engine.wording.script import cut, keys_said
from engine.wording.tags import Tone
from engine.wording.translator import translator
from tests.engine.conformance.evening import Evening
from tests.engine.conformance.inputs import TEXTS
from tests.engine.table.test_night_languages import dealt, mixed, repeated, until_morning

ANYONE = defaultdict(lambda: "Ada")
WORDINGS = [
    (language, reword(in_tone(language, tone)))
    for tone, reword, language in product(Tone, (str, remote_wording), LANGUAGES)
]


def pieces_of(version):
    return {piece.words for sentence in direction.sentences(version) for piece in sentence.pieces}


def unlisted(lines, game):
    """Each line is tried in the next of the wordings. Names and free text are left out."""
    typed = {words.text for words in phrasing.pieces(["Ada", *TEXTS])}
    scripts = {language: set(Script(language, [game]).pieces()) for language in LANGUAGES}
    found = set()
    for (said, variant), (language, wording) in zip(lines, cycle(WORDINGS)):
        assert mood_of(said.key), f"{said.key} is spoken, so it needs a mood."
        parts = cut(translator(wording), said, ANYONE, variant)
        version = Version(language, parts.parts, "", mood_of(said.key), parts.values, parts.breath)
        found |= {(said.key, w.text) for w in pieces_of(version) - scripts[language] if w.text not in typed}
    return found


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_all_that_is_said_in_seeded_games_is_in_the_script(game, monkeypatch):
    lines = []

    def listen(table, spoken, names):
        if spoken.entry:
            lines.extend((spoken.entry.line, spoken.entry.variant + more) for more in range(2))
        return speaker.utterance(table, spoken, names)

    monkeypatch.setattr(outcome, "utterance", listen)
    for seed, head_count in enumerate(game.sizes[:4:3]):
        Evening(game, head_count, seed, bots=head_count // 2)
    assert len(lines) > 60
    assert not unlisted(lines, game.id), "A line that is said inside another has to be in SAID_INSIDE."


def test_so_are_the_lines_of_the_club_the_lobby_and_one_screen():
    too_few = line("table.lobby.too_few", game=Line("werewolf.title"), least=5, missing=2)
    only_one = line("werewolf.refuse.only_one", role="witch")
    lines = [
        line("club.say.same_role", players=("p1", "p2"), role=Line("werewolf.role.seer")),
        line("table.say.cannot_deal", reason=too_few),
        line("table.say.cannot_deal", reason=only_one),
        line("table.say.refused", reason=Line("table.refuse.cannot_end")),
        line("table.say.away", who=line("table.say.many_away", count=7)),
        line("table.say.language", language="de"),
        Line("one-screen.table.say.tap_the_pad"),
    ]
    assert not unlisted([(said, variant) for said in lines for variant in range(len(WORDINGS))], "werewolf")


def test_a_game_has_the_tables_lines_and_no_other_games():
    spoken = {key for key in catalogue("en") if "say" in key.split(".") and not key.startswith("remote.")}
    assert spoken <= set(keys_said("en", ()))
    assert not [key for key in keys_said("en", ["egghunt"]) if "egghunt" in key]


def test_every_call_of_a_mixed_night_can_be_stitched_from_what_was_rendered_ahead():
    box = mixed()
    *others, own = (set(script.pieces()) for script in scripts_for(box.moderator.outcome.soundscape))
    calls = [version for line in repeated(until_morning(dealt(box))) for version in line.in_the_room]
    assert {words for call in calls for words in pieces_of(call)} <= own.union(*others)
    assert len(calls) == 32 and all(len(other) < len(own) / 4 for other in others)


def test_the_script_follows_the_menus_language():
    box = mixed()
    box.choose("language/fr")
    scripts = scripts_for(box.moderator.outcome.soundscape)
    assert [script.language for script in scripts if not script.calls_only] == ["fr"]


def test_guests_afar_need_the_whole_script_in_their_language():
    scene = Soundscape(None, 5, "werewolf", (), False, languages=("en", "de"), remote_languages=("en", "ru"))
    scripts = [(script.language, script.calls_only) for script in scripts_for(scene)]
    assert scripts == [("de", True), ("en", False), ("ru", False)]
