"""How much longer joining takes than with the same page built without its sealing, on a slow phone."""

import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.bench.figure import Figure, spread
from tests.browser.phones import Handset
from tests.engine.playing import NAMES
from tests.running import RunningBox

ROOT = Path(__file__).parents[2]
SAMPLES = 9
SLOWDOWN = 4
_UNSEALED = {
    "sealing.js": "export const ownKeys = () => ({ kept: true });",
    "tunnel.js": """import { carrier } from "./transport.js";
        const plain = carrier;
        let show;
        export const [onMessage, onHeartbeat] = [() => () => {}, () => () => {}];
        export const tunnel = {
          ...plain,
          readViews: (path, options) => ((show = options.onView), plain.readViews(path, options)),
          async request(method, path, body) {
            const answer = await plain.request(method, path, body);
            if (path === "/api/join") show(answer, answer.table);
            return answer;
          },
        };""",
}
_SERVE_OTHER_PAGES = """import pathlib, web.pages.assembling, device.commands.cli
web.pages.assembling.BUILD = pathlib.Path(%r)
device.commands.cli.main()"""
# A guest who takes no time to type.
_JOIN_AT_ONCE = """new MutationObserver(() => {
    const field = document.querySelector(".join input");
    if (field && !field.value) {
        field.value = "%s";
        field.form.requestSubmit();
    }
    if (document.querySelector(".screen.lobby")) window.seated ??= performance.now();
}).observe(document, { subtree: true, childList: true })"""


def figure(browser):
    sealed, unsealed = [], []
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        command = [sys.executable, "-c", _SERVE_OTHER_PAGES % str(_unsealed_pages(folder / "source"))]
        with RunningBox(folder / "sealed") as box, RunningBox(folder / "plain", command=command) as plain_box:
            assert len(plain_box.panel.get("/")) < len(box.panel.get("/")) - 20_000
            for name in NAMES[:SAMPLES]:
                sealed.append(_time_to_lobby(browser, box, name))
                unsealed.append(_time_to_lobby(browser, plain_box, name))
    added = statistics.median(sealed) - statistics.median(unsealed)
    what = f"Sealing's share of joining, CPU slowed {SLOWDOWN}x"
    return Figure(what, f"{added * 1000:.0f} ms", f"unsealed {spread(unsealed)}", "200 ms", added < 0.2)


def _unsealed_pages(folder):
    shutil.copytree(ROOT / "web/page_source", folder / "web/page_source")
    (folder / "node_modules").symlink_to(ROOT / "node_modules")
    for name, source in _UNSEALED.items():
        (folder / "web/page_source/shared" / name).write_text(source)
    # The owner's page cannot be built without sealing, and no guest loads it.
    (folder / "web/page_source/owner/main.jsx").write_text("")
    subprocess.run(["node", ROOT / "scripts/build_pages.js", "built"], cwd=folder, check=True)
    return folder / "built"


def _time_to_lobby(browser, box, name):
    """From the page's arrival, in a browser that has never run it."""
    phone = Handset(browser, box.port)
    phone.page.add_init_script(_JOIN_AT_ONCE % name)
    phone.context.new_cdp_session(phone.page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    phone.page.goto(phone.url)
    phone.page.locator(".screen.lobby").wait_for()
    milliseconds = phone.page.evaluate("seated - performance.getEntriesByType('navigation')[0].responseStart")
    phone.context.close()
    return milliseconds / 1000
