"""What Changelings' rules let people know. The night is worked out again here, from the rulebook."""

from tests.engine.conformance.knowledge import Everything, Knowledge

CENTRE = ("centre-1", "centre-2", "centre-3")
MEETS = {"werewolf": "werewolf", "minion": "werewolf", "mason": "mason"}


def cards_at_dawn(state):
    cards = dict(state.dealt)
    for role in ("pickpocket", "prankster", "sleepwalker"):
        for player in state.players:
            if state.dealt[player] == role and (picks := state.picks.get(player)):
                one, other = picks if role == "prankster" else (player, *picks)
                cards[one], cards[other] = cards[other], cards[one]
    return cards


class ChangelingsKnowledge(Knowledge):
    open_kinds = ("pin",)

    def villain(self, state):
        """If no player was dealt a werewolf, it is whoever has the first card in the alphabet."""
        return min(state.players, key=lambda player: (state.dealt[player] != "werewolf", state.dealt[player]))

    def answers(self, state):
        return len(state.picks) + len(state.ballots) + sum(map(len, state.replies.values()))

    def outcomes(self, state):
        if state.replayed is not None:
            return Everything()
        return dict(state.deck), tuple(state.left), tuple(state.board.claims)

    def awaited(self, state):
        done = {
            "turn": lambda player: len(state.replies.get(player, ())) == self._steps(state),
            "results": lambda player: player not in state.unread,
            "vote": lambda player: player in state.ballots,
        }.get(state.stage)
        return done and [player for player in state.stayers() if not done(player)]

    def _steps(self, state):
        return 2 if {"seer", "prankster"} & state.deck.keys() else 1

    def is_final(self, step):
        made = len(step.before.replies.get(step.command.player, ()))
        return step.before.stage != "turn" or made + 1 == self._steps(step.before)

    def is_claim(self, reason):
        return True

    def knows(self, state, seat):
        role, picks = state.dealt[seat], state.picks.get(seat, ())
        met = role in state.woken and [p for p in state.players if state.dealt[p] == MEETS.get(role)]
        seen = None
        if role in state.shown and role in ("werewolf", "seer", "pickpocket"):
            seen = [state.dealt[place] for place in picks]
        elif role in state.shown and role == "early-riser":
            seen = cards_at_dawn(state)[seat]
        # The sleepwalker is told which card was drawn.
        return role, met, seen, picks

    def swap(self, state, one, other):
        """Each takes over what the other has done in the night."""
        places = {one: other, other: one}

        def moved(ids):
            return [places.get(each, each) for each in ids]

        state.dealt[one], state.dealt[other] = state.dealt[other], state.dealt[one]
        for table, kind in ((state.picks, tuple), (state.replies, list)):
            theirs = {places[player]: kind(moved(table.pop(player))) for player in places if player in table}
            table.update(theirs)
        # In a quick night all have taken their own number of steps, and that is not to change.
        return state.stage != "turn" or len(state.replies.get(one, ())) == len(state.replies.get(other, ()))

    def changes(self):
        return {"the centre": self._swap_with_the_centre}

    def _swap_with_the_centre(self, state, rng):
        """A role that has still to be called may be held, or not. Later, the centre cards change places."""
        waiting = [player for player in state.players if state.dealt[player] not in state.woken]
        uncalled = [place for place in CENTRE if state.dealt[place] not in state.woken]
        if waiting and uncalled and state.stage != "turn":
            one, other = rng.choice(waiting), rng.choice(uncalled)
        else:
            one, other = rng.sample(CENTRE, 2)
        state.dealt[one], state.dealt[other] = state.dealt[other], state.dealt[one]


KNOWLEDGE = ChangelingsKnowledge()
