"""A panel for every screen, and ways to read a frame."""

import zxingcpp
from PIL import Image

from device.oled.draw import draw
from device.oled.timing import Timestamps
from engine.table.state.countdown import Countdown
from engine.table.state.link import Hotspot, Link
from engine.views.models.oled import MenuPanel, OddsPanel, Panel

URL = "http://192.168.178.123:8080/"
HOME = Link(URL)
HOTSPOT = Link("http://10.42.0.1/", Hotspot("Duskbox-7F3A", "k7mwq2xp9d"))
FULL = Link(HOTSPOT.url, Hotspot("Duskbox-7F3A", "k7mwq2xp9d", full=True))
FEW = ("Ada", "Bo", "Zoë", "Émile", "Gwyn")
MANY = (*FEW, "Maximiliana Wolfgang", "Maximiliana Wolfgard", *(f"Guest {n}" for n in range(13)))
ODDS = OddsPanel((("Village", 0.22), ("Werewolves", 0.71), ("Thief", 0.07)), 25, lopsided=True)
FAULT = (
    "/etc/duskbox/config.toml: display.driver is 'ssd1307'. Write ssd1306, sh1106 or ssd1309 there instead."
)
NOTICE = (
    "Maximiliana Wolfgang wants to take over the seat of Maximiliana Wolfgard. Hold Next to allow it now."
)
ROWS = (
    ("Game", "Werewolf"),
    ("Werewolves", "2"),
    ("Reveal the roles of the dead", "At the end"),
    ("Volume", "8"),
)
TALLY = ((MANY[5], 7), (MANY[6], 4), ("Zoë", 2), ("Bo", 1), ("Ada", 1))


def lobby(**fields):
    return Panel(
        **{"phase": "lobby", "game": "werewolf", "title": "Werewolf", "next": "Deal", "link": HOME} | fields
    )


def game(phase, title, **fields):
    return lobby(**{"phase": phase, "title": title, "next": "Skip ahead", "names": FEW} | fields)


PANELS = {
    "empty lobby": lobby(detail="Needs 5 more", next="Choose a game"),
    "lobby": lobby(names=MANY[:7], odds=ODDS, detail="Ready"),
    "hotspot": lobby(names=FEW, link=HOTSPOT, odds=ODDS),
    "full hotspot": lobby(names=MANY, link=FULL, next="Choose a game", hold=True),
    "lobby fault": lobby(names=FEW, faults=(FAULT,)),
    "no network": lobby(link=Link()),
    "join code": game("day", "Day 2", join_code=True, next="Close"),
    "deal": game("deal", "The deal", names=MANY, next="Start anyway"),
    "night": game("night", "Night 2", detail="Doctor", next="Wait"),
    "call": game("night", "Night 2", detail="Werewolves", clock=Countdown(20, 0.0)),
    "day": game("day", "Day 12", clock=Countdown(754, 0.0), next="Start the vote"),
    "long day": game("day", "Day 1", clock=Countdown(72 * 3600, 0.0)),
    "vote": game("vote", "Vote", clock=Countdown(45, 0.0), majority=3),
    "tally": game("vote", "Vote", names=MANY, clock=Countdown(45, 0.0), tally=TALLY, majority=11),
    "die": game("day", "Day 3", die=5, detail="The die is cast"),
    "winners": game("over", "The werewolves win", names=MANY, next="Play again"),
    "winner": game("over", "Ada wins", names=("Ada",), next="Play again"),
    "paused": game("day", "Day 2", paused=True, clock=Countdown(83), next="Resume"),
    "menu": lobby(menu=MenuPanel("Settings", ROWS, 0), next="Change"),
    "long row": lobby(menu=MenuPanel("Settings", ROWS, 2), next="Change"),
    "short notice": game("vote", "Vote", notice="2 have not voted. Press again.", next="End the vote"),
    "notice": game("day", "Day 2", notice=NOTICE, next="Hand over seat", hold=True),
    "fault": game("day", "Day 2", clock=Countdown(300, 0.0), faults=(FAULT,)),
}


def picture(panel, now=0.0, caption=""):
    return draw(panel, caption, Timestamps(now)).image


def scan(image):
    """What a QR reader finds in the pixels, enlarged and given no margin but their own."""
    large = image.convert("L").resize((512, 256), Image.Resampling.NEAREST)
    return [code.text for code in zxingcpp.read_barcodes(large, zxingcpp.BarcodeFormat.QRCode)]
