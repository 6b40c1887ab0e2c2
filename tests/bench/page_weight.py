"""What a guest's phone fetches between scanning the code and sitting in the lobby."""

import tempfile

from tests.browser.phones import Handset, chromium
from tests.browser.relay import Relay
from tests.running import RunningBox

# Longer than any of the page's own delays before a further request.
_SETTLING_MS = 3000


def scan_to_lobby() -> tuple[int, int]:
    """Bytes on the wire and requests: the worse of the host, who comes first, and the twelfth guest."""
    with tempfile.TemporaryDirectory() as folder, RunningBox(folder) as box, chromium() as browser:
        host = _arrive(browser, box, "Zed")
        box.seat(10)
        guest = _arrive(browser, box, "Yan")
    return max(host[0], guest[0]), max(host[1], guest[1])


def _arrive(browser, box, name):
    with Relay(box.port) as relay:
        phone = Handset(browser, relay.port).open().join(name)
        phone.page.wait_for_timeout(_SETTLING_MS)
        phone.context.close()
        return relay.bytes, len(relay.requests)


if __name__ == "__main__":
    print("{} bytes in {} requests".format(*scan_to_lobby()))
