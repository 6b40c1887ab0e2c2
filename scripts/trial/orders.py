"""Runs in the service's place, with its user and its sandbox, and takes the table's orders from a file."""

import time
from pathlib import Path

import msgspec

from device import power
from device.config import Config
from device.network.keeper import NetworkKeeper
from device.paths import default_data_dir
from device.watchdog import Watchdog
from engine.table.orders import JoinWifi, SwitchNetwork

ORDER = Path("order.json")
state: dict[str, object] = {}


def report(key: str, value: object) -> None:
    state[key] = value
    Path("state.new").write_bytes(msgspec.json.encode(state))
    Path("state.new").replace("state.json")


keeper = NetworkKeeper(
    Config(),
    default_data_dir(),
    "0.0.0.0",
    80,
    managed=True,
    on_link=lambda link: report("link", link),
    on_fault=report,
)
keeper.start()
watchdog = Watchdog()
watchdog.ready()
while True:
    watchdog.feed()
    time.sleep(1)
    if ORDER.exists():
        order = msgspec.json.decode(ORDER.read_bytes())
        ORDER.unlink()
        if order:
            keeper.obey(JoinWifi(**order) if "name" in order else SwitchNetwork(**order))
        else:
            report("power", power.power_off())
