import codecs
import tomllib
import unicodedata
from pathlib import Path

import msgspec
import pytest
import segno
from segno.helpers import make_wifi_data

from device import config
from device.config import Audio, Config, Display, Network, Pins, Voice
from device.config.errors import ConfigError
from device.config.loading import load, load_usable
from device.faults import in_english
from device.network import hotspot

ROOT = Path(__file__).parents[2]
SHIPPED = ROOT / "systemd/duskbox.toml"


@pytest.fixture
def save(tmp_path):
    def save(content):
        path = tmp_path / "duskbox.toml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return save


def refusal(path):
    with pytest.raises(ConfigError) as caught:
        load(path)
    return caught.value


def test_no_file_and_an_empty_one_give_the_defaults(save):
    assert load(None) == load(save("")) == Config()


def test_the_shipped_file_spells_out_every_default():
    assert tomllib.loads(SHIPPED.read_text()) == msgspec.to_builtins(Config())
    assert load(SHIPPED) == Config()


def test_the_manual_names_every_setting():
    manual = (ROOT / "docs/configure.md").read_text()
    keys = [f"{name}.{key}" for name, section in config.SECTIONS.items() for key in section.__struct_fields__]
    assert [key for key in keys if f"`{key}`" not in manual] == []


@pytest.mark.parametrize("line_end", ["\r\n", "\r", "\n"])
def test_notepads_files_work(save, line_end):
    text = line_end.join(["# Zoë's box", "[network]", 'hotspot_name = "Zoë"'])
    assert load(save(codecs.BOM_UTF8 + text.encode())).network.hotspot_name == "Zoë"


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_another_encoding_is_named_as_the_cause(save, encoding):
    assert "Save it with the encoding UTF-8" in str(refusal(save("# Zoë\n[audio]\n".encode(encoding))))


def test_case_and_stray_spaces_make_no_difference(save):
    typed = """
        [Pins]
        NEXT = "GPIO 5"
        back = " 6 "
        [ display ]
        driver = " SH1106 "
        address = "0X3d"
        rotation = "180"
        [audio]
        device = " plughw:CARD=MAX98357A "
        volume =\N{NO-BREAK SPACE}3.0
        [VOICE]
        engine = "Piper"
        piper-voice = "EN_gb-Cori-High "
        "Words per minute" = 120
        [network]
        mode = "HotSpot"
        hotspot_name = " The Den "
    """
    assert load(save(typed)) == Config(
        Pins(next=5, back=6),
        Display(driver="sh1106", address=0x3D, rotation=180),
        Audio("plughw:CARD=MAX98357A", 3),
        Voice("piper", "en_GB-cori-high", 120),
        Network("hotspot", "The Den"),
    )


@pytest.mark.parametrize(
    ("text", "key", "fix"),
    [
        ("[audio]\nvolme = 3", "audio.volme", "change it to volume"),
        ("[audio]\nbass = 3", "audio.bass", "remove it"),
        ("[audio]\nvolume = 11", "audio.volume", "use a whole number from 1 to 10"),
        ("[audio]\nvolume = 2.5", "audio.volume", "use a whole number from 1 to 10"),
        ("[audio]\nvolume = true", "audio.volume", "use a whole number from 1 to 10"),
        ("[audio]\ndevice = 1", "audio.device", "use text in quotes"),
        ('[audio]\ndevice = "a\\u0000b"', "audio.device", "use text in quotes"),
        ("[audio]\nvolume = 3\nVolume = 4", "audio.volume", "keep one of the two lines"),
        ("[audio]\nvolume = 3\nvolume = 4\n", "line 3", "keep one of the two lines"),
        ("[pins]\nvolume = 3", "pins.volume", "move it under [audio]"),
        ("volume = 3", "volume", "move it under [audio]"),
        ("[dispaly]", "dispaly", "change it to display"),
        ("[[audio]]\nvolume = 3", "audio", "write the heading [audio]"),
        ('[display]\ndriver = "ssd1307"', "display.driver", 'use "sh1106", "ssd1306" or "ssd1309"'),
        ("[display]\ndriver = sh1106\n", "line 2", 'key = "word"'),
        ("[display]\ndriver = “sh1106”\n", "line 2", 'key = "word"'),
        ('[display]\ndriver = "sh1106', "line 2", 'key = "word"'),
        ("[display]\naddress = 0x78", "display.address", "use 0x3C or 0x3D"),
        ("[display]\nrotation = 90", "display.rotation", "use 0 or 180"),
        ("[pins]\nnext = 40", "pins.next", "use a GPIO number from 0 to 27"),
        ("[pins]\nnext = 22", "pins.back", "use a pin that pins.next doesn't"),
        ("[pins]\nback = 3", "pins.back", "use a pin that the OLED doesn't"),
        ("[pins]\nback = 0\n[display]\nbus = 0", "pins.back", "use a pin that the OLED doesn't"),
        (f'[network]\nhotspot_name = "{"é" * 13}"', "network.hotspot_name", "up to 24 plain letters"),
        ('[network]\nhotspot_name = "a\\nb"', "network.hotspot_name", "up to 24 plain letters"),
        ('[audio]\n"a\\nb\\u001b" = 1', "audio.a\\nb\\x1b", "remove it"),
    ],
)
def test_a_mistake_gets_the_file_the_key_and_the_fix(save, text, key, fix):
    path = save(text)
    error = refusal(path)
    assert str(error).startswith(f"{path}: {key} ")
    assert str(error).isprintable()
    assert fix.lower() in str(error).lower()
    short = in_english(error.fault)
    assert short.startswith(f"duskbox.toml {key}: ")
    assert fix.lower() in short.lower()
    assert len(short) <= 84


@pytest.mark.parametrize(
    "text",
    [
        "#" * 100_000,
        "a = " + "[" * 5000,
        "a = " + "9" * 5000,
        "?\n" * 20_000,
        "[audio]\nvolume = 0x" + "f" * 9000,
    ],
    ids=["long", "deep", "digits", "rubbish", "hex"],
)
def test_an_absurd_file_gets_one_short_line(save, text):
    path = save(text)
    assert len(str(refusal(path))) < len(str(path)) + 130


def test_a_file_that_cannot_be_read_is_named(tmp_path):
    assert "nowhere.toml: file can't be read (No such file" in str(refusal(tmp_path / "nowhere.toml"))
    assert "can't be read" in str(refusal(tmp_path))


@pytest.mark.parametrize("mistake", ["rotation = 90", "rotation = ", "[pins]\nnext = 2", "[audio"])
def test_the_oled_keeps_its_settings_so_that_it_can_show_a_mistake(save, mistake):
    usable, error = load_usable(save(f'[display]\ndriver = "sh1106"\n{mistake}\n[voice]\nengine = "piper"\n'))
    assert error
    assert usable == Config(display=Display(driver="sh1106"), voice=Voice(engine="piper"))


def test_the_longest_hotspot_name_has_a_code_that_fits_the_oled():
    name = Network(hotspot_name="x" * config.MAX_HOTSPOT_NAME_BYTES).hotspot_name
    code = segno.make_qr(make_wifi_data(name, hotspot.generate().password, "WPA"), error="L")
    assert max(code.symbol_size(scale=2, border=0)) <= 64


def test_a_hotspot_name_is_the_same_however_its_accents_are_stored(save):
    name = "Café Zoë à Besançon"
    text = unicodedata.normalize("NFD", f'[network]\nhotspot_name = "{name}"')
    assert load(save(text)).network.hotspot_name == name


def test_a_hotspot_name_may_hold_a_joined_emoji_and_is_told_why_a_short_one_is_too_long(save):
    assert load(save('[network]\nhotspot_name = "Lab 👨‍🔬"')).network.hotspot_name == "Lab 👨‍🔬"
    assert "count as 2 to 4" in str(refusal(save(f'[network]\nhotspot_name = "{"狼" * 9}"')))


def test_a_choice_may_be_typed_in_full_width_letters(save):
    assert load(save('[display]\ndriver = "\uff53\uff481106"')).display.driver == "sh1106"
