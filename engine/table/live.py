"""What a restart forgets."""

import math
from typing import Literal

from msgspec import Struct

from engine.simulation.odds import Odds, Question
from engine.table.commands import Timer
from engine.table.countdown import Countdown
from engine.table.link import Link
from engine.table.orders import JoinWifi, Order
from engine.views.models.speaker import Utterance
from engine.wording.lines import Line


class Request(Struct, frozen=True):
    """Something that could hurt a player, so it waits for Next to be held."""

    kind: Literal["takeover", "removal", "end_game", "wifi"]
    seat: str = ""
    new_key: str = ""
    wifi: JoinWifi | None = None
    # Until the table has heard it, it is neither shown nor granted.
    announced: bool = False


class Live(Struct):
    # The seats heard from since the box started.
    heard: set[str] = set()

    clock: Countdown | None = None
    timers: dict[Timer, float] = {}
    # The numbers of the last line handed to the narrator, of the last that ended, and of the one that the
    # clock is waiting for.
    uttered: int = 0
    finished: int = 0
    awaited: int | None = None
    # The line that sends everyone back to sleep after a pause. Until it ends, eyes are still open.
    lullaby: int = 0
    last_lines: tuple[Utterance, ...] = ()
    # Each with the number of its line.
    captions: tuple[tuple[int, str], ...] = ()
    # Held back until eyes are open.
    postponed: list[Line] = []

    last_next: float = -math.inf
    warning: Line | None = None
    # Until then, a press may have been meant for the phase before.
    wary_until: float = -math.inf
    # The ids of the open submenus and, last, of the row under the cursor.
    menu: tuple[str, ...] = ()
    join_code: bool = False
    request: Request | None = None
    presses: dict[str, int] = {}
    trying_buttons_until: float = -math.inf

    # After "failed" the box waits; "unsaved" is the table's choice to play on.
    storage: Literal["working", "failed", "unsaved"] = "working"
    broken: bool = False
    faults: dict[str, str] = {}
    link: Link = Link()
    odds: tuple[Question, Odds] | None = None
    debts: dict[tuple[str, str], float] = {}

    # For the device, once the step that made them is saved.
    utterances: list[Utterance] = []
    orders: list[Order] = []
