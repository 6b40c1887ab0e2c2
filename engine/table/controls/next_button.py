"""What Next would do now. The OLED's label and the press itself both come from here."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from engine.rules import play
from engine.table.controls import cursor
from engine.table.flows import dealing, evenings, granting, sitting_out
from engine.table.match import revoting, running
from engine.table.queries import asking, lag, lobby, pending, rotation, speech, teaching
from engine.table.state import health
from engine.table.state.parts import Request
from engine.table.state.table import Table
from engine.table.voice import warnings
from engine.wording.lines import Line, line


class Intent(Struct, frozen=True):
    label: Line
    # What a tap does. A hold does the same, unless it has an action of its own.
    tap: Callable[[], None] | None = None
    hold: Callable[[], None] | None = None
    # The first press only says this, and a second goes ahead.
    warning: Line | None = None
    # What the narrator says to a press that does nothing.
    hint: Line | None = None
    # What the OLED shows in place of the game.
    notice: Line | None = None
    # Steering a menu takes quick presses, so they are not taken for hammering.
    is_steering: bool = False


def intent(table: Table) -> Intent:
    """The order is that in which things cover each other on the OLED."""
    if explanation := table.warning.explanation:
        return Intent(Line("table.next.ok"), partial(warnings.dismiss, table), notice=explanation)
    if here := cursor.place(table):
        return Intent(Line("table.next.choose"), partial(cursor.confirm, table, here), is_steering=True)
    if request := pending.shown(table):
        return _for_request(table, request)
    if table.health.storage == "failed":
        return Intent(Line("table.next.play_unsaved"), partial(_play_unsaved, table))
    if table.is_resting:
        wanted = Intent(Line("table.next.carry_on"), partial(evenings.carry_on_playing, table))
    else:
        wanted = _in_lobby(table) if table.in_lobby else _in_a_game(table)
    if wanted.tap and not wanted.warning and table.now < table.warning.wary_until:
        wanted = replace(wanted, warning=Line("table.say.warn_screen_changed"))
    if warning := table.warning.line:
        label = Line("table.next.again") if wanted.tap else wanted.label
        return replace(wanted, label=label, warning=None, notice=warning)
    return replace(wanted, hold=None) if wanted.warning else wanted


def _for_request(table: Table, request: Request) -> Intent:
    question = pending.question(request)
    if not (request.heard and (grant := granting.on_hold(table, request))):
        return Intent(Line("table.next.wait"), notice=question)
    return Intent(Line("table.next.allow"), hold=grant, hint=Line("table.say.hold_to_allow"), notice=question)


def _in_lobby(table: Table) -> Intent:
    problem, away = lobby.obstacle(table), lobby.away(table)
    deal = None if problem else partial(dealing.deal, table)
    deal_all = partial(dealing.deal_to_all, table) if lobby.can_deal_to_all(table) else None
    if deal and (absent := lobby.unexcused(table)):
        asking = line("table.say.away_or" if deal_all else "table.say.away", who=lobby.who_is_away(absent))
        return Intent(Line("table.next.deal"), deal, deal_all, asking)
    if deal_all and not deal:
        asking = line("table.say.away_needed", who=lobby.who_is_away(away))
        return Intent(Line("table.next.deal"), None, deal_all, asking)
    if seats := rotation.offer(table):
        asking = line("table.say.warn_sit_out", players=seats)
        return Intent(Line("table.next.sit_out"), partial(sitting_out.accept_offer, table), warning=asking)
    if problem:
        return Intent(Line("table.next.wait"), hint=line("table.say.cannot_deal", reason=problem.sentence))
    return Intent(Line("table.next.deal"), deal)


def _in_a_game(table: Table) -> Intent:
    if revoting.is_asked_for(table):
        # The narrator has yet to tell of it, and resuming would drop it unheard.
        return Intent(Line("table.next.wait"))
    if table.paused:
        label = Line("table.next.replay" if table.health.game_broken else "table.next.resume")
        return Intent(label, partial(running.resume, table))
    if teaching.can_skip(table):
        return Intent(Line("table.next.skip"), partial(running.skip_teaching, table))
    if lag.is_behind(table):
        return Intent(Line("table.next.wait"))
    wary = table.now < table.warning.wary_until
    if not table.in_play:
        unseen = wary or speech.is_speaking(table)
        warning = Line("table.say.warn_reveal") if unseen else None
        return Intent(Line("table.next.lobby"), partial(running.return_to_lobby, table), warning=warning)
    button = asking.next_button(table)
    if button is None:
        return Intent(Line("table.next.wait"), hint=Line("table.say.too_soon") if table.phase.next else None)
    warning = button.warning or (Line("table.say.warn_moved_on") if wary else None)
    advance = partial(running.step, table, play.Advance())
    if button.must_hold:
        return Intent(button.label, hold=advance, warning=warning)
    return Intent(button.label, advance, warning=warning)


def _play_unsaved(table: Table) -> None:
    health.set_storage(table, "unsaved")
    if table.is_resting:
        evenings.carry_on_playing(table)
    else:
        running.resume(table)
