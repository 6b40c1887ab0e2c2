"""Packet loss and a cut link, between the box and its phones, each in a network of the test's own."""

import os
import shutil
import time
from contextlib import ExitStack, closing

import pytest

from tests.faults.guests import Tab, fidget, wait_for_true_views
from tests.faults.length import SOAK, long_in_the_soak, soak_only
from tests.faults.namespaces import namespace
from tests.faults.watching import errors_logged, usage, wait_until_back_to
from tests.running import DUSKBOX, Phone, RunningBox, wait_until

# Set aside for documentation, and routed only inside these namespaces.
BOX_ADDRESS = "192.0.2.1"

pytestmark = pytest.mark.skipif(
    os.geteuid() != 0 or not all(map(shutil.which, ("ip", "nft"))),
    reason="Links between network namespaces need root, iproute2 and nftables.",
)


class Room:
    """Where some of the phones are, and its link to the box."""

    def __init__(self, network, hub, number):
        self.network, self.visit = network, network.visit
        link, address = f"room{number}", f"192.0.2.{number}"
        hub.run("ip", "link", "add", link, "type", "veth", "peer", "name", "wifi", "netns", network.pid)
        hub.run("ip", "link", "set", link, "up")
        hub.run("ip", "route", "add", address, "dev", link)
        network.run("ip", "address", "add", f"{address}/24", "dev", "wifi")
        self.switch("up")

    def switch(self, state):
        self.network.run("ip", "link", "set", "wifi", state)

    def lose_one_packet_in(self, count):
        """Each way. Returns a function that counts the lost."""
        self.network.run("nft", "add table inet loss")
        for hook in ("input", "output"):
            self.network.run("nft", f"add chain inet loss {hook} {{ type filter hook {hook} priority 0; }}")
            self.network.run("nft", f"add rule inet loss {hook} numgen random mod {count} 0 counter drop")
        return lambda: sum(
            int(rest.split()[0]) for rest in self.network.run("nft", "list ruleset").split(b"packets")[1:]
        )


@pytest.fixture
def stack():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def house(tmp_path, stack):
    """The box, a tab in the near room where the test stays, and the far room."""
    hub, *networks = (stack.enter_context(namespace("--net")) for _ in range(3))
    hub.run("ip", "link", "set", "lo", "up")
    hub.run("ip", "address", "add", BOX_ADDRESS, "dev", "lo")
    near, far = (Room(network, hub, number) for number, network in enumerate(networks, 2))
    box = stack.enter_context(RunningBox(tmp_path, host=BOX_ADDRESS, command=(*hub.enter, DUSKBOX)))
    stack.enter_context(near.visit())
    yield box, stack.enter_context(closing(Tab(Phone(box).join("Ada")))), far
    assert not errors_logged(box)


def tabs_in(room, box, stack):
    with room.visit():
        return [stack.enter_context(closing(Tab(Phone(box).join(f"Guest {n}")))) for n in range(20)]


def play_on(tab, times):
    for _ in range(times):
        fidget(tab.phone)
        wait_until(tab.is_true)


@long_in_the_soak
def test_phones_on_a_cut_and_then_lossy_link_delay_nobody_and_catch_up(house, stack, figures):
    box, near_tab, far = house
    far_tabs = tabs_in(far, box, stack)
    wait_for_true_views(far_tabs)
    far.switch("down")
    play_on(near_tab, 5)
    assert not any(tab.is_true() for tab in far_tabs)
    far.switch("up")
    wait_for_true_views(far_tabs)

    lost = far.lose_one_packet_in(10)
    rounds = 30 if SOAK else 1
    for number in range(rounds):
        with far.visit():
            far_tabs[number % 20].phone.post("/api/seat", name=f"Renamed {number}")
        play_on(near_tab, 5)
        wait_for_true_views(far_tabs)
    figures(rounds=rounds, packets_lost=lost())
    assert lost()


@soak_only
@pytest.mark.parametrize("changes", [0, 200], ids=["a quiet table", "a busy table"])
def test_phones_that_vanish_give_their_sockets_back(house, stack, changes, figures):
    box, near_tab, far = house
    before = usage(box)
    tabs_in(far, box, stack)
    held = usage(box)
    assert held.connections >= before.connections + 20
    far.switch("down")
    vanished = time.monotonic()
    play_on(near_tab, changes)
    # The count of descriptors allows for the odds' pipes, so it can be back while two sockets are not.
    wait_until(lambda: usage(box).connections <= before.connections, 90)
    after = wait_until_back_to(box, before)
    figures(before=before, held=held, after=after, seconds=round(time.monotonic() - vanished, 1))
    play_on(near_tab, 1)
