"""What the table asks of the machine that it runs on."""

from msgspec import Struct


class PowerOff(Struct, frozen=True):
    pass


class SwitchNetwork(Struct, frozen=True):
    hotspot: bool


class JoinWifi(Struct, frozen=True):
    name: str
    password: str


class FetchVoice(Struct, frozen=True):
    voice: str


Order = PowerOff | SwitchNetwork | JoinWifi | FetchVoice
