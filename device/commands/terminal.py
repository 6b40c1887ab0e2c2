"""What a person who starts the box from a terminal sees."""

import os
import sys
import threading
import webbrowser

import segno

from engine.table.link import Link


def print_join_code(link: Link) -> None:
    url = link.url
    print()
    segno.make_qr(url, error="l").terminal(compact=True, border=2)
    print(f"Guests scan this, or open {url}", flush=True)


def offer_front_panel(url: str, *, open_browser: bool) -> None:
    print(f"The box's screen and buttons: {url}", flush=True)
    # With no desktop, webbrowser would start a text browser over this terminal.
    has_desktop = sys.platform != "linux" or "DISPLAY" in os.environ or "WAYLAND_DISPLAY" in os.environ
    if open_browser and has_desktop:
        threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
