"""What the menus offer for online play."""

from collections.abc import Iterator
from functools import partial

from engine.table.controls.menu_items import Confirmation, Item, action, cancel, submenu
from engine.table.flows import removal
from engine.table.queries import call, guests, invitation
from engine.table.remote import door, room_camera
from engine.table.state.table import Table
from engine.table.voice import narration
from engine.table.voice.warnings import show
from engine.wording.lines import Line, line


def buttons(table: Table, key: str) -> Iterator[Item]:
    """A remote host can't reach Select, so their menu has what it does in a game."""
    if guests.is_remote(key) and table.is_running:
        yield Item("repeat", Line("online.menu.repeat"), partial(narration.repeat, table))


def online(table: Table, key: str) -> Item:
    if not invitation.is_wanted(table):
        return action("invite", partial(door.ask_for, table, True))
    return submenu("online", _while_open(table, key))


def _while_open(table: Table, key: str) -> Iterator[Item]:
    url = invitation.invite_url(table)
    if not key:
        # On the box the cursor starts here, so that a double press harms nobody.
        link = line("table.verbatim", text=url.partition("//")[2]) if url else Line("online.menu.no_link")
        yield Item("show_link", Line("online.menu.show_link"), partial(show, table, link))
    if code := call.camera_code(table):
        label = line("online.menu.allow_camera", code=code)
        yield Item(f"camera/{code}", label, partial(room_camera.approve, table))
        yield Item("camera/decline", Line("online.menu.decline_camera"), partial(room_camera.decline, table))
    if table.party.room_camera:
        label = Line("online.menu.remove_camera")
        sure = Confirmation(Line("online.menu.ask_remove_camera"), label)
        yield Item("camera/none", label, partial(room_camera.remove, table), confirm=sure)
    yield from (item for item in _cutting(table, key) if item.items)
    if url:
        sure = Confirmation(Line("online.menu.ask_new_link"))
        yield Item("new_link", Line("online.menu.new_link"), partial(door.replace_link, table), confirm=sure)
    # In a game this would remove players without the table being asked.
    if not table.box.online and not (table.in_play and guests.has_remote_guests(table)):
        sure = Confirmation(Line("online.menu.ask_shut"))
        yield Item("shut", Line("online.menu.shut"), partial(door.ask_for, table, False), confirm=sure)


def _cutting(table: Table, key: str) -> tuple[Item, Item]:
    cuts, returns = [], []
    for other, phone in guests.remote_phones(table).items():
        toggle = partial(removal.set_cut, table, other, not phone.is_cut)
        sure = Confirmation(line("online.menu.ask_cut", players=phone.seats), on_box=False)
        for seat in phone.seats:
            name = line("table.player", player=seat)
            if phone.is_cut:
                returns.append(Item(f"uncut/{seat}", name, toggle))
            elif other != key:
                cuts.append(Item(f"cut/{seat}", name, toggle, confirm=sure))
    if cuts and not key:
        # On the box the cursor starts here, so that a double press harms nobody.
        cuts.insert(0, cancel("cut"))
    return submenu("cut", cuts), submenu("uncut", returns)
