"""A TV in Chromium, beside a table whose narrator says a line when the test lets it."""

import json
import random
from pathlib import Path

from msgspec.structs import replace

from engine.table.state import commands
from tests.browser.tour import move

HD = {"width": 1280, "height": 720}
# 24 pixels at 720p. On a 55-inch screen that is 23 mm, or a third of a degree from four metres.
LEAST_TEXT_SHARE = 1 / 30
_FAULTS = Path(__file__).with_name("tv.js").read_text(encoding="utf-8")
_RECORD_STREAM = """{
    const parse = JSON.parse;
    JSON.parse = (text, ...rest) => {
        if (text.includes('"table":{"seconds_left"') && !rest.length) window.latest = text;
        return parse(text, ...rest);
    };
}"""
_HAS_DRAWN = """(wanted) => {
    const view = JSON.parse(window.latest ?? '{"table":{}}');
    delete view.table.seconds_left;
    const isWorded = document.documentElement.lang === view.table.language;
    return isWorded && JSON.stringify(view) === JSON.stringify(JSON.parse(wanted));
}"""


def tv_faults(page):
    return page.evaluate(_FAULTS, LEAST_TEXT_SHARE)


def narrated(party, language="en"):
    table = party.moderator.table
    table.box = party.box = replace(table.box, narrated=True)
    table.change_box(language=language)
    party.look("")
    return party


def switch_on(handsets, stage, cookie=None):
    tv = handsets(stage.port, viewport=HD)
    tv.page.add_init_script(_RECORD_STREAM)
    return tv.open(cookie, "/table")


def catch_up(tv, party):
    """Waits until the page has been sent the table as it is now, and has drawn it."""
    view = party.view()
    del view["table"]["seconds_left"]
    tv.page.wait_for_function(_HAS_DRAWN, arg=json.dumps(view))


def scenes(party, seed=1):
    """Plays a game to its end, and names the first of each kind of scene that the TV is given."""
    chance, seen = random.Random(seed), set()
    while True:
        view = party.view()
        if (kind := _kind_of(view)) not in seen:
            seen.add(kind)
            yield kind
        if view["show"]["speaking"]:
            party.do(commands.Spoken(party.moderator.table.speech.finished + 1))
        elif view["table"]["phase"] == "over":
            return
        else:
            move(party, chance)


def _kind_of(view):
    table = view["table"]
    said, track = table.get("tableau") or {}, table.get("track_details") or {}
    standing = view["show"]["tableau"] or {}
    parts = [
        table["phase"] if not said else "said",
        *(
            field
            for field in ("accused", "die", "facts", "eyes_shut", "board", "proposals")
            if table.get(field) and not said
        ),
        *(field for field in ("heading", "arrows", "swap", "notes") if said.get(field)),
        *(field for field in ("arrows", "answers") if standing.get(field) and not said),
        said.get("cards") and f"{min(len(said['cards']), 4)}cards",
        len(table["votes"]) > 2 and "votes",
        any(track.get("marks", ())) and "marks",
    ]
    return "-".join(filter(None, parts))
