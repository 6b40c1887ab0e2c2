from playwright.sync_api import expect

from engine.table.state.voices import Download
from engine.wording.lines import Line
from tests.browser.stage import Party
from tests.engine.playing import NAMES
from tests.engine.table.test_voice_menu import GEORGE, report


def test_the_hosts_list_of_voices_stays_open_and_follows_a_download(stage, phone):
    party = stage.show(Party(NAMES[:5]))
    party.put_in_language(party.guests[1], "de")
    report(party)
    phone.open("cookie-0").tap("More")
    phone.page.locator('[data-item="voice"]').click()
    pico, george = (phone.page.locator(f'[data-item="voice/{each}"]') for each in ("pico/en", GEORGE.id))
    pico.click()
    expect(pico).to_have_attribute("aria-pressed", "true")
    george.click()
    expect(george).to_contain_text("0%")
    report(party, download=Download(GEORGE.id, 45))
    expect(george).to_contain_text("45%")
    report(party, download=Download(GEORGE.id, failure=Line("fault.fetch.offline")))
    expect(george).to_contain_text("No internet")
