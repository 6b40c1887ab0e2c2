"""The deal, and what the narrator says before the first night."""

from collections import Counter
from collections.abc import Sequence

from engine.games.werewolf.decks.counts import CARDS
from engine.games.werewolf.decks.styles import deck_to_deal, fixed_deck
from engine.games.werewolf.decks.traits import traits
from engine.games.werewolf.role_kit.verbs import spared_tonight, violent_nights
from engine.games.werewolf.roles import ROLES, living_holders
from engine.games.werewolf.settings import Settings
from engine.games.werewolf.setup import lessons
from engine.games.werewolf.state import State
from engine.rules.chance import chance
from engine.rules.events import Outbox
from engine.rules.play import DEAL
from engine.rules.stages import Stage


def deal(players: tuple[str, ...], settings: Settings, seed: str) -> State:
    cards = list(Counter(deck_to_deal(settings, len(players), seed)).elements())
    chance(seed, "deal").shuffle(cards)
    return hand_out(players, cards, settings, seed)


def hand_out(players: tuple[str, ...], cards: Sequence[str], settings: Settings, seed: str) -> State:
    """Gives each player the card at their place."""
    hands = {player: ROLES[card].new_hand() for player, card in zip(players, cards, strict=True)}
    deck = tuple(sorted(cards, key=list(ROLES).index))
    state = State(seed=seed, players=players, settings=settings, deck=deck, hands=hands, alive=list(players))
    pack = state.living_pack()
    for wolf in pack:
        hands[wolf].mates = tuple(mate for mate in pack if mate != wolf)
    for player, role in living_holders(state):
        if role.on_deal:
            role.on_deal(state, player)
    return state


def introduce(state: State, out: Outbox) -> None:
    story = "werewolf.say.rematch" if state.occasion.games_played else "werewolf.say.opening"
    if state.occasion.teaches("full"):
        out.prologue(story, cue="howl")
        _tell_the_deck(state, out)
    else:
        # What the table needs comes first, so that it never waits for both.
        _tell_the_deck(state, out)
        out.prologue(story, cue="howl")
    lessons.teach_the_deck(state, out)


def _tell_the_deck(state: State, out: Outbox) -> None:
    # The lobby has shown a deck that was not drawn just now.
    is_known = state.occasion.teaching == "off" and fixed_deck(state.settings, len(state.players))
    tell = out.post if is_known else out.say
    tell("werewolf.say.deck", fact=traits(state.deck).fact, deck=CARDS.describe(Counter(state.deck)))


def begin(state: State, out: Outbox) -> None:
    """All this is said before eyes shut."""
    state.round = 1
    state.end_stage()
    lessons.teach_the_night(state, out)
    if not violent_nights(state):
        out.say("werewolf.say.peaceful")
    elif spared := spared_tonight(state):
        out.say("werewolf.say.spared", players=spared)


STAGES: dict[str, Stage[State]] = {"opening": Stage(phase=lambda state: DEAL)}
