"""What the table owes every game, checked over a whole evening. `inputs` checks each answer as it is sent."""

from itertools import pairwise

from engine.rules.refusals import Refusal
from engine.table.controls import buttons
from engine.table.state import commands
from engine.wording.lines import Line
from engine.wording.translator import translator
from tests.engine.conformance import senses

NEXT_LABEL_LENGTH = 14
_INPUTS_AFTER_LOADING = 39
_LOAD_EVERY = 13


def has_winners_if_it_must(game, state):
    return state.ending.winners or state.left or game.traits.nobody_may_win or not game.scene(state).alive


def check_that_it_ends_with_winners(evening):
    state = evening.run.state
    assert has_winners_if_it_must(evening.game, state), evening.name
    assert evening.run.outcome.panel.phase == "over", evening.name


def check_that_nothing_broke(evening):
    """The table survives a line that cannot be worded, or any other error, by refusing the command."""
    for moment in evening.run.moments:
        broke = isinstance(moment.result, Refusal) and moment.result.line.key == "table.refuse.broke"
        assert not broke and not moment.logged, f"{evening.name}: {moment.command}\n{moment.logged}"


def check_that_the_oled_says_what_next_does(evening):
    last_press = -buttons.QUIET_SECONDS
    for before, moment in pairwise(evening.run.moments):
        panel = before.outcome.panel
        waiting = translator(panel.language).text(Line("table.next.wait"))
        assert panel.next, f"{evening.name}: {panel}"
        # Letters differ in width, so tests/device/oled/test_labels.py measures the translations in pixels.
        assert panel.language != "en" or len(panel.next) <= NEXT_LABEL_LENGTH, f"{evening.name}: {panel}"
        if not isinstance(moment.command, commands.Press) or moment.command.button != "next":
            continue
        hammered, last_press = moment.time - last_press < buttons.QUIET_SECONDS, moment.time
        if not hammered and moment.command.held == panel.hold:
            did_something = moment.outcome.panel != panel or bool(moment.steps)
            assert did_something == (panel.next != waiting), f"{evening.name}: {panel}"


def check_that_saving_and_loading_changes_nothing(evening):
    """Plays on from some point with a record that goes through the real store now and then."""
    start = evening.rng.randrange(len(evening.script))
    checkpoint, script = evening.checkpoints[start], evening.script[start : start + _INPUTS_AFTER_LOADING]
    loaded = evening.run.fork(checkpoint)
    for place, (time, what) in enumerate(script):
        if not place % _LOAD_EVERY:
            loaded.table.put_on_the_table(loaded.saved_and_loaded().evening)
        loaded.wait_until(time)
        what.do(loaded)
    original = [moment for moment in evening.run.since(checkpoint) if moment.time <= loaded.now]
    story = f"{evening.name}, loaded before input {start}"
    assert senses.in_the_room(loaded.moments) == senses.in_the_room(original), story
    for key in ("", *loaded.outcome.snapshot.own):
        assert senses.on_a_phone(loaded.moments, key) == senses.on_a_phone(original, key), story
