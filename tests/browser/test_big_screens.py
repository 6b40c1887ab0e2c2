"""The front panel, the table's screen and the printed card."""

import io
import random
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import numpy as np
import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from engine.table.state import commands
from engine.table.state.link import Hotspot, Link
from tests.browser.checks import accessibility_faults, hidden_faults, layout_faults, scrolling
from tests.browser.languages import faults_in_other_languages
from tests.browser.phones import SMALL
from tests.browser.stage import Party
from tests.browser.tour import move
from tests.engine.playing import NAMES
from tests.running import RunningBox, wait_until

LAPTOP = {"width": 1280, "height": 720}
RECORD_STREAMS = """{
    const decode = TextDecoder.prototype.decode;
    window.streamed = "";
    TextDecoder.prototype.decode = function (...given) {
        const text = decode.apply(this, given);
        window.streamed += text;
        return text;
    };
}"""


@pytest.fixture(scope="module")
def box(tmp_path_factory):
    with RunningBox(tmp_path_factory.mktemp("box")) as running:
        yield running


@pytest.fixture
def panel(box, handsets):
    computer = handsets(box.port, viewport=LAPTOP)
    computer.url = f"http://localhost:{box.port}"
    return computer.open(path="/box")


def codes_in(screenshot):
    return {code.text for code in zxingcpp.read_barcodes(Image.open(io.BytesIO(screenshot)))}


def test_the_front_panel_shows_the_oleds_pixels_crisply(box, panel):
    canvas = panel.page.locator("canvas")
    wait_until(lambda: codes_in(canvas.screenshot()) == {box.state()["url"]})
    shown = np.asarray(Image.open(io.BytesIO(canvas.screenshot())).convert("L"))
    assert canvas.bounding_box()["width"] == 4 * 128
    assert set(np.unique(shown)) == {0, 255}
    assert accessibility_faults(panel.page) + layout_faults(panel.page) == []
    panel.page.set_viewport_size(SMALL)
    assert layout_faults(panel.page) == []


def test_the_buttons_are_tapped_and_held_by_pointer_and_key(panel):
    def pressed(action):
        with panel.page.expect_response("**/box/press") as answer:
            action()
        assert answer.value.ok
        return tuple(answer.value.request.post_data_json.values())

    keyboard = panel.page.keyboard
    panel.stop_time()
    assert pressed(panel.button("Select").click) == ("select", False)
    assert pressed(partial(keyboard.press, "b")) == ("back", False)
    assert pressed(partial(keyboard.press, "Shift+N")) == ("next", True)
    panel.button("Next").hover()
    panel.page.mouse.down()
    assert pressed(partial(panel.page.clock.run_for, 1100)) == ("next", True)
    # Letting go after a hold sends nothing, so the next press to be answered is the one after it.
    assert pressed(lambda: (panel.page.mouse.up(), keyboard.press("b"))) == ("back", False)


def test_each_seat_link_opens_a_phone_of_its_own(box, panel):
    for number, name in enumerate(["Una", "Vic"], 1):
        with panel.context.expect_page() as opened:
            panel.page.get_by_role("link", name=f"Seat {number}").click()
        opened.value.get_by_label("Your name").fill(name)
        opened.value.keyboard.press("Enter")
        expect(panel.page.get_by_role("log")).to_contain_text(name)
    assert [player["name"] for player in box.table()["players"]] == ["Una", "Vic"]


def test_another_site_can_neither_read_nor_press_the_front_panel(box, handsets, tmp_path):
    presses = box.state()["presses"]
    page = handsets(box.port).page
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)) as site:
        threading.Thread(target=site.serve_forever, daemon=True).start()
        page.goto(f"http://other.test:{site.server_address[1]}/")
        site.shutdown()
    outcomes = page.evaluate(
        """async (box) => {
            const body = '{"button": "select"}';
            const headers = { "Content-Type": "application/json" };
            const image = Object.assign(new Image(), { src: `${box}/screen.png` });
            const outcomes = await Promise.allSettled([
                image.decode(),
                fetch(`${box}/state`),
                fetch(`${box}/press`, { method: "POST", body, headers }),
            ]);
            await fetch(`${box}/press`, { method: "POST", body, mode: "no-cors" }).catch(() => {});
            return outcomes.map(({ status }) => status);
        }""",
        f"http://localhost:{box.port}/box",
    )
    assert outcomes == ["rejected"] * 3
    assert box.state()["presses"] == presses
    # Nor under a name of its own that leads to this computer.
    assert page.goto(f"http://other.test:{box.port}/box").status == 403


def test_the_table_follows_a_game_and_is_sent_no_secret_even_in_a_seated_browser(stage, handsets):
    party = stage.show(Party(NAMES, werewolves=1, day_seconds=300))
    tv = handsets(stage.port, viewport=LAPTOP)
    tv.page.add_init_script(RECORD_STREAMS)

    def shows(text):
        tv.sees(text)
        assert accessibility_faults(tv.page) + layout_faults(tv.page) + scrolling(tv.page) == []
        assert hidden_faults(tv.page) == []
        assert faults_in_other_languages(stage, tv, f"tv-{text}", may_scroll=False) == []

    tv.open("cookie-0", "/table")
    shows("Scan to take a seat")
    assert codes_in(tv.page.screenshot()) == {party.table["url"]}
    party.deal()
    shows("Eyes shut")
    (wolf,) = party.until_phase("day").holders("werewolf")
    last, *voters = [guest for guest in party.guests if guest != wolf][:11]
    for voter in voters:
        party.reply(voter, "vote", party.seat(wolf))
    shows("10 of 11")
    expect(tv.page.get_by_role("timer")).to_be_visible()
    party.reply(last, "vote", party.seat(wolf))
    party.until_phase("over")
    shows("The village wins")
    views = tv.page.evaluate("streamed").split("data: ")[1:]
    assert len(views) > 10
    assert [view for view in views if '"you":{' in view] == []


def test_the_printed_card_has_both_codes(stage, handsets):
    link = Link("http://10.42.0.1/", Hotspot("Dusk;box", "plum-otter-42"))
    stage.show(Party()).do(commands.LinkChanged(link))
    computer = handsets(stage.port, viewport=LAPTOP).open(path="/card")
    computer.sees("plum-otter-42")
    computer.sees("turn mobile data off")
    assert accessibility_faults(computer.page) == []
    computer.page.emulate_media(media="print")
    wifi = r"WIFI:T:WPA;S:Dusk\;box;P:plum-otter-42;;"
    assert codes_in(computer.page.screenshot(full_page=True)) == {wifi, link.url}


def test_the_table_fits_egghunts_results_and_every_score(stage, handsets):
    party = stage.show(Party(NAMES[:18], "egghunt")).deal()
    chance = random.Random(1)
    while party.table["phase"] != "over":
        move(party, chance)
    tv = handsets(stage.port, viewport=LAPTOP).open(path="/table")
    tv.sees("Scan to take a seat")
    expect(tv.page.locator(".scores tbody tr")).to_have_count(18)
    assert accessibility_faults(tv.page) + layout_faults(tv.page) + scrolling(tv.page) == []
    assert hidden_faults(tv.page) == []
    assert min(row.bounding_box()["width"] for row in tv.page.locator(".reveal p").all()) > 130


def test_the_table_gives_android_advice_on_the_hotspot_and_stays_large(stage, handsets):
    party = stage.show(Party(NAMES[:12]))
    party.do(commands.LinkChanged(Link("http://10.42.0.1/", Hotspot("Duskbox", "plum-otter-42"))))
    tv = handsets(stage.port, viewport=LAPTOP).open(path="/table")
    tv.sees("turn mobile data off")
    assert float(tv.page.evaluate("document.documentElement.style.getPropertyValue('--zoom')")) >= 0.8
    assert len(codes_in(tv.page.screenshot())) == 2
    assert layout_faults(tv.page) + scrolling(tv.page) == []
    assert hidden_faults(tv.page) == []
