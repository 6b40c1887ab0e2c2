"""The staged box's outside door, on loopback, for looking at a remote guest's screens. No call is made."""

from contextlib import contextmanager

from engine.table.queries.guests import REMOTE
from engine.table.state import commands
from tests.browser.stage import Party
from tests.sealing import sealed_key
from web.exchange.identity import key_of
from web.server.outside import OutsideListener


class RemoteParty(Party):
    """Every guest is afar."""

    def __init__(self, names, game="werewolf", **settings):
        super().__init__()
        cookies = [f"cookie-{number}" for number in range(len(names))]
        self.cookies = {sealed_key(cookie) + REMOTE + key_of(cookie): cookie for cookie in cookies}
        self.guests = list(self.cookies)
        for name, key in zip(names, self.guests, strict=True):
            self.join(name, key)
        self.choose("invite")
        self.do(commands.DoorMoved("https://play.test"))
        self.do(commands.Connected(frozenset(self.guests)))
        self.do(commands.Setup(self.guests[0], game, settings))


@contextmanager
def outside_door(stage):
    """Gives its address, which a browser trusts as it would HTTPS."""
    stage.post = lambda command: None
    door = OutsideListener(stage.server, stage, lambda key: [])
    try:
        yield f"http://localhost:{door.open(0)}"
    finally:
        door.shut()
        stage.listeners.pop()
