from gpiozero.pins.pi import PiBoardInfo

from device.config import Config, Pins
from scripts import draw_wiring

STALE = "Run: python -m scripts.draw_wiring"


def test_the_picture_and_the_table_are_current():
    assert (draw_wiring.DOCS / "wiring.svg").read_text() == draw_wiring.picture(Config()), STALE
    assert draw_wiring.table(Config()) in (draw_wiring.DOCS / "build.md").read_text(), STALE


def test_both_follow_the_config():
    moved = Config(pins=Pins(next=4))
    assert "| Next | one leg | 7 | GPIO 4 |" in draw_wiring.with_table(draw_wiring.table(Config()), moved)
    assert ">GPIO 4<" in draw_wiring.picture(moved)


def test_the_header_is_the_one_that_gpiozero_knows():
    spelling = {"3.3 V": "3V3", "5 V": "5V", "Ground": "GND"}
    pins = PiBoardInfo.from_revision(0xC03114).headers["J8"].pins
    ours = [spelling.get(name, f"GPIO{name}") for name in draw_wiring.HEADER]
    assert ours == [pins[number].name for number in range(1, 41)]


def test_power_and_ground_go_to_power_and_ground():
    signals = {wire.terminal: draw_wiring.signal(wire.pin) for wire in draw_wiring.wires(Config())}
    assert (signals["VCC"], signals["GND"], signals["the other leg"]) == ("3.3 V", "Ground", "Ground")
