"""The OLED's thread: it draws when something changes, and sleeps in between."""

import io
import logging
import threading
import time
from collections.abc import Callable

from msgspec.structs import replace
from PIL import Image

from device.config import Display
from device.oled.draw import FAREWELL, GREETING, SIZE, Frame, draw, sign
from device.oled.glass import PROBE_SECONDS, Glass
from device.oled.memory import MemorySerial
from device.oled.times import Times
from engine.views.models.oled import Panel

log = logging.getLogger(__name__)

# A wedged I2C bus must not hold up a start or a shutdown.
PATIENCE_SECONDS = 5.0
# Drawing holds the interpreter for milliseconds, so the phones get a change first, unless a button made it.
GIVE_WAY_SECONDS = 0.02
HURRY_SECONDS = 0.25


class Screen:
    """Calls `on_fault("oled", sentence)` when the display goes, and with None when it is back."""

    def __init__(self, display: Display, *, virtual: bool, on_fault: Callable[[str, str | None], None]):
        self._on_fault = on_fault
        self._memory = MemorySerial(display) if virtual else None
        self._glass = Glass(display, self._memory, self._report)
        self._thread = threading.Thread(target=self._run, name="oled", daemon=True)
        self._lock = threading.Lock()
        self._changed = threading.Event()
        self._started = threading.Event()
        self._panel: Panel | None = None
        self._caption = ""
        self._times = Times.at(time.monotonic())
        self._stopping = self._farewell = False
        self._hurry_until = 0.0
        self._pixels = Image.new("1", SIZE)

    def start(self) -> None:
        self._thread.start()
        self._started.wait(PATIENCE_SECONDS)

    def stop(self, *, farewell: bool = False) -> None:
        """Go dark, or leave a farewell that outlasts the process."""
        self._farewell, self._stopping = farewell, True
        self._changed.set()
        if self._thread.is_alive():
            self._thread.join(PATIENCE_SECONDS)

    def show(self, panel: Panel) -> None:
        with self._lock:
            self._times = self._times.after(self._panel, panel, time.monotonic())
            self._panel = panel
        self._changed.set()

    def caption(self, text: str) -> None:
        with self._lock:
            now = time.monotonic()
            self._caption, self._times = text, replace(self._times, caption=now, touched=now)
        self._changed.set()

    def wake(self) -> None:
        self._hurry_until = time.monotonic() + HURRY_SECONDS
        with self._lock:
            self._times = replace(self._times, touched=time.monotonic())
        self._changed.set()

    def png(self) -> bytes:
        """The pixels on the glass, upright. A real display cannot be read, so there: those last sent."""
        file = io.BytesIO()
        self._pixels.copy().save(file, "PNG")
        return file.getvalue()

    def _run(self) -> None:
        while not self._stopping:
            frame = self._frame()
            self._put(frame)
            self._started.set()
            changed = self._changed.wait(min(frame.until - time.monotonic(), PROBE_SECONDS))
            if changed and time.monotonic() > self._hurry_until:
                time.sleep(GIVE_WAY_SECONDS)
            self._changed.clear()
        if self._farewell:
            self._put(sign(FAREWELL))
        self._glass.close(leave_lit=self._farewell)
        if not self._farewell:
            self._pixels = Image.new("1", SIZE)

    def _frame(self) -> Frame:
        with self._lock:
            panel, caption, times = self._panel, self._caption, replace(self._times, now=time.monotonic())
        if panel is None:
            return sign(GREETING)
        try:
            return draw(panel, caption, times)
        except Exception:
            log.exception("The OLED could not draw a panel")
            return sign(("Look at a phone", f"This screen failed. Next: {panel.next}"))

    def _put(self, frame: Frame) -> None:
        self._glass.put(frame.image, dim=frame.dim, now=time.monotonic())
        self._pixels = self._memory.image() if self._memory else frame.image

    def _report(self, fault: str | None) -> None:
        try:
            self._on_fault("oled", fault)
        except Exception:
            log.exception("A fault of the OLED went unreported")
