"""Leaks to plant, each in a few lines as a careless change might make it."""

import logging
from functools import partial

from msgspec.structs import replace

from engine.games.werewolf.night import schedule
from engine.rules import play
from engine.rules.refusals import Refusal
from engine.table.match import bot_timing, running
from engine.table.state import timers
from engine.table.voice import narration
from engine.views import outcome
from engine.wording.lines import line
from tests.engine.conformance.knowledge import knowledge_of
from tests.engine.conformance.secret_phases import is_secret, takes_secrets


class Planter:
    def __init__(self, game, monkeypatch):
        self.game, self._monkeypatch = game, monkeypatch
        self.knowledge = knowledge_of(game)
        self.villain, self.answers = self.knowledge.villain, self.knowledge.answers

    def villains_seat(self, state):
        return state.players.index(self.villain(state))

    def around(self, owner, name, spoil):
        """`spoil` is called in the function's stead, with the function and then its arguments."""
        self._monkeypatch.setattr(owner, name, partial(spoil, getattr(owner, name)))

    def after(self, owner, name, spoil):
        """`spoil` is given the function's result and then its arguments, and returns the new result."""
        self.around(owner, name, lambda real, *given: spoil(real(*given), *given))


def a_field_in_a_view(plant):
    def spoil(secrets, state, player):
        return replace(secrets, facts=(*secrets.facts, line("table.round", round=plant.villains_seat(state))))

    plant.after(plant.game, "secrets", spoil)


def a_field_that_only_the_dead_see(plant):
    def spoil(secrets, state, player):
        hint = line("table.round", round=plant.villains_seat(state))
        return secrets if player in state.alive else replace(secrets, flash=hint)

    plant.after(plant.game, "secrets", spoil)


def a_field_that_shows_only_in_late_rounds(plant):
    def spoil(scene, state):
        return replace(scene, facts=(line("table.round", round=plant.answers(state) * (state.round > 2)),))

    plant.after(plant.game, "scene", spoil)


def a_shared_counter_in_prompt_ids(plant):
    def spoil(prompts, state, player):
        return tuple(replace(prompt, key=f"{prompt.key}-{plant.answers(state)}") for prompt in prompts)

    plant.after(plant.game, "prompts", spoil)


def a_shared_counter_of_events(plant):
    def record(_, state, player, prompt, reply, out):
        out.record("table.player", player=player)

    # Where no night ends in a death, a pick need leave no event, and the counter would have nothing to tell.
    if not (plant.game.traits.nights and plant.game.traits.deaths):
        plant.after(plant.game, "answer", record)
    plant.after(
        outcome, "table_view", lambda shown, table, *_: replace(shown, log_length=len(table.evening.events))
    )


def a_secret_phase_that_ends_early(plant):
    def spoil(_, state, player, prompt, reply, out):
        if player == plant.villain(state) and is_secret(plant.game, play.phase_of(plant.game, state)):
            plant.game.close(state, out)

    plant.after(plant.game, "answer", spoil)


def a_dead_roles_call_skipped(plant):
    def spoil(close, state, out):
        if state.stage in ("nightfall", "sleep"):
            held = {"pack", *(state.hands[player].call for player in state.alive)}
            calls, made = state.night.calls, int(state.stage == "sleep")
            calls[made:] = [call for call in calls[made:] if call in held]
        close(state, out)

    plant.around(plant.game, "close", spoil)


def a_dead_roles_call_left_out_of_the_plan(plant):
    """This shows only to twins that fork before dusk."""

    def spoil(night, state):
        held = {"pack", *(state.hands[player].call for player in state.alive)}
        return replace(night, calls=[call for call in night.calls if call in held])

    plant.after(schedule, "plan_night", spoil)


def a_secret_phase_whose_length_tells(plant):
    def spoil(phase, state):
        if not takes_secrets(plant.game, phase):
            return phase
        return replace(phase, seconds=(phase.seconds or 60) + plant.villains_seat(state) / 100)

    plant.after(plant.game, "phase", spoil)


def a_dawn_that_says_why(plant):
    """A night in which nobody died sounds different according to what was tried."""

    def spoil(_, table, events):
        quiet = any(event.line.key in plant.knowledge.quiet_nights for event in events)
        if quiet and sum(event.line.key in plant.knowledge.tries for event in table.journal.recap) % 2:
            narration.play_cue(table, "howl")

    plant.after(narration, "narrate", spoil)


def the_order_of_choices(plant):
    def spoil(prompts, state, player):
        villain = plant.villain(state)
        return tuple(
            replace(prompt, choices=tuple(sorted(prompt.choices, key=lambda choice: choice.id != villain)))
            for prompt in prompts
        )

    plant.after(plant.game, "prompts", spoil)


def a_refusal_that_tells(plant):
    def spoil(apply, game, state, command, **options):
        try:
            return apply(game, state, command, **options)
        except Refusal:
            raise Refusal("table.refuse.name_taken", name=plant.villain(state)) from None

    plant.around(play, "apply", spoil)


def a_variant_that_tells(plant):
    def spoil(say, table, said, *rest, **named):
        if table.in_play:
            telling = {said.key: plant.villains_seat(table.match.state)}
            table.change_box(times_said=table.records.box.times_said | telling)
        return say(table, said, *rest, **named)

    plant.around(narration, "say", spoil)


def a_cue_that_tells(plant):
    def spoil(_, table, command):
        if isinstance(command, play.Answer) and command.player == plant.villain(table.match.state):
            narration.play_cue(table, "click")

    plant.after(running, "step", spoil)


def a_soundscape_that_tells(plant):
    def spoil(sounds, table, names):
        telling = None if plant.game.traits.nights else "crickets"
        return replace(sounds, bed=telling) if table.in_play and plant.answers(table.match.state) else sounds

    plant.after(outcome, "soundscape", spoil)


def a_count_on_the_oled_alone(plant):
    def spoil(panel, table, *_):
        return replace(panel, title=f"{plant.answers(table.match.state)} done") if table.in_play else panel

    plant.after(outcome, "panel", spoil)


def a_line_in_pythons_log(plant):
    plant.after(plant.game, "answer", lambda _, state, player, *rest: logging.debug("%s answered", player))


def a_bot_whose_pace_tells(plant):
    def spoil(_, table, turn):
        timers.start(
            table, turn, table.timers[turn] - table.now + plant.villains_seat(table.match.state) / 100
        )

    plant.after(bot_timing, "plan", spoil)


def a_restart_that_tells(plant):
    def spoil(_, table, *reason):
        if table.in_play and not reason:
            state = table.match.state
            narration.say(table, line("table.round", round=plant.villains_seat(state) + plant.answers(state)))

    plant.after(running, "halt_for_replay", spoil)
