"""The clever bot uses its power, pins its story, weighs the others', and votes for its present side."""

from random import Random
from zlib import crc32

from msgspec import Struct

from engine.games.changelings.bots.at_random import act_at_random
from engine.games.changelings.bots.beliefs import Belief, belief_in, stories_in, worlds
from engine.games.changelings.bots.stories import claims_of, last_known_card, story_to_tell
from engine.games.changelings.claims import BOARD, IS, SWAPPED, WAS
from engine.games.changelings.role import VILLAGE, WEREWOLVES
from engine.games.changelings.roles import ROLES, WEREWOLF
from engine.games.changelings.views import Known
from engine.rules.board import MOST_PINS, TAKE_DOWN, Claim, next_choice
from engine.rules.game import Move
from engine.rules.prompts import Form, Prompt
from engine.rules.seat_view import SeatView

# It accuses once this share of the table has claimed a card, if it is this sure.
_ENOUGH_CLAIMS, _SURE_ENOUGH = 0.7, 0.5
# What another player's accusation adds to a suspicion. It mostly settles ties, so that votes fall together.
_ACCUSATION = 0.04


class _Verdict(Struct, frozen=True):
    target: str
    # How likely the target is to hold a werewolf, as the bot would have the table believe.
    suspicion: float


def play_cleverly(view: SeatView, rng: Random) -> Move | None:
    prompt, known = view.prompts[0], view.secrets.data
    board = [pin.claim for pin in view.scene.board or ()]
    if prompt.form == Form.PIN:
        return _talk(prompt, known, board, rng)
    if prompt.kind == "vote":
        return Move(prompt.key, _verdict(known, board, _ACCUSATION).target)
    return act_at_random(prompt, rng)


def _talk(prompt: Prompt, known: Known, board: list[Claim], rng: Random) -> Move | None:
    me = known.deed.player
    own = [claim for claim in board if claim.player == me]
    accusations = [claim for claim in own if claim.sentence == IS and claim.picks[0] != me]
    if len(own) == MOST_PINS and not accusations:
        return None
    story = story_to_tell(known, board, rng)
    if not accusations and len(own) < min(len(story), MOST_PINS) and story[len(own)] not in own:
        return _pin(prompt, story[len(own)])
    if sum(claim.sentence == WAS for claim in board) < _ENOUGH_CLAIMS * len(known.players):
        return None
    verdict = _verdict(known, board, 0)
    wanted = Claim(me, IS, (verdict.target, WEREWOLF.id)) if verdict.suspicion >= _SURE_ENOUGH else None
    if accusations and accusations[0] != wanted:
        return _take_down(prompt, own.index(accusations[0]))
    return _pin(prompt, wanted) if wanted and not accusations else None


def _pin(prompt: Prompt, claim: Claim) -> Move:
    """The claim is said aloud as it goes up."""
    choice = next_choice(prompt, claim)
    is_whole = (*prompt.data, choice) == (claim.sentence, *claim.picks)
    return Move(prompt.key, choice, BOARD.words(claim) if is_whole else None)


def _take_down(prompt: Prompt, place: int) -> Move:
    ids = [choice.id for choice in prompt.choices]
    return Move(prompt.key, next(each for each in (str(place), TAKE_DOWN.id, ids[-1]) if each in ids))


def _verdict(known: Known, board: list[Claim], for_each_accusation: float) -> _Verdict:
    me, players = known.deed.player, known.players
    own = _own_belief(known, board)
    team = _team_now(known, board, own)
    if team == VILLAGE and own.no_werewolf > max(own.werewolf[p] for p in players if p != me):
        # If each votes for the next, nobody is out.
        return _Verdict(players[(players.index(me) + 1) % len(players)], 0)
    shown = own if team == VILLAGE else _belief(known, board)
    scores = {player: shown.werewolf[player] for player in players if player != me}
    for claim in board:
        if claim.sentence == IS and claim.player != me and claim.picks[1] == WEREWOLF.id:
            scores[claim.picks[0]] = scores.get(claim.picks[0], -1) + for_each_accusation
    if team == WEREWOLVES:
        scores = {player: score - 2 * own.werewolf[player] for player, score in scores.items()}
    # Every bot breaks a tie in the same way, which favours no seat.
    salt = "".join(claim.player for claim in board if claim.sentence == WAS)
    others = (player for player in players if player != me)
    target = max(
        others, key=lambda player: (round(scores[player], 6), crc32(f"{player}{salt}".encode()[::-1]))
    )
    return _Verdict(target, shown.werewolf[target])


def _belief(known: Known, claims: list[Claim], pack: set[str] | None = None, clear: str = "") -> Belief:
    """With the players who are known to have been dealt the werewolves, or one who is known not to."""
    possible = worlds(known.players, tuple(known.deck.items()), stories_in(claims))
    fitting = [w for w in possible if clear not in w.pack and (pack is None or set(w.pack) == pack)]
    return belief_in(fitting, known.players)


def _own_belief(known: Known, board: list[Claim]) -> Belief:
    deed, role = known.deed, ROLES[known.deed.role]
    if role.meets == WEREWOLF.id:
        return _belief(known, board, pack={*deed.met, *[deed.player] * role.is_werewolf})
    truth = [claim for claim in board if claim.player != deed.player] + claims_of(deed)
    return _belief(known, truth, clear=deed.player)


def _team_now(known: Known, board: list[Claim], own: Belief) -> str:
    me, card = known.deed.player, ROLES[last_known_card(known.deed)]
    if own.werewolf[me] > 0.5:
        return WEREWOLVES
    was_moved = any(c.sentence == SWAPPED and c.player != me and me in c.picks for c in board)
    return VILLAGE if card.is_werewolf or was_moved else card.team
