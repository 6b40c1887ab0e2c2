"""A club's evenings, played quickly."""

from engine.rules.results import Reveal
from engine.table.state import commands
from engine.table.state.records import FinishedMatch, Person, RecapLine, Result
from engine.wording.lines import Line, line


def play_to_the_end(box):
    box.look(*box.guests)
    box.choose("deal")
    return finish(box)


def finish(box):
    for _ in range(400):
        if not box.moderator.table.in_play:
            return box
        move_on(box)
    raise AssertionError("The game never ended.")


def move_on(box):
    """Everyone takes their first choice, and so votes alike. If that leaves the phase open, it is ended."""
    table = box.moderator.table
    phase = table.phase_id
    for key in box.guests:
        for prompt in box.view(key)["prompts"][:1]:
            if prompt["choices"] and not prompt["aside"]:
                ids = tuple(choice["id"] for choice in prompt["choices"])
                box.attempt(commands.Act(key, prompt["id"], choices=ids[: prompt["pick"]]))
    if box.waits_for_answers:
        box.wait(10)
    elif not (table.paused or table.clock.countdown) and table.phase_id == phase:
        box.wait(30)
    if table.phase_id == phase and table.clock.countdown and not table.paused:
        box.wait(table.clock.countdown.left(box.now) + 1)
    elif table.phase_id == phase:
        box.press(after=0)
        box.press()


def play_a_game(box):
    """From lobby to lobby. Returns the table as it ended."""
    results = play_to_the_end(box).table
    box.choose("to_lobby")
    return results


def next_week(box, *names, keys=None):
    """The box is switched on again, and these guests start a new evening."""
    box.restart()
    box.do(commands.ChooseEvening("", carry_on=False))
    box.guests = list(keys or names)
    for name, key in zip(names, box.guests, strict=True):
        box.do(commands.Join(key, name, key))
    return box


def be_forgotten(box, key):
    box.do(commands.AskToBeForgotten(key))
    box.press(held=True)


def files_that_hold(folder, *names):
    """In any letter case, as UTF-8 or as JSON's escapes."""
    forms = {form for name in names for form in (name.encode(), name.encode("unicode_escape"))}
    files = (file for file in folder.rglob("*") if file.is_file())
    return sorted(
        file.name for file in files if any(form.lower() in file.read_bytes().lower() for form in forms)
    )


def made_up_people(count):
    return {
        f"{n:012x}": Person(
            f"{n:012x}", f"Guest {n}", "en", knows=("werewolf",), keys={f"{n:032x}": (1,)}, games=9
        )
        for n in range(count)
    }


def made_up_match(number, people, *, lines=40, typed=""):
    """A game of Werewolf that the first two won."""
    roles = ["werewolf", "werewolf", "seer", "doctor", *["villager"] * len(people)]
    results = tuple(
        Result(Reveal(f"p{n}", role, Line(f"werewolf.role.{role}")), "", n < 2, role, person)
        for n, (person, role) in enumerate(zip(people, roles, strict=False))
    )
    said = line("table.verbatim", text=typed) if typed else line("werewolf.recap.enraged", player="p0")
    recap = (RecapLine(said, line("table.night", round=1)),) * lines
    headline = Line("werewolf.ended_early")
    return FinishedMatch(
        f"{number:016x}", number // 5, 1, "", "werewolf", {}, False, headline, results, (), recap
    )
