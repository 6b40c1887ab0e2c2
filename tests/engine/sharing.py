"""A table whose guests share phones."""

from engine.table.state import commands
from tests.engine.playing import NAMES
from tests.engine.tabletop import Tabletop


class SharedTable(Tabletop):
    """`spread` is how many seats each phone holds. A phone's key is the name of its first guest."""

    def __init__(self, spread, game="werewolf", *, settings=None, **options):
        super().__init__(**options)
        self.guests, self.phones = NAMES[: sum(spread)], {}
        names = iter(self.guests)
        for count in spread:
            key, *others = (next(names) for _ in range(count))
            self.join(key)
            for name in others:
                self.do(commands.Join(key, name, "unused", another=True))
            self.phones[key] = [key, *others]
        self.do(commands.Setup("Ada", game, settings or {}))

    def key(self, name):
        return next(key for key, names in self.phones.items() if name in names)

    def seat(self, name):
        return f"p{self.guests.index(name) + 1}"

    def name(self, seat):
        return seat and self.guests[int(seat[1:]) - 1]

    def turn(self, key="Ada"):
        return self.name(self.view(key)["phone"]["turn"])

    def open(self, name, pin=None):
        self.do(commands.OpenSeat(self.key(name), self.seat(name), pin))
        return self.view(self.key(name))

    def cover(self, key="Ada"):
        self.do(commands.Cover(key))

    def owes(self, key):
        view = self.view(key)
        return bool(view["you"]) and any(not prompt["aside"] for prompt in view["prompts"])

    def finish_steps(self, key):
        while self.owes(key) and self.moderator.table.phase.turns:
            phase = self.moderator.table.phase_id
            self.finish_turn(key)
            if self.moderator.table.phase_id != phase:
                return

    def pass_round(self, seconds=0.25):
        """Everyone answers at once, and hands the phone on as soon as it lets them, until the phase ends."""
        table = self.moderator.table
        phase = table.phase_id
        while table.phase_id == phase:
            for key in self.phones:
                if name := table.phase_id == phase and self.turn(key):
                    self.open(name)
                if table.phase_id == phase:
                    self.finish_steps(key)
                    self.cover(key)
            self.wait(seconds)
            if table.phase_id == phase and self.waits_for_answers and not any(map(self.turn, self.phones)):
                # Only a player who was skipped can still be awaited.
                self.cut_short()

    def deal(self):
        self.press()
        self.pass_round()
        return self

    def until_turns(self):
        return self.play_until(lambda: self.moderator.table.phase.turns)

    def holders(self, card):
        table = self.moderator.table
        cards = {name: table.game.secrets(table.match.state, self.seat(name)).card for name in self.guests}
        return [name for name, held in cards.items() if held and held.id == card]
