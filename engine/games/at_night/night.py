"""The night's picks and its die. Nothing public depends on a pick unless the theft succeeds."""

from engine.games.at_night.facts import Robbed
from engine.games.at_night.state import DIE_NEEDS, State
from engine.rules.ballots import voters_for
from engine.rules.chance import chance
from engine.rules.events import Outbox
from engine.rules.prompts import Choice, Prompt, player_choices
from engine.wording.lines import Line, line

PASS = Choice("pass", Line("at-night.nobody"), minor=True)
_ASK_STEAL, _ASK_QUICK = Line("at-night.ask.steal"), Line("at-night.ask.quick")


def _choices(state: State, player: str | None) -> tuple[Choice, ...]:
    return (*player_choices(target for target in state.present() if target != player), PASS)


def thiefs_prompts(state: State, player: str) -> tuple[Prompt, ...]:
    if player != state.thief or player not in state.present():
        return ()
    return (Prompt("pick", "steal", _ASK_STEAL, _choices(state, player), chosen=state.picks.get(player)),)


def quick_question(state: State, player: str, step: int) -> Prompt:
    """Eyes are open, so the thief's screen is a villager's, word for word."""
    return Prompt("pick", "pick", _ASK_QUICK, _choices(state, player))


def pick(state: State, player: str, prompt: Prompt, reply: str, out: Outbox) -> None:
    state.picks[player] = reply


def own_pick(state: State, player: str) -> tuple[Line, ...]:
    """A quick night's pick leaves the open screen at once, so the held card shows it until morning."""
    if state.stage != "quick" or (pick := state.picks.get(player)) is None:
        return ()
    return (
        Line("at-night.picked.nobody") if pick == PASS.id else line("at-night.picked.player", target=pick),
    )


def empty_call(state: State) -> Prompt:
    """The thief may have left during the night, which nobody learns before dawn."""
    return Prompt("pick", "steal", _ASK_STEAL, _choices(state, None))


def drop(state: State, leaver: str) -> None:
    state.leaving.append(leaver)
    # In a quick night, asking again would show the table who had picked the leaver.
    if state.stage == "call" and state.picks.get(state.thief) == leaver:
        state.dropped_pick = state.picks.pop(state.thief)


def theft_target(state: State) -> str | None:
    """The thief's pick, if that is a player who is still in."""
    pick = state.picks.get(state.thief)
    return pick if pick in state.alive else None


def roll(state: State) -> int:
    """After a pass it shows a failing number, and the very one that a failed theft would have shown."""
    die = chance(state.seed, "theft", state.round)
    face = die.randint(1, 6)
    return die.randint(1, DIE_NEEDS - 1) if face >= DIE_NEEDS and not theft_target(state) else face


def record(state: State, out: Outbox) -> None:
    state.this_round.target, state.this_round.robbed = theft_target(state), state.named is not None
    state.this_round.suspicious = voters_for(state.picks, state.thief, state.players)
    for player in state.players:
        if player != state.thief and (suspect := state.picks.get(player, PASS.id)) != PASS.id:
            out.tell([player], "at-night.note.suspected", target=suspect)
            out.record("at-night.recap.suspected", player=player, target=suspect)
    if state.named:
        result, target = "robbed", state.named
    elif missed := theft_target(state):
        result, target = "missed", missed
    elif (leaver := state.picks.get(state.thief, state.dropped_pick)) and leaver != PASS.id:
        result, target = "target_left", leaver
    else:
        result, target = "passed", state.thief
    out.tell([state.thief], f"at-night.note.{result}", target=target)
    fact = Robbed(state.thief) if state.named else None
    out.record(f"at-night.recap.{result}", fact, player=state.thief, target=target, die=state.die)
