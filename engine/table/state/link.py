"""How guests reach the box."""

from msgspec import Struct


class Hotspot(Struct, frozen=True):
    name: str
    password: str
    full: bool = False


class Link(Struct, frozen=True):
    """How guests reach the box."""

    url: str = ""
    # Set while the box runs its own Wi-Fi.
    hotspot: Hotspot | None = None
    # The box manages its own Wi-Fi, so the menus offer to change it.
    switchable: bool = False
