"""What the table and each player can see."""

from functools import lru_cache

from msgspec.structs import replace

from engine.games.werewolf.day.counting import votes_needed
from engine.games.werewolf.death import ghosts
from engine.games.werewolf.facts import CardData
from engine.games.werewolf.night import calls, news, turn
from engine.games.werewolf.roles import ROLES, plain_card
from engine.games.werewolf.state import WEREWOLVES, State
from engine.rules.seat_view import Card, Scene, Secrets
from engine.wording.lines import Line, line

_SPEECHES = ("defence", "last-words")
_ON_TRIAL = ("jury", "verdict", *_SPEECHES)
_NAMES = {role: plain_card(role).name for role in ROLES}


def scene(state: State) -> Scene:
    day, stage = state.day, state.stage
    is_voting = stage == "day" and state.settings.day != "ballot"
    accused = (day.condemned or day.on_trial) if stage in _ON_TRIAL else None
    return Scene(
        tuple(state.alive),
        dict(day.votes) if is_voting else {},
        votes_needed(state) if is_voting else None,
        _badges(state) if state.shown_roles or state.shown_camps else {},
        day.result if stage in ("verdict", "last-words", "tie", "reaction") else (),
        weights=dict(state.weights),
        accused=accused,
        speaker=accused if stage in _SPEECHES else None,
        # Everyone hears the closing story together.
        ghosts=() if stage == "story" else state.ghosts,
    )


def _badges(state: State) -> dict[str, Line]:
    badges = {player: _NAMES[role] for player, role in state.shown_roles.items()}
    for player, camp in state.shown_camps.items():
        badges.setdefault(player, Line(f"werewolf.camp.{camp}"))
    return badges


def secrets(state: State, player: str) -> Secrets:
    card, stage = _card(state, player), state.stage
    if player in state.ghosts:
        return _ghosts_secrets(state, card)
    if stage == "call":
        return Secrets(card, flash=calls.flash(state, player))
    if stage in turn.STAGES:
        return Secrets(card, facts=turn.behind_the_card(state, player), flash=turn.flash(state, player))
    if stage == "news" and player in state.alive:
        results = state.night.results if state.night else None
        return Secrets(card, facts=news.behind_the_card(state, player), flash=(results or {}).get(player))
    return Secrets(card)


def _ghosts_secrets(state: State, card: Card) -> Secrets:
    if not state.settings.ghosts_see_all or state.ending:
        return Secrets(card)
    facts = ghosts.everything(state)
    if calls.are_eyes_shut(state):
        return Secrets(
            card, facts=facts, flash=ghosts.watching(state), sees_recap=True, hint=ghosts.KEEP_WATCHING
        )
    return Secrets(card, facts=facts, sees_recap=True)


def _card(state: State, player: str) -> Card:
    hand = state.hands[player]
    role = ROLES[hand.role]
    named = tuple(role.knows(state, player)) if role.knows else hand.mates
    call_name = state.call_names.get(hand.call) if state.settings.night == "narrated" else None
    charges = tuple(hand.charges.items())
    card = _made_card((role.disguise or role).id, named, hand.lover, call_name, charges)
    amended = role.amended_card(hand)
    return replace(card, text=Line(amended)) if amended else card


@lru_cache(maxsize=512)
def _made_card(
    role_id: str,
    named: tuple[str, ...],
    lover: str | None,
    call_name: str | None,
    charges: tuple[tuple[str, int], ...],
) -> Card:
    """It is given only what the card's holder knows."""
    role, plain, facts = ROLES[role_id], plain_card(role_id), []
    if role.in_pack:
        facts.append(line("werewolf.pack", players=named) if named else Line("werewolf.alone"))
    elif named:
        facts.append(line(f"werewolf.knows.{role_id}", players=named))
    if call_name:
        facts.append(line("werewolf.called_as", role=call_name))
    facts += [line(f"werewolf.charges.{power}", count=count) for power, count in charges]
    if lover:
        facts.append(line("werewolf.lover", target=lover))
    data = CardData(role.team == WEREWOLVES, role.in_pack, role.has_visions, named, lover)
    return Card(role_id, plain.name, plain.text, tuple(facts), data)
