"""The natural voice on the real process: a whole game on a tenth of a core, its memory, and its loudness."""

import json
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path
from random import Random
from typing import NamedTuple

import sounds
from device.audio.narrator import PAUSE_BETWEEN_LINES
from device.audio.sound_card import BUFFER
from device.audio.voices import choice, table
from engine.wording.languages import LANGUAGES
from tests.bench import loudness
from tests.bench.appliance import family, install, peak_memory
from tests.bench.default_voice import default_voice
from tests.bench.figure import Figure
from tests.bench.machine import Machine
from tests.bench.stopwatch_box import NOTES
from tests.faults.guests import move
from tests.running import RunningBox, wait_until

PHONES = 12
# Only the clocks are quicker, which leaves the box less rest between lines. Speech takes its true time.
SPEED = 5
# After a clip is started: the mixer's two buffers, and the silence that a clip begins with.
UNTIL_HEARD = 2 * BUFFER / sounds.RATE + 0.02
CHOSEN = table.voices_of("en")[0].id


class Said(NamedTuple):
    text: str
    handed: float
    late: float
    # None for a line that was a caption.
    voices: set | None


def figures(machine):
    with tempfile.TemporaryDirectory() as scratch:
        yield from game_on_a_tenth(Path(scratch) / "tenth")
        programs = install(Path(scratch) / "venv")
        for packed in (True, False):
            yield memory(Path(scratch) / f"memory-{packed}", programs, packed=packed)
    yield evenness()


def box_with(folder, kept, command, speed=1):
    """A new box, which has only these folders of the default voice's."""
    box = RunningBox(folder, speed=speed, mute=False, env={"SDL_AUDIODRIVER": "dummy"}, command=command)
    box.data_dir.mkdir(parents=True)
    for name in kept:
        (box.data_dir / name).symlink_to(default_voice() / name)
    return box


@contextmanager
def party(box):
    """Yields each phone's stream."""
    with ExitStack() as stack:
        phones = box.seat(PHONES)
        phones[0].post("/api/setup", game="werewolf", settings={"style": "party"})
        streams = {phone: phone.listen() for phone in phones}
        for stream in streams.values():
            stack.callback(stream.close)
        yield streams


def play(box, streams):
    """Each phone answers what its stream shows. The village votes together, so each day has a verdict."""
    rng, views, deadline = Random(1), {}, time.monotonic() + 1500
    next(iter(streams)).post("/api/menu", item="deal")
    while not views or any(view["table"]["phase"] != "over" for view in views.values()):
        assert time.monotonic() < deadline, "The game never ended."
        for phone, stream in streams.items():
            while not stream.views.empty():
                views[phone] = stream.next()
            if phone in views and (body := _answer(views[phone], rng)):
                phone.request("POST", "/api/act", body)
            time.sleep(0.05)


def _answer(view, rng):
    prompts = [prompt for prompt in view["prompts"] if not (prompt["aside"] or prompt["chosen"])]
    if prompts and prompts[0]["kind"] == "vote":
        return {"prompt": prompts[0]["id"], "choice": prompts[0]["choices"][0]["id"]}
    return move({"prompts": prompts[:1]}, rng)


def game_on_a_tenth(folder):
    command = [sys.executable, Path(__file__).with_name("stopwatch_box.py")]
    with box_with(folder, ("voices", "packs"), command, SPEED) as box:
        # The box is switched on before the guests come. Their names are rendered under the limit.
        wait_until(lambda: _is_silent(folder) and _is_idle(box), 120)
        with Machine(tenth=True).holding(box.process.pid), party(box) as streams:
            wait_until(lambda: _is_silent(folder), 600)
            dealt, cpu = time.monotonic(), _cpu_seconds(box)
            play(box, streams)
            wait_until(lambda: _is_silent(folder), 600)
            seconds = time.monotonic() - dealt
            used = (_cpu_seconds(box) - cpu) / seconds
        lines = [said for said in lines_said(_notes(folder)) if said.handed >= dealt]
    share = sum(said.voices == {CHOSEN} for said in lines) / len(lines)
    game = f"{len(lines)} lines in {seconds:.0f} s, {used:.0%} of a core"
    yield Figure("Party on a tenth: lines in the chosen voice", f"{share:.1%}", game, "99%", share >= 0.99)
    lines.sort(key=lambda said: said.late)
    median, worst = lines[len(lines) // 2], lines[-1]
    late = f"{worst.late * 1000:.0f} ms, median {median.late * 1000:.0f}"
    yield Figure("From due to first sound, at worst", late, worst.text[:34], "300 ms", worst.late <= 0.3)


def lines_said(notes):
    """A line is due once it is handed over and the one before has had its pause, and then after its lead."""
    lines = {line[0]: (note["at"], *line[1:]) for note in notes for line in note.get("lines", ())}
    free, facts = 0, {}
    for note in notes:
        facts[note["event"]] = note
        if note["event"] != "over":
            continue
        handed, text, is_chatter, lead = lines[note["number"]]
        due = (free + PAUSE_BETWEEN_LINES if handed < free else handed) + lead
        if "sound" in facts:
            heard = facts["sound"]["at"] + UNTIL_HEARD
            yield Said(text, handed, heard - due, set(facts["voices"]["ids"]))
            free = facts["sound"]["at"] + facts["clip"]["seconds"]
        elif not is_chatter or note["at"] > due + 0.3:
            yield Said(text, handed, note["at"] - due, None)
        # A line that was cut short is followed at once.
        if "sound" not in facts or note["at"] < free:
            free = note["at"] - PAUSE_BETWEEN_LINES
        facts = {}


def _notes(folder):
    return [json.loads(line) for line in (folder / NOTES).read_text().split("\n")[:-1]]


def _is_silent(folder):
    time.sleep(1)
    notes = _notes(folder)
    handed = [line[0] for note in notes for line in note.get("lines", ())]
    return handed and handed[-1] in [note.get("number") for note in notes]


def _is_idle(box):
    before = _cpu_seconds(box)
    time.sleep(2)
    return _cpu_seconds(box) - before < 0.1


def _cpu_seconds(box):
    return sum(sum(process.cpu_times()[:4]) for process in family(box))


def memory(folder, programs, *, packed):
    """From a new box's lobby into the game. Without a pack, Piper is at work on the script throughout."""
    kept = ("voices", "packs") if packed else ("voices",)
    with box_with(folder, kept, [programs / "duskbox"], SPEED) as box, party(box) as streams:

        def deal():
            next(iter(streams)).post("/api/menu", item="deal")
            for phone in streams:
                wait_until(lambda phone=phone: phone.view()["prompts"])
                phone.answer()

        what = f"Memory, Piper, {PHONES} phones, {'a' if packed else 'no'} pack"
        figure = peak_memory(box, what, 75, 280, after_30_seconds=deal)
        assert box.table()["phase"] != "lobby" and max(p.memory_info().rss for p in family(box)[1:]) > 80e6
        return figure


def evenness():
    voices = [v for code in LANGUAGES for v in table.voices_of(code) if choice.can_run(v, default_voice())]
    levels = dict(loudness.of_voices(voices, default_voice())).values()
    found = f"{min(levels):.1f} to {max(levels):.1f} LUFS"
    return Figure(
        f"Loudness of {len(voices)} voices", found, "", "within 1 LU", max(levels) - min(levels) <= 1
    )
