"""What sealing costs: a secret pick's way to a pack-mate, a night's traffic, and joining."""

import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from playwright.sync_api import expect

from tests.bench import joining
from tests.bench.figure import Figure, spread
from tests.browser.phones import Handset, chromium
from tests.browser.relay import Relay
from tests.browser.stage import Party
from tests.engine.playing import NAMES
from tests.running import RunningBox

# Every phone's traffic is the same, so a few browsers stand for all twenty.
PAGES = 4
# The IP and TCP headers of a packet, and of its acknowledgement.
PACKET_OVERHEAD_BYTES = 2 * 52
PICKS = 14
_NOTE_TAPS = "addEventListener('pointerup', () => (window.tapped = Date.now()), true)"
_NOTE_CHANGES = """new MutationObserver(() => (window.changed = Date.now())).observe(
    document.querySelector(".choices"), { subtree: true, childList: true, characterData: true })"""


def figures(machine):
    with chromium() as browser:
        yield from night(browser)
        yield joining.figure(browser)


def night(browser):
    """A whole first night of Werewolf at its true speed, in which one werewolf keeps changing their pick."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        party = Party(NAMES, folder=folder / "data").deal()
        party.store.close()
        box = stack.enter_context(RunningBox(folder))
        relay = stack.enter_context(Relay(box.port))
        guests = [*party.holders("werewolf")[:2], *party.holders("villager")[: PAGES - 2]]
        phones = [Handset(browser, relay.port).open(party.cookies[guest]) for guest in guests]
        for phone in phones:
            stack.callback(phone.context.close)
        box.press()
        before, started = _on_the_air(relay), time.monotonic()
        picks = list(_pick_times(*phones[:2]))
        while box.table()["phase"] == "night":
            phones[0].page.wait_for_timeout(200)
        bits = 8 * (_on_the_air(relay) - before) * len(NAMES) / PAGES / (time.monotonic() - started)
    worst = f"{spread(picks)} (n={len(picks)})"
    yield Figure("A pick on a pack-mate's phone", worst, "", "600 ms at worst", max(picks) <= 0.6)
    yield Figure("A night for 20 phones, both ways", f"{bits / 1e6:.2f} Mbit/s", "", "2 Mbit/s", bits < 2e6)


def _on_the_air(relay):
    return relay.bytes + relay.packets * PACKET_OVERHEAD_BYTES


def _pick_times(wolf, mate):
    """From the finger leaving one screen to the change in the other's page, by the computer's one clock."""
    tiles = wolf.page.locator('[data-kind="attack"] .choices button:not([aria-disabled])')
    tiles.first.wait_for(timeout=120_000)
    expect(mate.page.locator(".choices")).to_be_visible()
    wolf.page.evaluate(_NOTE_TAPS)
    mate.page.evaluate(f"void {_NOTE_CHANGES}")
    for turn in range(PICKS):
        # So that the taps fall all over the beat.
        wolf.page.wait_for_timeout(turn * 250 / PICKS)
        tiles.nth(turn % 2).tap()
        tapped = wolf.page.evaluate("tapped")
        mate.until(lambda tapped=tapped: mate.page.evaluate("window.changed ?? 0") > tapped)
        yield (mate.page.evaluate("changed") - tapped) / 1000
