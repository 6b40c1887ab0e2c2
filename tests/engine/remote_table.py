"""A table with guests afar."""

from engine.table.queries.guests import REMOTE
from engine.table.state import commands
from tests.engine.playing import NAMES
from tests.engine.tabletop import Tabletop

ADDRESS = "https://play.test"


class RemoteTable(Tabletop):
    """The remote guests join first, and are all connected. Their keys end in the mark of the outside door."""

    def __init__(self, remote, room=0, game="werewolf", *, settings=None, **options):
        super().__init__(**options)
        self.remote, self.room = [name + REMOTE for name in NAMES[:remote]], NAMES[remote : remote + room]
        self.guests = [*self.remote, *self.room]
        for key in self.guests:
            self.join(key.removesuffix(REMOTE), key)
        self.choose("invite")
        self.do(commands.DoorMoved(ADDRESS))
        self.connect(*self.remote)
        self.do(commands.Setup(self.guests[0], game, settings or {}))

    def connect(self, *keys):
        self.do(commands.Connected(frozenset(keys)))

    def share(self, key, name):
        self.do(commands.Join(key, name, "unused", another=True))

    def add_room_camera(self, key=f"laptop{REMOTE}"):
        self.choose(f"camera/{self.do(commands.OfferCamera(key))}")
        return key

    def media(self, key, field):
        return set(self.view(key)["media"][field])

    def seats(self, keys):
        return {self.seat(key) for key in keys}

    def until_asked(self, key, kind=None):
        self.wait_until(
            lambda: any(not p["aside"] and kind in (None, p["kind"]) for p in self.view(key)["prompts"])
        )

    def menu(self, key):
        def ids(items):
            return [each for item in items for each in (item.id, *ids(item.items))]

        return ids(self.do(commands.ReadMenu(key)).items)

    def chat(self, key, text):
        return self.attempt(commands.Chat(key, text))

    def readers_of(self, text):
        return [key for key in self.guests if any(text in line for line in self.view(key)["chat"]["lines"])]

    @property
    def invite_url(self):
        return self.moderator.outcome.snapshot.outside.invite_url
