"""What a clever bot makes of its seat's view. A role's plans choose their targets with it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from random import Random
from typing import TypeVar

from engine.games.werewolf.bots.public_record import read_log
from engine.games.werewolf.bots.suspicion import BELIEVED, CERTAIN, believe, suspicions
from engine.games.werewolf.facts import CardData
from engine.rules.ballots import NOBODY
from engine.rules.seat_view import SeatView

# The most that chance adds to a score.
NOISE = 1.5
# Attackers and protectors both think of the seer first, so neither can afford to be predictable.
GOES_TO_THE_SEER = 0.6
GOES_ANYWHERE = 0.2
# A power that can be used only once waits for this much suspicion.
SURE = BELIEVED - 1

Fact = TypeVar("Fact")


class Mind:
    def __init__(
        self, view: SeatView, rng: Random, leanings: "Callable[[Mind], Mapping[str, float]] | None"
    ) -> None:
        assert view.secrets.card
        self.view, self.rng, self.me, self.alive = view, rng, view.me, view.scene.alive
        self.card: CardData = view.secrets.card.data
        self.record = read_log(view.log)
        # The pack, to those of the werewolves' team who know it.
        self.allies = self.card.named if self.card.with_werewolves else ()
        known = (self.me, view.secrets.card.id, self.card, len(view.notes), self.alive)
        if known not in self.record.worked_out:
            own = self._own_leanings(leanings(self) if leanings else {})
            self.record.worked_out[known] = suspicions(self.record, self.alive, own)
        # A liar's are those of the villager, or the seer, whom it pretends to be.
        self.scores = self.record.worked_out[known]

    def _own_leanings(self, of_the_role: Mapping[str, float]) -> dict[str, float]:
        leanings, claims = dict(of_the_role), self.record.claims
        if self.me in claims and not self.card.has_visions:
            leanings |= dict.fromkeys(claims[self.me].accused, CERTAIN)
        if (self.card.has_visions or self.me in claims) and self.record.deck.visionaries == 1:
            leanings |= dict.fromkeys(claims, CERTAIN)
        return leanings | {self.me: -CERTAIN}

    @property
    def public_scores(self) -> dict[str, float]:
        if self.alive not in self.record.worked_out:
            self.record.worked_out[self.alive] = suspicions(self.record, self.alive, {})
        return self.record.worked_out[self.alive]

    @property
    def believed_seers(self) -> list[str]:
        return believe(self.record, self.alive, {}).seers if self.record.claims else []

    def noted(self, kind: type[Fact]) -> Iterator[tuple[int, Fact]]:
        """The facts of this kind in its own notes, each with its round."""
        return ((note.round, note.fact) for note in self.view.notes if isinstance(note.fact, kind))

    def votes_against(self, player: str) -> int:
        scene = self.view.scene
        return sum(scene.weights.get(voter, 1) for voter, target in scene.votes.items() if target == player)

    def without_friends(self, targets: Sequence[str]) -> Sequence[str]:
        """All of them, if only friends are left."""
        return [
            target for target in targets if target != self.card.lover and target not in self.allies
        ] or targets

    def best(self, scores: Mapping[str, float], among: Sequence[str]) -> str:
        return max(among, key=lambda player: scores[player] + NOISE * self.rng.random())

    def anyone(self, targets: Sequence[str]) -> str:
        return self.rng.choice(targets)

    def most_suspected(self, targets: Sequence[str]) -> str:
        return self.best(self.scores, self.without_friends(targets))

    def sure_suspect(self, targets: Sequence[str]) -> str:
        sure = [target for target in targets if self.scores[target] >= SURE and target != self.card.lover]
        return self.best(self.scores, sure) if sure else NOBODY

    def likely_victim(self, targets: Sequence[str]) -> str:
        """The pack attacks those whom the village trusts, so those are whom to protect too."""
        seers = [seer for seer in self.believed_seers if seer in self.alive]
        # With two claims standing, the true seer's death would unmask the false one.
        if len(seers) == 1 and seers[0] in targets and self.rng.random() < GOES_TO_THE_SEER:
            return seers[0]
        if self.rng.random() < GOES_ANYWHERE:
            return self.anyone(targets)
        trust = {player: -score for player, score in self.public_scores.items()}
        return self.best(trust, [target for target in targets if target not in self.record.claims] or targets)
