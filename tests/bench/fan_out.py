"""How long a vote takes to reach every phone, in turns with bare Flask on waitress."""

import itertools
import json
import subprocess
import sys
import tempfile
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import psutil

from engine.games import GAMES
from engine.wording.languages import LANGUAGES
from tests.bench.crowd import Crowd
from tests.bench.figure import Figure, compared
from tests.bench.sealed_crowd import SealedCrowd
from tests.bench.staging import ballot_in, stage
from tests.engine.playing import NAMES
from tests.running import Phone, RunningBox, wait_until
from web.exchange.identity import COOKIE

SAMPLES = 150
LATE_ROUND = {"werewolf": 7, "at-night": 4, "egghunt": 6, "lanterns": 4}
# The most that a vote may take, as a multiple of the baseline's.
SEALED_TARGET, PLAIN_TARGET, LAST_BALLOT_TARGET = 1.1, 1.3, 1.5
BURST_TARGET = 3
FEW_THREADS = 16
# A secret ballot reaches other phones only when it is the last, so each sample takes a round of its own.
SECRET_BALLOTS = ("at-night", "changelings", "lanterns")
BALLOT_SAMPLES = 15
# If the game ends just before a pause, those presses lead to the lobby.
ENDED = ("over", "lobby")


class Rig:
    def __init__(self, box, voters, crowd, bare):
        self.box, self.voters, self.crowd, self.bare = box, voters, crowd, bare
        self._bare_votes, self._ballot_ids = 0, {}

    def phone(self, name):
        phone = Phone(self.box)
        phone.cookie = f"{COOKIE}={name}"
        return phone

    def ballot(self, name):
        return ballot_in(self.phone(name).view())

    def ballot_id(self, name):
        if name not in self._ballot_ids:
            self._ballot_ids[name] = self.ballot(name)["id"]
        return self._ballot_ids[name]

    def threads(self):
        return psutil.Process(self.box.process.pid).num_threads()

    def time_bare(self):
        self._bare_votes += 1
        choice = f"vote {self._bare_votes}"
        return self.bare.time_votes({"Ada": {"prompt": "vote", "choice": choice}}, choice.encode())


@contextmanager
def rig(machine, game, round_number, *, watchers=0, speed=1, languages=(), sealed=False):
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        voters = stage(folder / "data", game, round_number)
        box = stack.enter_context(RunningBox(folder, speed=speed))
        command = [sys.executable, Path(__file__).with_name("bare_server.py"), folder / "bare.db"]
        server = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE))
        stack.callback(server.kill)
        tokens = NAMES + [""] * watchers
        ports = box.port, int(server.stdout.readline())
        crowd, bare = (stack.enter_context(closing(Crowd(port, tokens))) for port in ports)
        stack.enter_context(machine.holding(box.process.pid))
        stack.enter_context(machine.holding(server.pid))
        box.press()
        made = Rig(box, voters, crowd, bare)
        for name, language in zip(NAMES, itertools.cycle(languages)):
            made.phone(name).post("/api/seat", language=language)
        if sealed:
            # Once a page holds a seat, its cookie alone can't read the ballot.
            for name in voters:
                made.ballot_id(name)
            crowd.close()
            made.crowd = stack.enter_context(closing(SealedCrowd(box.port, NAMES)))
        yield made


def seat_of(name):
    return f"p{NAMES.index(name) + 1}"


def open_votes(rig, voters, turn):
    """Each votes for the next or the next but one, by turns. Returns the seconds until all phones show it."""
    table = rig.voters
    tally = {
        seat_of(name): seat_of(table[(table.index(name) + 1 + turn % 2) % len(table)]) for name in voters
    }
    votes = {name: {"prompt": rig.ballot_id(name), "choice": tally[seat_of(name)]} for name in voters}
    standing = {**rig.box.table()["votes"], **tally}
    proof = b'"votes":' + json.dumps(standing, separators=(",", ":")).encode()
    return rig.crowd.time_votes(votes, proof)


def open_vote_times(rig, samples=SAMPLES):
    return zip(
        *((open_votes(rig, rig.voters[:1], turn), rig.time_bare()) for turn in range(samples)),
        strict=True,
    )


def closing_ballot_times(rig):
    ours, theirs = [], []
    while len(ours) < BALLOT_SAMPLES and rig.box.wait_for_phase("vote", *ENDED)["phase"] == "vote":
        ballots = {name: ballot for name in NAMES if (ballot := rig.ballot(name))}
        # Spread evenly, so that the vote ties and the game goes on.
        counts, votes = {}, {}
        for name, ballot in ballots.items():
            target = min((choice["id"] for choice in ballot["choices"]), key=lambda seat: counts.get(seat, 0))
            counts[target] = counts.get(target, 0) + 1
            votes[name] = {"prompt": ballot["id"], "choice": target}
        last, vote = votes.popitem()
        for name, body in votes.items():
            rig.phone(name).post("/api/act", **body)
        ours.append(rig.crowd.time_votes({last: vote}, b'"beat":true'))
        # Paused, so that the box's own clock takes no time from the baseline.
        rig.box.press("back")
        theirs.append(rig.time_bare())
        rig.box.press()
        if rig.box.wait_for_phase("day", *ENDED)["phase"] == "day":
            wait_until(lambda: ends_the_talk(rig))
    return ours, theirs


def ends_the_talk(rig):
    """With Next or, where the table waits for a proposal, with that. Returns False if it is too soon."""
    table = rig.box.table()
    if table["phase"] in ENDED or table["beat"]:
        return table["phase"] in ENDED
    for phone in map(rig.phone, NAMES):
        for prompt in (each for each in phone.view()["prompts"] if each["form"] == "proposal"):
            choices = [choice["id"] for choice in prompt["choices"][: prompt["pick"]]]
            phone.post("/api/act", prompt=prompt["id"], choices=choices)
            return True
    rig.box.press()
    return True


def last_ballot_times(machine, game, round_number):
    pairs = []
    # A game may end before it has given enough rounds.
    for _ in range(BALLOT_SAMPLES):
        if len(pairs) < BALLOT_SAMPLES:
            with rig(machine, game, round_number, speed=10 if machine.tenth else 20) as table:
                pairs += zip(*closing_ballot_times(table), strict=True)
    return zip(*pairs, strict=True)


def _moments_of(game):
    return [("early", 1), *([("late", LATE_ROUND[game])] if GAMES[game].traits.many_rounds else [])]


def open_vote_figures(machine, *, sealed):
    kind, target = ("sealed", SEALED_TARGET) if sealed else ("plain", PLAIN_TARGET)
    for game in (game for game in LATE_ROUND if game not in SECRET_BALLOTS):
        for moment, round_number in _moments_of(game):
            with rig(machine, game, round_number, sealed=sealed) as table:
                what = f"A {kind} vote to 20 phones, {game}, {moment}"
                yield compared(what, *open_vote_times(table), "bare", target)
    with rig(machine, "werewolf", 1, languages=LANGUAGES, sealed=sealed) as table:
        what = f"A {kind} vote to 20 phones in {len(LANGUAGES)} languages"
        yield compared(what, *open_vote_times(table), "bare", target)
    with rig(machine, "werewolf", 1, sealed=sealed) as table:
        for name in table.voters:
            open_votes(table, [name], 1)
        together = [open_votes(table, table.voters, turn) for turn in range(50)]
        alone, _ = open_vote_times(table)
        yield compared(f"{len(table.voters)} {kind} votes at once", together, alone, "one", BURST_TARGET)


def figures(machine):
    yield from open_vote_figures(machine, sealed=True)
    yield from open_vote_figures(machine, sealed=False)
    for game in SECRET_BALLOTS:
        for moment, round_number in _moments_of(game):
            ours, theirs = last_ballot_times(machine, game, round_number)
            what = f"The last ballot of {game}, {moment} (n={len(ours)})"
            yield compared(what, ours, theirs, "bare", LAST_BALLOT_TARGET)
    with rig(machine, "werewolf", 1) as table:
        alone, _ = open_vote_times(table)
        threads = table.threads()
    with rig(machine, "werewolf", 1, watchers=100) as table:
        crowded, theirs = open_vote_times(table)
        yield compared("A vote with 100 spectators", crowded, theirs, "bare", 2)
        yield compared("The same, against none", crowded, alone, "20 streams", 120 / 20)
        crowded_threads = table.threads()
        yield Figure(
            "Threads, with 20 and 120 streams",
            f"{threads} and {crowded_threads}",
            target=f"same, {FEW_THREADS} at most",
            met=threads == crowded_threads <= FEW_THREADS,
        )
