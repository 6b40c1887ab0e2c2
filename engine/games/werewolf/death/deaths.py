"""The one queue of deaths: the first deaths, then lovers, then changes of role, then last acts, and again.

A death is told first, and takes effect when the narrator has finished, so that no screen shows it early.
"""

from engine.games.werewolf import tableaus
from engine.games.werewolf.death import last_acts
from engine.games.werewolf.end.highlights import Drama, highlight
from engine.games.werewolf.interlude import listening
from engine.games.werewolf.night import news_due
from engine.games.werewolf.role_kit.verbs import revealed, send_news
from engine.games.werewolf.roles import living_holders, role_of
from engine.games.werewolf.state import GRIEF, LEFT, State, camp_of
from engine.rules.events import Outbox
from engine.rules.phases import PhaseName
from engine.rules.stages import Stage
from engine.rules.tableau import Tableau
from engine.wording.lines import Line


def work_through_queue(state: State, out: Outbox) -> bool:
    """Returns True if it has stopped at a stage, and False once it is empty."""
    if state.dying:
        for mourner in add_lovers(state):
            out.say("werewolf.say.grief", player=mourner)
        tell_of_the_dying(state, out)
        if out.has_spoken:
            state.enter("deaths")
            return True
        bury(state, out)
    if last_acts.begin(state, out):
        return True
    if len(state.ghosts) + len(state.alive) < len(state.players):
        state.ghosts = tuple(player for player in state.players if player not in state.alive)
    return False


def add_lovers(state: State) -> list[str]:
    """Returns those who now die of grief."""
    mourners = []
    for player in list(state.dying):
        lover = state.hands[player].lover
        if lover and lover in state.alive and lover not in state.dying:
            state.dying[lover] = GRIEF
            mourners.append(lover)
            highlight(state, Drama.GREAT, "werewolf.say.story.grief", player=lover, target=player)
    return mourners


def tell_of_the_dying(state: State, out: Outbox) -> None:
    dying = _dying_stayers(state)
    for player in dying:
        hand = state.hands[player]
        if player in state.shown_roles:
            continue
        if state.settings.reveal == "team":
            out.say(
                "werewolf.say.team_was", fact=revealed(state, player), player=player, camp=camp_of(hand.team)
            )
            out.show(Tableau(lit=(player,), notes={player: Line(f"werewolf.camp.{camp_of(hand.team)}")}))
        # Whoever has a last act is named when it comes.
        elif state.settings.reveal and not role_of(state, player).last_act:
            out.say("werewolf.say.role_was", fact=revealed(state, player), player=player, role=hand.role)
            out.show(tableaus.turned_over(state, player))
    if not state.first_out:
        state.first_out = dying
        if unlucky := tuple(player for player in dying if player in state.occasion.last_first_out):
            out.say("werewolf.say.first_out_again", players=unlucky)


def _dying_stayers(state: State) -> tuple[str, ...]:
    return tuple(player for player, cause in state.dying.items() if cause != LEFT)


def bury(state: State, out: Outbox) -> None:
    stayers = _dying_stayers(state)
    for player, cause in state.dying.items():
        _remove(state, player, cause, out)
    state.dying = {}
    for player in stayers:
        hand, role = state.hands[player], role_of(state, player)
        if role.last_act:
            state.last_acts.append(player)
        elif state.settings.reveal is True:
            state.shown_roles[player] = hand.role
        elif state.settings.reveal and player not in state.shown_roles:
            state.shown_camps[player] = camp_of(hand.team)
        if role.on_death:
            role.on_death(state, player, out)
    if stayers:
        news_due.note_deaths(state)
    _change_roles(state, out)
    state.end_stage()


def remove_leaver(state: State, player: str, out: Outbox) -> None:
    """By day a leaver dies at once, with their role hidden, and sets nothing off."""
    news_due.note_leaver(state)
    dissolve_bonds(state, player, out)
    _remove(state, player, LEFT, out)
    if not state.dying:
        _change_roles(state, out)


def dissolve_bonds(state: State, leaver: str, out: Outbox) -> None:
    """Whoever was bound to the leaver is told that they no longer are."""
    for player, role in living_holders(state):
        if role.on_leaver:
            role.on_leaver(state, player, leaver, out)
        if state.hands[player].lover == leaver:
            send_news(state, player, out, "werewolf.note.lover_left", target=leaver)
    for player, hand in state.hands.items():
        hand.marks = {mark: about for mark, about in hand.marks.items() if about != leaver}
        if leaver in (player, hand.lover):
            hand.lover = None


def _remove(state: State, player: str, cause: str, out: Outbox) -> None:
    state.alive.remove(player)
    state.hands[player].cause_of_death = cause
    out.record(f"werewolf.recap.died.{cause}", player=player, role=state.hands[player].role)


def _change_roles(state: State, out: Outbox) -> None:
    for player, role in living_holders(state):
        if role.after_deaths:
            role.after_deaths(state, player, out)


STAGES: dict[str, Stage[State]] = {
    "deaths": Stage(phase=lambda state: listening(state, PhaseName.DAY), close=bury, result_pending=True)
}
