"""In every game a void vote leaves no trace, and the moment for voiding it tells no secret."""

from random import Random

import pytest

from engine.games import GAMES
from engine.rules import play
from engine.rules.phases import SECONDS_BEFORE_VERDICT, Vote
from tests.engine.conformance.knowledge import knowledge_of
from tests.engine.playing import Sitting

VOTES = [(game, {}) for game in GAMES] + [("werewolf", {"day": day}) for day in ("trial", "ballot")]
every_kind_of_vote = pytest.mark.parametrize(("game", "settings"), VOTES)


def counts(game, settings, seeds=2, most=2):
    """Each game as it stood when one of its first few votes had just been counted."""
    for seed in range(seeds):
        sitting, rng, seen = Sitting(game, 7, str(seed), **settings), Random(seed), 0
        while not sitting.state.ending and seen < most:
            was = sitting.phase.vote
            sitting.take_a_bots_step(rng)
            if sitting.phase.vote == Vote.COUNTED != was:
                seen += 1
                yield sitting.fork()


@every_kind_of_vote
def test_the_pause_is_the_same_whoever_holds_which_card(game, settings):
    compared = 0
    for sitting in counts(game, settings):
        assert sitting.phase.is_interlude and sitting.phase.seconds == SECONDS_BEFORE_VERDICT
        for other in sitting.players[1:]:
            twins = [sitting.fork(), sitting.fork()]
            if knowledge_of(sitting.game).swap(twins[1].state, sitting.players[0], other):
                compared += 1
                assert twins[0].phase == twins[1].phase
                for twin in twins:
                    twin.do(play.VoteAgain())
                first, second = ((t.phase, t.game.scene(t.state), t.latest) for t in twins)
                assert first == second
    assert compared >= 8


@every_kind_of_vote
def test_a_void_vote_is_struck_out_and_the_game_plays_on_to_its_end(game, settings):
    for sitting in counts(game, settings):
        alive, key, earlier = sitting.alive, sitting.phase.key, list(sitting.journal.recap)
        of_the_count = [event for event in sitting.latest if event.audience == "afterwards"]
        facts = [event for event in sitting.latest if event.fact and event.line.key != "table.say.bot_reason"]
        sitting.do(play.VoteAgain())
        kept = [event for event in earlier if not any(event is told for told in of_the_count)]
        assert [event for event in sitting.journal.recap if not event.voids] == kept
        assert "A vote was declared void, and held again." in sitting.recap()
        assert not any(event is fact for event in sitting.journal.log for fact in facts)
        assert sitting.alive == alive and sitting.phase.key != key and not sitting.view("Ada").scene.votes
        assert sum(play.owes_answer(sitting.game, sitting.state, player) for player in alive) > 1
        rng = Random(key)
        while not sitting.state.ending:
            sitting.take_a_bots_step(rng)


def test_tokens_come_back_and_no_die_falls_differently():
    rolls = set()
    for seed in range(8):
        plain = Sitting("at-night", 5, str(seed))
        plain.advance()
        plain.advance()
        repeated, tokens = plain.fork(), dict(plain.state.tokens)
        for voter in repeated.players:
            repeated.answer(voter, "spend", prompt="token-0")
            repeated.answer(voter, repeated.choices(voter)[-1])
        rolls |= {ballot.token_roll for ballot in repeated.state.ballots.values()}
        repeated.do(play.VoteAgain())
        assert repeated.state.tokens == tokens and not any(map(repeated.notes, repeated.players))
        for sitting in (plain, repeated):
            for voter in sitting.players:
                sitting.answer(voter, sitting.choices(voter)[0])
            sitting.timeout()
        assert repeated.phase.vote is None and repeated.state.named == plain.state.named
        assert (repeated.state.ballots, repeated.state.tokens) == (plain.state.ballots, plain.state.tokens)
    assert rolls & {9, 10}
