"""Opens the sound card through pygame's mixer."""

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING

import sounds

if TYPE_CHECKING:
    from pygame.mixer import Sound

# 11.6 ms. ALSA holds two of these, which with the debounce keeps a click within 50 ms of its button.
BUFFER = 512
DEVICE_NODES = Path("/dev/snd")

# pygame imports these if it can, and they bring in numpy and setuptools: 15 MB that a mixer never uses.
_UNUSED_MODULES = ("pygame.surfarray", "pygame.sndarray", "pygame.pkgdata")


class NoSound(Exception):
    """Its text is what SDL said."""

    @property
    def busy(self) -> bool:
        return "busy" in str(self)

    @property
    def fault(self) -> str:
        return "The sound card is busy." if self.busy else "No sound card found."


def plugged_in() -> int | None:
    """Changes whenever a card comes or goes. None on a machine that shows no cards."""
    try:
        return DEVICE_NODES.stat().st_mtime_ns
    except OSError:
        return None


def open_mixer(device: str) -> "type[Sound]":
    """Returns the class that loads and plays sounds."""
    os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    if device:
        os.environ.setdefault("SDL_AUDIODRIVER", "alsa")
        os.environ["AUDIODEV"] = device
    for module in _UNUSED_MODULES:
        # None is the import system's own way to say that a module is absent.
        sys.modules.setdefault(module, None)  # type: ignore[arg-type]
    import pygame

    try:
        pygame.mixer.init(sounds.RATE, -16, 1, BUFFER, allowedchanges=0)
    except pygame.error as error:
        raise NoSound(str(error)) from error
    return pygame.mixer.Sound


def close_mixer() -> None:
    import pygame

    pygame.mixer.quit()
