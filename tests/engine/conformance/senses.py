"""All that can be seen or heard of a game, by each route: lists of a time and a value."""

from device.oled.draw import draw
from device.oled.timing import Timestamps
from engine.rules.refusals import Refusal
from engine.table.state import commands
from tests.engine.conformance.ledger import changes_only

# A frame is made from the panel alone, and every panel is compared. Drawing is slow, so only these are drawn.
_LAST_FRAMES = 2


def in_the_room(moments):
    panels = list(changes_only((moment.time, moment.outcome.panel) for moment in moments))
    return {
        "speech": [(m.time, utterance) for m in moments for utterance in m.outcome.utterances],
        "soundscape": list(changes_only((m.time, m.outcome.soundscape) for m in moments)),
        "clock": list(changes_only((m.time, m.outcome.snapshot.clock) for m in moments)),
        "TV": list(changes_only((m.time, m.outcome.snapshot.view("").own) for m in moments)),
        "OLED": panels,
        "OLED pixels": [(time, _pixels(panel, time)) for time, panel in panels[-_LAST_FRAMES:]],
        "public log": _public_log(moments),
        "Python's log": [(m.time, line) for m in moments for line in m.logged],
        "bots' timing": [(m.time, m.command) for m in moments if isinstance(m.command, commands.BotTurn)],
        "orders": [(m.time, order) for m in moments for order in m.outcome.orders],
    }


def on_a_phone(moments, key):
    """A message is a change in the view, so this has their number and timing too."""
    return {
        "views": list(changes_only((m.time, m.outcome.snapshot.view(key)) for m in moments)),
        "replies": [(m.time, _reply(m.result)) for m in moments if getattr(m.command, "key", None) == key],
    }


def _reply(result):
    return (type(result).__name__, str(result)) if isinstance(result, Refusal) else result


def _pixels(panel, time):
    return draw(panel, "", Timestamps.at(time)).image.tobytes()


def _public_log(moments):
    entries, seen = [], moments[0].outcome.snapshot
    for moment in moments:
        snapshot = moment.outcome.snapshot
        start = seen.log_length if snapshot.log_length >= seen.log_length else 0
        entries += [(moment.time, entry) for entry in snapshot.log_entries[start : snapshot.log_length]]
        seen = snapshot
    return entries
