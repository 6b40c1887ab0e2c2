import pytest

from engine.table.state.commands import VoicesChanged
from engine.table.state.voices import Download, VoiceOffer, Voices
from engine.wording.catalogue import catalogue
from engine.wording.languages import LANGUAGES
from engine.wording.lines import line
from tests.device.oled.labels import Case
from tests.device.oled.test_labels import Proofreader
from tests.engine.tabletop import Tabletop

FAILURES = [line(key, megabytes=215) for key in catalogue("en") if key.startswith("fault.fetch.")]


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_downloads_row_can_be_read_in_full_whatever_happens(language, monkeypatch):
    box, proofreader = Tabletop(1), Proofreader(monkeypatch)
    offer = VoiceOffer("kokoro/ff_siwis", "Siwis (Kokoro)", language, True, 115)
    box.do(VoicesChanged(Voices((offer,))))
    box.choose(f"language/{language}")
    box.press("select")
    box.pick_on_box(catalogue(language)["table.menu.voice"][0])
    assert FAILURES
    for download in (None, Download(offer.id, 100), *(Download(offer.id, 0, each) for each in FAILURES)):
        box.do(VoicesChanged(Voices((offer,), download)))
        assert proofreader.flaws_of(Case(box.panel, box.panel.menu.rows[0])) == []
