"""The vote, and each row of the table of winners."""

import pytest

from tests.engine.games.changelings.village import Village

SPARE = "villager villager villager"
NO_WOLF = "werewolf villager villager"
CIRCLE = {"Ada": "Bo", "Bo": "Cy", "Cy": "Di", "Di": "Ada"}


def against(*targets):
    """Ballots of four players that give each target two votes, and nobody else more than one."""
    if len(targets) == 1:
        return dict.fromkeys([voter for voter in CIRCLE if voter not in targets][:2], targets[0])
    one, other = targets
    rest = [voter for voter in CIRCLE if voter not in targets]
    return {one: other, other: one, rest[0]: one, rest[1]: other}


@pytest.mark.parametrize(
    ("cards", "ballots", "headline", "winners"),
    [
        # A player holds a werewolf.
        (f"werewolf werewolf seer villager {SPARE}", against("Ada"), "The village wins", "Cy Di"),
        (f"werewolf minion seer villager {SPARE}", against("Ada", "Cy"), "The village wins", "Cy Di"),
        (f"werewolf minion seer villager {SPARE}", against("Cy"), "The wolves win", "Ada Bo"),
        (f"werewolf minion seer villager {SPARE}", against("Bo"), "The wolves win", "Ada Bo"),
        (f"werewolf minion seer tanner {SPARE}", CIRCLE, "The wolves win", "Ada Bo"),
        (f"werewolf minion seer tanner {SPARE}", against("Di"), "The tanner wins", "Di"),
        (f"werewolf minion seer tanner {SPARE}", against("Ada", "Di"), "Village and tanner", "Cy Di"),
        # None does.
        (f"villager villager seer villager {NO_WOLF}", CIRCLE, "The village wins", "Ada Bo Cy Di"),
        (f"villager minion seer tanner {NO_WOLF}", CIRCLE, "The village wins", "Ada Cy"),
        (f"villager minion seer tanner {NO_WOLF}", against("Bo"), "The village wins", "Ada Cy"),
        (f"villager minion seer tanner {NO_WOLF}", against("Ada", "Bo"), "The village wins", "Ada Cy"),
        (f"villager minion seer tanner {NO_WOLF}", against("Ada"), "The wolves win", "Bo"),
        (f"villager minion seer tanner {NO_WOLF}", against("Ada", "Di"), "The tanner wins", "Di"),
        (f"villager minion seer tanner {NO_WOLF}", against("Bo", "Di"), "Village and tanner", "Ada Cy Di"),
        (f"villager villager seer tanner {NO_WOLF}", against("Di"), "The tanner wins", "Di"),
        (f"villager villager seer tanner {NO_WOLF}", against("Ada"), "Nobody wins", ""),
        ("villager villager seer tanner werewolf minion villager", against("Ada"), "Nobody wins", ""),
        # The village's cards are all in the centre.
        (f"werewolf werewolf minion tanner {SPARE}", against("Ada"), "Nobody wins", ""),
    ],
)
def test_the_table_of_winners(cards, ballots, headline, winners):
    village = Village(cards).vote(**ballots)
    assert (village.headline, village.winners) == (headline, winners.split())


def test_a_player_wins_as_the_card_that_they_hold_at_dawn():
    village = Village(f"pickpocket werewolf seer villager {SPARE}").night(Ada="Bo").vote(**against("Bo"))
    assert village.winners == ["Ada"]
    assert [village.text(row.text) for row in village.state.ending.reveal[:2]] == [
        "Pickpocket, then Werewolf",
        "Werewolf, then Pickpocket. Out.",
    ]


def test_a_vote_that_is_not_cast_counts_for_nothing_and_one_vote_puts_nobody_out():
    village = Village(f"werewolf seer villager {SPARE}").vote(Bo="Ada")
    assert village.winners == ["Ada"]
    assert "Nobody had more than one vote, so nobody was out." in village.recap()


def test_nobody_can_vote_for_themself_and_no_vote_shows_before_the_count():
    village = Village(f"werewolf seer villager {SPARE}").until("vote")
    before = village.view("Ada")
    village.answer("Bo", "Ada")
    assert village.choices("Ada") == ["Bo", "Cy"] and village.view("Ada") == before and not village.latest


@pytest.mark.parametrize(("shot", "winners"), [("Bo", "Ada Cy"), ("Cy", "Bo"), ("Di", "Di")])
def test_a_hunter_who_is_out_takes_along_the_player_whom_they_voted_for(shot, winners):
    village = Village(f"hunter werewolf seer tanner {SPARE}").vote(Ada=shot, Bo="Ada", Cy="Ada", Di="Ada")
    assert village.winners == winners.split()
    assert f"Ada held the hunter, and took {shot} along." in village.recap()


def test_it_is_the_holder_of_the_hunter_who_does_so_and_only_if_out():
    cards = f"hunter werewolf pickpocket villager {SPARE}"
    assert Village(cards).night(Cy="Ada").vote(Ada="Bo", Bo="Ada", Di="Ada").winners == ["Bo"]
    assert Village(cards).night(Cy="Ada").vote(Cy="Bo", Bo="Cy", Di="Cy").winners == ["Ada", "Cy", "Di"]
    assert Village(cards).vote(Ada="Bo", Bo="Di", Cy="Di").winners == ["Bo"]


def test_a_leaver_keeps_their_card_in_play_can_be_voted_for_and_wins_nothing():
    village = Village(f"pickpocket werewolf seer villager {SPARE}")
    village.leave("Bo")
    assert village.fork().vote(Ada="Bo", Cy="Bo").winners == ["Ada", "Cy", "Di"]
    assert village.fork().vote().winners == []
    assert village.night(Ada="Bo").vote(Cy="Ada", Di="Ada").winners == ["Cy", "Di"]


def test_the_vote_of_a_player_who_then_leaves_is_dropped():
    village = Village(f"werewolf seer villager villager {SPARE}").until("vote")
    village.answer("Bo", "Ada")
    village.leave("Bo")
    assert village.vote(Cy="Ada").winners == ["Ada"]


@pytest.mark.parametrize(
    ("players", "chosen", "seconds"),
    [(3, None, 180), (4, None, 180), (5, None, 300), (5, 60, 60), (3, 0, None)],
)
def test_the_talk_has_a_clock_that_suits_the_table_and_next_ends_it(players, chosen, seconds):
    village = Village("werewolf" + " villager" * (players + 2), day_seconds=chosen).night()
    assert village.phase.seconds == seconds
    village.advance()
    assert village.view("Ada").prompts[0].kind == "vote"
