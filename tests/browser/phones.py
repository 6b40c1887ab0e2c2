"""Chromium, and phones in it that reach the box over plain http by a name that isn't localhost."""

import json
import shutil
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

from web.identity import COOKIE

HOST = "duskbox.test"
LARGE, SMALL = {"width": 390, "height": 780}, {"width": 320, "height": 568}
PATIENCE_MS = 60_000
_FLAGS = [
    "--disable-gpu",
    # A part that is drawn again by itself is smoothed a shade differently, so screenshots would differ.
    "--disable-partial-raster",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-proxy-server",
    # Otherwise each phone also starts a spare renderer, and one for an address bar that nobody sees.
    "--disable-features=HttpsUpgrades,PaintHolding,SpareRendererForSitePerProcess,PreloadTopChromeWebUI,"
    "InitialWebUI,WebUIReloadButton,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup",
    "--host-resolver-rules=MAP *.test 127.0.0.1, MAP *.localhost 127.0.0.1, MAP * ~NOTFOUND,"
    " EXCLUDE localhost, EXCLUDE 127.0.0.1",
]


@contextmanager
def chromium():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    assert path, "Chromium is not on the PATH."
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=_FLAGS)


class Handset:
    """A browser of its own. Script errors and breaches of the content policy gather in `errors`."""

    def __init__(self, browser, port, **options):
        defaults = {"viewport": LARGE, "has_touch": True, "reduced_motion": "reduce"}
        self.context = browser.new_context(**defaults | options)
        self.context.set_default_timeout(PATIENCE_MS)
        self.page, self.url, self.errors = self.context.new_page(), f"http://{HOST}:{port}", []
        self.page.on("pageerror", lambda error: self.errors.append(error.stack))
        self.page.on("console", lambda line: "Security Policy" in line.text and self.errors.append(line.text))

    def open(self, cookie=None, path="/"):
        if cookie:
            self.context.add_cookies([{"name": COOKIE, "value": cookie, "url": self.url}])
        self.page.goto(self.url + path)
        self.page.locator("main:not(.centred)").wait_for()
        return self

    def join(self, name):
        self.page.get_by_label("Your name").fill(name)
        self.tap("Join")
        expect(self.button("More")).to_be_visible()
        return self

    def button(self, name):
        """In the open sheet, if there is one."""
        scope = self.page.locator("dialog, #page:not(:has(dialog))")
        return scope.get_by_role("button", name=name, exact=isinstance(name, str))

    def tap(self, *names):
        for name in names:
            self.button(name).tap()

    def choice(self, kind, choice):
        return self.page.locator(f'[data-kind="{kind}"] [data-choice="{choice}"]')

    def choose(self, kind, choice, *, confirm=False):
        self.choice(kind, choice).tap()
        if confirm:
            self.page.locator(".confirm").tap()

    def pick_from_menu(self, *items):
        for item in items:
            self.page.locator(f'[data-item="{item}"]').tap()

    def sees(self, text):
        expect(self.page.locator("#page")).to_contain_text(text)

    def show(self, view):
        """Draws a view that no table made."""
        body = f"data: {json.dumps(view)}\n\n"
        self.page.unroute("**/api/events")
        self.page.route(
            "**/api/events", lambda route: route.fulfill(body=body, content_type="text/event-stream")
        )
        if self.page.url.startswith(self.url):
            self.dispatch("online")
        else:
            self.open()

    def dispatch(self, event):
        self.page.evaluate("(name) => document.dispatchEvent(new Event(name, { bubbles: true }))", event)

    def stop_time(self):
        """From now on the page's clocks and timers move only by `page.clock`."""
        self.page.clock.install(time="2001-01-01")
        self.page.clock.pause_at("2001-01-02")

    def never_notice_a_break(self):
        """Call after `stop_time`. The stream's watchdog would take a leap in time for an outage."""
        self.page.add_init_script("window.setInterval = () => {}")

    def rest(self):
        """With time stopped, lets the buttons' rest after a change of screen run out."""
        self.page.clock.run_for(1000)
        return self

    def tap_at(self, target):
        """Touches the screen where this is, whether or not it can be tapped."""
        place = target.bounding_box()
        self.page.touchscreen.tap(place["x"] + place["width"] / 2, place["y"] + place["height"] / 2)

    def set_text_size(self, size):
        """As the browser's own setting does, from the next page that is opened."""
        self._devtools = self.context.new_cdp_session(self.page)
        self._devtools.send("Page.setFontSizes", {"fontSizes": {"standard": size}})

    @contextmanager
    def sending(self):
        """Gathers the bodies that the page posts."""
        bodies = []

        def note(request):
            if request.method == "POST" and "/api/events" not in request.url:
                bodies.append(request.post_data_json)

        self.page.on("request", note)
        yield bodies
        # Anything posted before this round trip has been seen by its end.
        self.view()

    @contextmanager
    def holding_card(self):
        self.page.locator(".hold").hover()
        self.page.mouse.down()
        self.page.locator(".peek .face").wait_for()
        yield self.page.locator(".peek .face")
        self.page.mouse.up()

    def view(self):
        return self.page.evaluate("fetch('/api/view').then((response) => response.json())")
