"""Checks that phones can reach the box, and that it could raise its hotspot."""

import re
from urllib.parse import urlsplit

from device import programs
from device.commands.doctor.finding import REINSTALL, Finding, fail, ok
from device.commands.terminal import ANDROID_ADVICE
from device.network import addresses, hotspot, nmcli

SET_COUNTRY = "Run `sudo raspi-config nonint do_wifi_country XX`, with your country's two letters for XX."
NEEDED_PERMISSIONS = ("network-control", "settings.modify.system", "wifi.share.protected")


def check_network(managed: bool, url: str | None, fault: str | None, *, is_online: bool = False) -> Finding:
    """`url` and `fault` are the running box's."""
    capacity = ""
    if managed:
        try:
            radios = [each for each in nmcli.devices() if each.kind == "wifi"]
        except nmcli.NmcliError:
            advice = (
                'Run `sudo systemctl enable --now NetworkManager`, or set mode = "unmanaged" in the config.'
            )
            return fail("network", f"NetworkManager doesn't answer. {advice}")
        if problem := _radio_problem(radios) or _hotspot_problem():
            return fail("network", problem)
        if limit := hotspot.phone_limit(radios[0].name):
            capacity = f" The hotspot holds about {limit} phones."
    found = addresses.scan()
    if not found:
        return fail("network", "There is no network, so phones can't join. Join a Wi-Fi, or plug in a cable.")
    if fault:
        return fail(
            "network", f"The running box says: {fault} See `journalctl -u duskbox -u NetworkManager`."
        )
    if url and urlsplit(url).hostname in addresses.LOOPBACK.values():
        if is_online:
            return ok("network", "Guests can join only by the invitation.")
        return fail("network", "The running box listens only to this computer. Start it without --host.")
    address = url or str(found[0].ip)
    advice = f" {ANDROID_ADVICE}" if hotspot.is_on_hotspot(url or f"//{address}") else ""
    return ok("network", f"Phones join at {address}.{capacity}{advice}")


def check_country() -> Finding:
    # The first country listed is the system's; the Pi's own chip lists a private 99 after it.
    country = re.search(r"^country (\w\w):", programs.run("iw", "reg", "get").stdout, re.MULTILINE)
    if country and country[1].isalpha():
        return ok("country", f"The Wi-Fi country is {country[1]}.")
    return fail("country", f"No Wi-Fi country is set, and Wi-Fi stays off without one. {SET_COUNTRY}")


def _radio_problem(radios: list[nmcli.Device]) -> str | None:
    if not radios:
        return (
            'There is no Wi-Fi adapter. Plug one in, or use a cable and set mode = "unmanaged" in the config.'
        )
    if all(radio.state <= nmcli.UNAVAILABLE for radio in radios):
        return "The Wi-Fi is off. Set its country, then run `sudo nmcli radio wifi on`."
    return None


def _hotspot_problem() -> str | None:
    try:
        nmcli.hotspot_settings()
        granted = nmcli.permissions()
    except nmcli.NmcliError:
        return f"The hotspot's profile is missing. {REINSTALL}"
    if not granted.issuperset(NEEDED_PERMISSIONS):
        return f"This user may not change the Wi-Fi. {REINSTALL}"
    if programs.run("dnsmasq", "--version").returncode:
        return "The hotspot can't hand out addresses. Run `sudo apt install dnsmasq-base`."
    return None
