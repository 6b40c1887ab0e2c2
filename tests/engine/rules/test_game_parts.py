"""The parts that games are built from, in a toy game: a night, a ballot and an ending."""

from engine.rules import ballots, play
from engine.rules.events import Outbox
from engine.rules.finale import STORY, Finale, Highlight, tell_the_best
from engine.rules.nights import Calls, quick_turn
from engine.rules.phases import Phase, PhaseName
from engine.rules.prompts import Prompt, player_choices
from engine.rules.results import Reveal
from engine.rules.secret_ballot import secret_ballot, valid_ballots
from engine.rules.stages import BETWEEN, Stage, StagedGame, StagedState
from engine.wording.lines import Line

PLAYERS = ("a", "b", "c")
WORDS = Line("words")
CHOICES = player_choices(PLAYERS)


class State(StagedState, kw_only=True):
    calls: list[str] = []
    picks: list[str] = []
    box: dict[str, str] = {}


def question(state, player, step=0):
    return Prompt("pick", "pick", WORDS, CHOICES)


def note_pick(state, player, prompt, reply, out):
    state.picks.append(player)


def phase(state):
    return Phase(PhaseName.VOTE, state.stage_key, WORDS, WORDS, seconds=5)


FINALE = Finale(
    story=lambda state, out: out.say("story"),
    has_won=lambda state, player: player in state.box.values(),
    headline=lambda state, winners: WORDS,
    announce=lambda state, winners, out: out.say("winners"),
    row=lambda state, player: Reveal(player, "art", WORDS),
)


class Toy(StagedGame):
    stages = {
        **Calls(
            queue=lambda state: state.calls,
            called=lambda state: "words",
            seconds=lambda state: 12,
            wake=lambda state, out: out.call(f"wake {state.calls[0]}"),
            sleep=lambda state, out: out.call(f"sleep {state.calls[0]}"),
            then=lambda state, out: state.end_stage(),
            prompts=lambda state, player: (question(state, player),) if player == state.calls[0] else (),
            answer=note_pick,
            empty_call=lambda state: question(state, None),
        ).stages(),
        "quick": quick_turn(
            players=State.stayers,
            steps=lambda state: 2,
            steps_taken=lambda state, player: state.picks.count(player),
            question=question,
            answer=note_pick,
            then=lambda state, out: state.end_stage(),
        ),
        "party": Stage(
            phase=phase,
            prompts=lambda state, player: (question(state, player),),
            answer_several=lambda state, player, prompt, replies, out: state.picks.extend(replies),
            review=lambda state, out: state.end_stage(),
        ),
        "vote": secret_ballot(
            phase=phase,
            voters=State.stayers,
            box=lambda state: state.box,
            paper=lambda state, player: (question(state, player),),
            count=FINALE.begin,
        ),
        STORY: Stage(phase=phase, close=FINALE.declare_winners),
    }

    def go_on(self, state, out):
        if state.stage == BETWEEN:
            state.enter("vote")

    # It is never dealt, and nobody looks at it.
    options = lineup = guide = deal = introduce = begin = end_early = scene = secrets = side = awards = None


GAME = Toy()


def at(stage, **fields):
    return State(seed="", players=PLAYERS, round=1, stage=stage, **fields)


def said(state, command):
    return [event.line.key for event in play.apply(GAME, state, command)]


def test_a_stage_has_a_new_key_each_time_that_it_comes_in_a_round():
    state, keys = at("vote"), []
    for new_round in (False, False, True):
        if new_round:
            state.begin_round()
        state.enter("vote")
        keys.append((state.round, state.stage_key))
    assert keys == [(1, "vote"), (1, "vote-2"), (2, "vote")]


def test_a_stage_is_given_several_choices_and_looks_again_after_a_leaver():
    state = at("party")
    GAME.answer_several(state, "a", question(state, "a"), ("b", "c"), Outbox(state))
    assert (state.picks, GAME.prompted(state)) == (["b", "c"], PLAYERS)
    said(state, play.Leave("c"))
    assert state.stage == "vote"


def test_every_call_is_made_in_full_whether_or_not_anyone_answers_it():
    state, heard, phases = at("dusk", calls=["a", "nobody"]), [], []
    while (now := GAME.phase(state)).secret:
        if GAME.prompts(state, "a"):
            assert said(state, play.Answer("a", "pick", "b")) == []
        phases.append((now.key, now.seconds, bool(GAME.empty_call(state))))
        heard += said(state, play.Timeout())
    assert heard == ["wake a", "sleep a", "wake nobody", "sleep nobody"]
    assert phases == [
        ("dusk", 2, False),
        ("call", 12, True),
        ("sleep", 2, False),
        ("call-2", 12, True),
        ("sleep-2", 1, False),
    ]
    assert (state.picks, state.stage) == (["a"], "vote")


def test_a_quick_turn_ends_once_everyone_has_taken_every_step():
    state = at("quick")
    for player in PLAYERS * 2:
        assert GAME.phase(state).seconds == 60 and GAME.prompts(state, player)[0].final
        said(state, play.Answer(player, "pick", "a"))
    assert state.stage == "vote"


def test_a_ballot_is_cast_once_and_in_silence_and_the_last_brings_the_count():
    state = at("vote")
    assert GAME.prompts(state, "a")[0].final
    assert said(state, play.Answer("a", "pick", "b")) == said(state, play.Answer("b", "pick", "c")) == []
    assert GAME.prompts(state, "a") == ()
    assert said(state, play.Answer("c", "pick", "b")) == ["story"]


def test_ballots_are_counted_in_seat_order_without_those_by_or_for_a_leaver():
    cast = {"c": "a", "gone": "a", "b": "gone", "a": "c"}
    valid = valid_ballots(cast, PLAYERS, PLAYERS)
    assert list(valid.items()) == [("a", "c"), ("c", "a")]
    assert ballots.totals(valid, {"c": 2}) == {"a": 2, "c": 1}
    assert list(ballots.by_target(cast, PLAYERS).items()) == [("a", ("c",)), ("c", ("a",))]


def test_the_winners_come_after_the_story_and_head_the_reveal_and_no_leaver_is_among_them():
    state = at("vote", box={"a": "b", "b": "c"}, left=["b"])
    assert said(state, play.Timeout()) == ["story"] and not state.ending
    assert said(state, play.Timeout()) == ["winners"]
    assert state.ending.winners == ("c",)
    assert [row.player for row in state.ending.reveal] == ["c", "a", "b"]


def test_the_weightiest_highlights_are_told_in_the_order_that_they_happened():
    out = Outbox(at(STORY))
    tell_the_best(
        [Highlight(2, Line("good")), Highlight(1, Line("dull")), Highlight(3, Line("best"))], 2, out
    )
    assert [event.line.key for event in out.events] == ["good", "best"]
