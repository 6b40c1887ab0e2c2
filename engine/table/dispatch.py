"""Which function handles each command."""

from collections.abc import Callable
from typing import Any

from engine.table import (
    bots,
    buttons,
    clock,
    cursor,
    lobby,
    menus,
    narration,
    queries,
    requests,
    running,
    seating,
    upsets,
)
from engine.table import commands as c
from engine.table.table import Table


def _try_buttons(table: Table, command: c.TryButtons) -> None:
    table.live.trying_buttons_until = table.now + command.seconds


def _link_changed(table: Table, command: c.LinkChanged) -> None:
    table.live.link = command.link


def _odds_known(table: Table, command: c.OddsKnown) -> None:
    table.live.odds = command.question, command.odds


def _nothing_more(table: Table, command: c.Command) -> None:
    pass


_HANDLERS: dict[type[c.Command], Callable[[Table, Any], object]] = {
    c.Seen: _nothing_more,
    c.Join: seating.join,
    c.ChangeSeat: seating.change_seat,
    c.LeaveSeat: requests.leave,
    c.Claim: requests.claim,
    c.AskWifi: requests.ask_wifi,
    c.RefuseRequest: requests.refuse,
    c.RequestLapses: requests.lapse,
    c.Setup: lobby.setup,
    c.OddsKnown: _odds_known,
    c.Act: running.act,
    c.TimeUp: running.time_up,
    c.BotTurn: bots.take_turn,
    c.Spoken: clock.spoken,
    c.Remind: clock.remind,
    c.NoteClock: clock.note,
    c.ChooseItem: menus.choose_by_phone,
    c.MenuLapses: cursor.lapse,
    c.Press: buttons.press,
    c.WarningLapses: buttons.lapse_warning,
    c.TryButtons: _try_buttons,
    c.LinkChanged: _link_changed,
    c.Started: upsets.started,
    c.FaultChanged: upsets.fault_changed,
    c.SaveFailed: upsets.save_failed,
    c.SaveWorked: upsets.save_worked,
    c.StepFailed: upsets.step_failed,
    c.RetrySave: _nothing_more,
    c.ReadMenu: queries.read_menu,
    c.ReadOdds: queries.read_odds,
    c.ReadPresses: queries.read_presses,
}


def handle(table: Table, command: c.Command) -> object:
    """Returns the answer to a query. If it raises, the caller rolls the table back."""
    if isinstance(command, c.FromPhone):
        seating.hear_from(table, command.key)
    answer = _HANDLERS[type(command)](table, command)
    narration.say_postponed(table)
    requests.announce(table)
    return answer
