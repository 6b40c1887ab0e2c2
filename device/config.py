"""The box's one TOML file."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

Pin = Annotated[int, Meta(ge=0, le=27)]


class Section(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Pins(Section, frozen=True):
    next: Pin = 17
    select: Pin = 27
    back: Pin = 22


class Display(Section, frozen=True):
    driver: Literal["ssd1306", "sh1106", "ssd1309"] = "ssd1306"
    bus: int = 1
    address: int = 0x3C
    rotation: Literal[0, 180] = 0


class Audio(Section, frozen=True):
    device: str = ""
    volume: Annotated[int, Meta(ge=1, le=10)] = 8


class Voice(Section, frozen=True):
    engine: Literal["auto", "pyttsx3", "piper"] = "auto"
    piper_voice: str = "en_US-john-medium"
    words_per_minute: Annotated[int, Meta(ge=80, le=300)] = 155


class Network(Section, frozen=True):
    mode: Literal["auto", "hotspot", "unmanaged"] = "auto"


class Config(Section, frozen=True):
    pins: Pins = Pins()
    display: Display = Display()
    audio: Audio = Audio()
    voice: Voice = Voice()
    network: Network = Network()
