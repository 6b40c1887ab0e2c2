"""The short steps by which a player drafts a plan.

Titles are the same whatever the egg, and there are no pictures: what is secret is in the small print.
"""

from engine.games.egghunt import plans
from engine.games.egghunt.facts import Aiming, EggChoice
from engine.games.egghunt.spending import POOREST, RANDOM, RICHEST
from engine.games.egghunt.state import Egg, Nest, Part, State
from engine.games.egghunt.words import sentences, words
from engine.rules.prompts import Choice, Prompt, player_choices
from engine.wording.lines import Line

USE, HOLD, UNDO = (Choice(name, words(f"choice.{name}")) for name in ("use", "hold", "undo"))
DONE = Choice("done", words("choice.done"), ends_turn=True)
REOPEN = Choice("reopen", words("choice.reopen"))
BACK = Choice("back", words("choice.back"), minor=True)
_BY_WEALTH = tuple(Choice(wish, words(f"heir.{wish}")) for wish in (POOREST, RICHEST))
_AT_RANDOM = Choice(RANDOM, words(f"heir.{RANDOM}"), minor=True)
_TITLES = {
    kind: words(f"ask.{kind}")
    for kind in ("plan", "confirm", "use", "reopen", "hold", "ability", "target", "egg", "heir", "bequeath")
}
_NO_PLAN = words("help.no_plan")


def _step(
    nest: Nest, kind: str, choices: tuple[Choice, ...], help_line: Line, data: Aiming | None = None
) -> Prompt:
    return Prompt(f"{kind}-{nest.steps}", kind, _TITLES[kind], choices, help_line, data=data)


def use_button(nest: Nest) -> Prompt:
    """Every living player has it all day, whether or not their egg has a use by day."""
    return Prompt(f"use-{nest.steps}", "use", _TITLES["use"], (USE,), aside=True)


def reopen_button(nest: Nest) -> Prompt:
    """Everyone who has tapped Done has it until the night ends, whatever their plan."""
    return Prompt(f"reopen-{nest.steps}", "reopen", _TITLES["reopen"], (REOPEN,), aside=True)


def current(state: State, player: str) -> Prompt:
    nest = state.nests[player]
    plan = nest.plan
    if plan.side_question == "hold":
        return _step(nest, "hold", (*_egg_choices(nest, nest.eggs), BACK), words("help.hold"))
    if plan.side_question == "bequeath" and (egg := plans.awaiting_heir(nest)):
        return _step(
            nest, "bequeath", _heir_choices(state, player, egg), words("help.bequeath", egg=egg.kind)
        )
    if plan.using and (part := plans.open_part(state, player)):
        return _question(state, player, part)
    if state.stage == "day":
        return _step(nest, "confirm", (DONE, BACK), _summary(state, player))
    if plan.using or plan.heirs:
        return _step(nest, "plan", (UNDO, HOLD, DONE), _summary(state, player))
    # The last Done ends the night for good, so a player with no plan is asked to confirm.
    return Prompt(f"plan-{nest.steps}", "plan", _TITLES["plan"], (USE, HOLD, DONE), _NO_PLAN, final=True)


def _question(state: State, player: str, part: Part) -> Prompt:
    nest = state.nests[player]
    ability = plans.chosen_ability(state, player)
    if not ability:
        menu = (Choice(each.id, words(f"ability.{each.id}")) for each in plans.abilities(state, player))
        return _step(nest, part, (*menu, BACK), words("help.ability"))
    if part == "target":
        targets = state.alive if ability.aim == "anyone" else state.others(player)
        choices = (*player_choices(targets), BACK)
        return _step(nest, part, choices, words(f"ask_target.{ability.id}"), Aiming(ability.id))
    if part == "egg":
        eggs = _egg_choices(nest, plans.nameable_eggs(nest))
        return _step(nest, part, (*eggs, BACK), words(f"ask_egg.{ability.id}"))
    assert nest.held
    help_line = words("help.heir_on_failure" if ability.hands_egg_over else "help.heir")
    return _step(nest, part, _heir_choices(state, player, nest.held.shown), help_line)


def _egg_choices(nest: Nest, eggs: list[Egg]) -> tuple[Choice, ...]:
    """A choice's id is the egg's place in the nest, because the egg's own id would unmask a Mimic."""
    return tuple(
        Choice(
            f"egg-{nest.eggs.index(egg)}",
            words(f"egg.{egg.shown.kind}"),
            words("fact.in_hand" if egg.id == nest.held_id else "fact.points", points=egg.shown.points),
            data=EggChoice(egg.shown.kind),
        )
        for egg in eggs
    )


def _picked_egg(nest: Nest, reply: str) -> Egg:
    return nest.eggs[int(reply.removeprefix("egg-"))]


def _heir_choices(state: State, player: str, egg: Egg) -> tuple[Choice, ...]:
    by_wealth = _BY_WEALTH if plans.passing(egg) == "choice" else ()
    return (*player_choices(state.others(player)), *by_wealth, _AT_RANDOM, BACK)


def _summary(state: State, player: str) -> Line:
    nest, action = state.nests[player], plans.action(state, player)
    bequests = [
        words("help.goes_to", egg=egg.kind, heir=_heir_name(state, nest.plan.heirs[egg.id]))
        for egg in nest.eggs
        if egg.id in nest.plan.heirs
    ]
    if action and action.heir:
        key = "help.goes_to_on_failure" if action.ability.hands_egg_over else "help.goes_to"
        bequests.append(words(key, egg=action.egg.shown.kind, heir=_heir_name(state, action.heir)))
    deed = words("help.plan", deed=action.deed) if action else words("help.idle")
    return sentences(deed, *bequests, words("help.finish"))


def _heir_name(state: State, wish: str) -> Line:
    return words("to.player", player=wish) if wish in state.players else words(f"to.{wish}")


def answer(state: State, player: str, kind: str, reply: str) -> None:
    """Takes one step. The plan is `done` after the last."""
    nest = state.nests[player]
    plan = nest.plan
    if kind == "reopen":
        plan.done = False
    elif kind in ("use", "plan", "confirm") and reply != BACK.id:
        _choose_from_menu(state, nest, reply)
    elif plan.side_question and kind == plan.side_question:
        _answer_side_question(nest, reply)
    elif reply == BACK.id:
        if plan.picks:
            plan.picks.popitem()
        else:
            plan.using = False
    elif part := plans.open_part(state, player):
        plan.picks[part] = _picked_egg(nest, reply).id if part == "egg" else reply


def _choose_from_menu(state: State, nest: Nest, reply: str) -> None:
    plan = nest.plan
    plan.side_question = None
    if reply == USE.id:
        plan.using = True
    elif reply == HOLD.id:
        plan.side_question = "hold"
    elif reply == UNDO.id:
        plan.drop_use()
        plan.heirs = {}
    elif state.stage == "night" and plans.awaiting_heir(nest):
        plan.side_question = "bequeath"
    else:
        plan.done = True


def _answer_side_question(nest: Nest, reply: str) -> None:
    plan = nest.plan
    if reply != BACK.id:
        if plan.side_question == "hold":
            if (egg := _picked_egg(nest, reply)) is not nest.held:
                nest.hold(egg)
        elif spent := plans.awaiting_heir(nest):
            plan.heirs[spent.id] = reply
            if plans.awaiting_heir(nest):
                return
    plan.side_question = None
