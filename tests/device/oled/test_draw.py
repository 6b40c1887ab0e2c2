import pytest
import zxingcpp
from msgspec.structs import replace

from device.oled import icons
from device.oled.draw import IDLE_SECONDS, draw
from device.oled.timing import Timestamps
from engine.table.state.countdown import Countdown
from engine.table.state.link import Hotspot, Link
from engine.views.models.oled import MenuPanel
from engine.wording.reading_time import reading_time
from tests.device.oled.panels import (
    FAULT,
    HOME,
    HOTSPOT,
    MANY,
    NOTICE,
    PANELS,
    ROWS,
    URL,
    game,
    lobby,
    picture,
    scan,
)

every_screen = pytest.mark.parametrize("panel", PANELS.values(), ids=PANELS)
WIFI = "WIFI:T:WPA;S:Duskbox-7F3A;P:k7mwq2xp9d;;"


@every_screen
@pytest.mark.parametrize("caption", ["", NOTICE], ids=["", "caption"])
def test_a_frame_holds_good_for_as_long_as_it_says(panel, caption):
    now = 0.0
    for _ in range(25):
        frame = draw(panel, caption, Timestamps(now))
        assert frame.until > now
        last = draw(panel, caption, Timestamps(frame.until - 0.001))
        assert (last.image.tobytes(), last.dim) == (frame.image.tobytes(), frame.dim)
        now = frame.until + 0.001


@every_screen
def test_once_settled_no_screen_redraws_more_than_once_a_second(panel):
    now, frames = 10.001, 0
    while now < 30:
        now, frames = draw(panel, "", Timestamps(now)).until + 0.001, frames + 1
    assert frames <= 28 if panel.clock else frames <= 7


@every_screen
def test_every_screen_says_what_next_will_do(panel, read):
    for now in (0, 7, 130):
        assert "Hand over seat" in read(replace(panel, next="Hand over seat"), now, caption="Good evening.")
    assert "Hold" in read(replace(panel, hold=True, notice=panel.notice and "Sure?"))


@pytest.mark.parametrize("name", ["empty lobby", "lobby", "lobby fault", "join code"])
def test_the_code_scans_through_captions_faults_and_idleness(name):
    for now in (0, 5, 9, *(IDLE_SECONDS * n + 1 for n in range(1, 5))):
        assert scan(picture(PANELS[name], now, NOTICE)) == [URL]


def test_the_code_has_two_pixels_a_module_and_is_dark_on_light():
    image = picture(PANELS["lobby"])
    finder_row = [image.getpixel((x, 13)) for x in range(23)]
    assert finder_row == [255] * 7 + [0] * 2 + [255] * 2 + [0] * 6 + [255] * 2 + [0] * 2 + [255] * 2


def test_a_hotspot_shows_its_two_codes_in_turn(read):
    panel = PANELS["hotspot"]
    assert [scan(picture(panel, now)) for now in (0, 8, 16)] == [[WIFI], [HOTSPOT.url], [WIFI]]
    assert "1 Wi-Fi" in read(panel, 0)
    assert "2 Game" in read(panel, 8)
    assert "full" not in read(panel, *range(0, 40, 4))
    assert "Wi-Fi full" in read(PANELS["full hotspot"])


def test_a_code_too_long_for_two_pixels_a_module_still_scans():
    link = Link(HOTSPOT.url, Hotspot("N" * 32, "p" * 40))
    assert scan(picture(lobby(link=link))) == [f"WIFI:T:WPA;S:{'N' * 32};P:{'p' * 40};;"]


def test_the_lobby_tells_its_facts_in_turn(read):
    words = read(PANELS["hotspot"], *range(0, 40, 4))
    for fact in ("Werewolf 5 players + Gwyn", "Simulated Lopsided!", "Werewolves 71%", "25 min", "10.42.0.1"):
        assert fact in words


@pytest.mark.parametrize("name", ["deal", "winners"])
def test_all_twenty_names_get_their_turn(name, read):
    words = read(PANELS[name], *range(0, 45, 3))
    assert all(name in words for name in MANY if len(name) < 20)
    assert "gang" in words
    assert "gard" in words


def test_the_tally_shows_the_leaders_and_the_majority(read):
    assert "Maxi..Wolfgang 7 Maxi..Wolfgard 4 Zoë 2 +2 more 11 to decide" in read(PANELS["tally"])


@pytest.mark.parametrize("pips", range(1, 7))
def test_the_die_rolls_and_lands_on_its_number(pips):
    panel = game("day", "Day 1", die=pips, faults=(FAULT,))
    assert len({picture(panel, now, "A roll.").tobytes() for now in (0, 0.3, 0.6, 2)}) == 4
    face = picture(panel, 2, "A roll.")
    assert sum(not face.getpixel((x, y)) for x in (7, 15, 23) for y in (16, 24, 32)) == pips
    assert icons.LAST_STEP * icons.STEP_SECONDS < 2


def test_a_long_notice_shows_at_once_over_the_menu(read):
    assert NOTICE in read(replace(PANELS["menu"], notice=NOTICE))


@pytest.mark.parametrize("cursor", range(len(ROWS)))
def test_the_chosen_row_is_never_cut(cursor, read):
    assert " ".join(ROWS[cursor]) in read(lobby(menu=MenuPanel("Settings", ROWS, cursor)))


def test_a_fault_can_be_read_whole_and_then_gives_the_game_back(read):
    assert FAULT.replace(" ", "") in read(PANELS["fault"]).replace(" ", "")
    assert ["Day 2" in read(PANELS["fault"], now) for now in range(0, 50, 5)] == [False, *[True] * 8, False]


def test_a_fault_never_covers_the_last_seconds_or_a_fresh_change():
    healthy = game("day", "Day 1", clock=Countdown(55, 0))
    for timestamps in (Timestamps(46), Timestamps(1, panel=0.5)):
        with_fault, without = (
            draw(p, "", timestamps).image for p in (replace(healthy, faults=(FAULT,)), healthy)
        )
        assert with_fault.crop((0, 0, 128, 50)).tobytes() == without.crop((0, 0, 128, 50)).tobytes()


def test_a_caption_keeps_the_clock_in_sight_and_takes_turns_with_the_phase(read):
    assert "0:20 Night 2 Close your eyes." in read(PANELS["call"], 0, caption="Close your eyes.")
    assert "Werewolves" in read(PANELS["call"], 6, caption="Close your eyes.")


@pytest.mark.parametrize("name", [name for name, panel in PANELS.items() if not panel.menu])
def test_all_of_a_caption_is_shown_within_its_reading_time(name, read):
    caption = (
        "Dawn breaks over the village, and one bed is cold. Farewell to Zoë, who was the doctor all along."
    )
    seconds = reading_time(caption)
    shown = read(PANELS[name], *(seconds * step / 12 for step in range(12)), caption=caption).split()
    assert [word for word in caption.split() if word not in shown] == []


@pytest.mark.parametrize("name", ["empty lobby", "hotspot", "lobby fault", "join code"])
def test_wherever_the_hotspots_codes_are_shown_android_is_told_what_to_do(name, read):
    moments = range(0, 60, 4)
    shown = read(replace(PANELS[name], link=HOTSPOT), *moments)
    assert "Android? Tap to stay connected." in shown
    assert "No page? Turn mobile data off." in shown
    assert "Android" not in read(replace(PANELS[name], link=HOME), *moments)


def test_the_wifi_code_holds_the_names_utf_8_bytes():
    image = picture(lobby(link=Link(HOTSPOT.url, Hotspot("Zoë", "k7mwq2xp9d"))))
    found = zxingcpp.read_barcode(image.convert("L").resize((512, 256), 0))
    assert "S:Zoë;".encode() in found.bytes


def test_an_idle_screen_dims_and_shifts():
    frames = [draw(PANELS["menu"], "", Timestamps(IDLE_SECONDS * n)) for n in range(4)]
    assert [frame.dim for frame in frames] == [False, True, True, True]
    assert len({frame.image.tobytes() for frame in frames}) == 4
    assert len({frame.image.histogram()[0] for frame in frames}) == 1


def test_a_short_clock_stays_bright_and_a_long_one_dims():
    assert not draw(PANELS["day"], "", Timestamps(300)).dim
    assert draw(PANELS["long day"], "", Timestamps(300)).dim
