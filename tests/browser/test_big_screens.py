"""The front panel and the printed card."""

import io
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
from tests.browser.checks import accessibility_faults, layout_faults
from tests.browser.phones import SMALL
from tests.browser.stage import Party
from tests.running import RunningBox, wait_until

LAPTOP = {"width": 1280, "height": 720}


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
