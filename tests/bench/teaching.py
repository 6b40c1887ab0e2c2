"""How long a table that has just played waits for its first night, when one newcomer has joined it."""

import itertools
import statistics

from engine.table.state import commands
from tests.bench.default_voice import default_voice
from tests.bench.figure import Figure
from tests.bench.timed_table import PAUSE_BETWEEN_LINES, TimedTable, speaking_time

# The newcomer is the twelfth player, or the thirteenth.
REGULARS = (11, 12)
# From the deal to the last Got it. The sooner that comes, the more the narrator has left to say.
READING_SECONDS = (4, 6, 9, 15)
TARGETS = {"auto": 25, "off": 12}


class Rematch(TimedTable):
    def __init__(self, regulars, style, teaching, seed):
        super().__init__(regulars, "werewolf", lambda _: 1, seed, style=style)
        self.play_a_game()
        self._keep_phones_awake()
        self.guests = [*self.guests, "Newcomer"]
        self.join("Newcomer")
        self.choose(f"teaching/{teaching}")
        self._listen()

    def wait_and_go_back(self, voice, reading, variant):
        table, now = self.moderator.table, self.now
        lobby = table.bookmark()
        table.change_box(times_said=dict.fromkeys(table.records.box.times_said, variant))
        seconds = self.wait_for_the_night(voice, reading)
        table.roll_back(lobby)
        self._unsaid.clear()
        self.now = now
        return seconds

    def wait_for_the_night(self, voice, reading):
        """From the last Got it to the last word of the line that shuts eyes."""
        self.choose("deal")
        ready_at, withdrawn = self.now + reading, ()
        while True:
            line, key = self._unsaid.popleft() if self._unsaid else (None, None)
            ends = self.now + (voice(line) if line and line.number not in withdrawn else 0)
            if self.moderator.table.match.state.unready and (ready_at <= ends or not line):
                self.now = max(self.now, ready_at)
                for guest in self.guests:
                    self.answer(guest)
                withdrawn = self.moderator.outcome.withdrawn
            if key == "werewolf.say.dusk":
                return ends - ready_at
            if line:
                self.now = ends + (0 if line.number in withdrawn else PAUSE_BETWEEN_LINES)
                self.do(commands.Spoken(line.number))


def waits(voice, style, teaching):
    for regulars in REGULARS:
        rematch = Rematch(regulars, style, teaching, regulars)
        for variant, reading in enumerate(READING_SECONDS, regulars):
            yield rematch.wait_and_go_back(voice, reading, variant)


def figures(machine):
    with speaking_time(default_voice()) as voice:
        for (teaching, target), style in itertools.product(TARGETS.items(), ("classic", "party")):
            times = list(waits(voice, style, teaching))
            measured = f"{min(times):.1f} to {max(times):.1f} s, median {statistics.median(times):.1f}"
            what = f"Got it to shut eyes, {style}, teaching {teaching}"
            yield Figure(what, measured, "", f"{target} s", max(times) <= target)
