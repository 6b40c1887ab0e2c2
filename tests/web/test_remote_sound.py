"""What remote pages are given to hear, by the real box."""

import http.client
from contextlib import closing
from types import SimpleNamespace

from device.audio import clips, direction
from device.audio.cache import SpeechCache
from device.audio.voice import assemble
from device.audio.voices.process import VoiceProcess
from engine.views.models.speaker import Utterance, Version
from engine.wording.lines import line
from engine.wording.script import cut
from engine.wording.translator import translator
from tests.device.audio.listening import take_of
from tests.running import RunningBox
from tests.web.test_outside_door import PUBLIC_URL, Visitor, sealed


def rendered_ahead(language, data_dir):
    """The MP3 of the line that names the box's language. It is cached, so a busy machine has it in time."""
    cache = SpeechCache(data_dir)

    def clip_of(words):
        take = take_of(words, data_dir)
        cache.put(*take.key, process.render(*take))
        return cache.get(*take.key)

    with closing(VoiceProcess(data_dir)) as process:
        said = cut(translator(language), line("table.say.language", language="English"), {})
        speech = assemble(direction.sentences(Version(language, said.parts)), clip_of)
        return clips.to_mp3(clips.scaled(speech, direction.gain(Utterance(1))))


def downloads(page):
    while True:
        topic, content = page.pushed.get(timeout=60)
        if topic == "sound" and content["speech"]:
            with closing(http.client.HTTPConnection("127.0.0.1", page.plain.box.port, timeout=30)) as door:
                door.request("GET", f"/sound/{content['speech']}.mp3", headers=page.plain.headers())
                yield door.getresponse().read()


def test_each_page_is_sent_a_line_in_its_own_language_and_in_no_other(tmp_path):
    (tmp_path / "config.toml").write_text("[online]\nice_servers = []\n")
    extra = ["--public-url", PUBLIC_URL, "--outside-port", "0", "--config", str(tmp_path / "config.toml")]
    languages = {rendered_ahead(language, tmp_path / "data"): language for language in ("en", "fr")}
    with RunningBox(tmp_path, mute=False, env={"SDL_AUDIODRIVER": "dummy"}, extra=extra) as box:
        port = box.output().partition("for your proxy: 127.0.0.1:")[2].split()[0]
        box.door = SimpleNamespace(host="127.0.0.1", port=int(port))
        box.invited = lambda: Visitor(box.door).follow(box.state()["invite_url"])
        with closing(sealed(box, "Ada")) as ada, closing(sealed(box, "Bo")) as bo:
            bo.post("/api/seat", language="fr")
            for _ in range(2):
                ada.post("/api/menu", item="language/en")
                heard = [
                    next(languages[mp3] for mp3 in downloads(page) if mp3 in languages) for page in (ada, bo)
                ]
                assert heard == ["en", "fr"]
