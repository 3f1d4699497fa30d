"""The campaign, rule by rule, and the choice that it adds."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import tablee
from tests.games.sacramentum import bouts
from tests.games.sacramentum.bouts import legal, play, seen, step_at_random

LUDUS = """
school0 Verus:neophyte:3 Felix:seasoned:4 Aper:trained:5
school1 Priscus:neophyte:3 Astur:neophyte:3 Lupus:seasoned:4
"""
CORNERED = """
squares 1 2 | struck 0 | active 1
school0 Felix:seasoned:4 Aper:trained:5 | fighting1 Priscus:trained:5
school1 Astur:neophyte:3 Lupus:seasoned:4
"""
# Seat 0's last candidate is cornered, and seat 1 has one more to send.
LAST_MAN = """
squares 1 2 | struck 0 | active 1
gladiators0 Felix:seasoned:4 Aper:trained:5 | gladiators1 Lupus:seasoned:4
fighting1 Priscus:trained:5 | school1 Astur:seasoned:1
"""


def position(text="", **options):
    return bouts.position(text, mode="campaign", **options)


def waiting(state, seat):
    return [tuple(each.values()) for each in seen(state, "schools")[seat]["waiting"]]


def test_15_each_school_rolls_three_named_candidates():
    state = position()
    play(state, *"146235")
    assert str(state) == str(position(LUDUS))
    assert waiting(state, 0)[2] == ("Aper", "trained", 5)


def test_16_candidates_are_sent_in_secret_and_fight_with_their_own_life():
    state, other = position(LUDUS), position(LUDUS)
    assert (state.to_move, legal(state, 1)) == ((0, 1), ["send 1", "send 2", "send 3"])
    assert play(state, "1: send 3") == play(other, "1: send 1")
    assert state.view(0) == other.view(0)
    assert str(state.imagine(0, 1)) == str(other.imagine(0, 1))
    play(state, "0: send 3")
    assert seen(state, "life", "squares", "active") == ([5, 4], [2, 4], None)


def test_17_the_winner_leaves_as_a_gladiator():
    state = position(CORNERED + "fighting0 Verus:neophyte:3")
    play(state, "0: retreat")
    assert seen(state, "schools")[1]["gladiators"] == ["Priscus"]
    assert (state.result, legal(state, 1)) == (None, ["send 1", "send 2"])


@pytest.mark.parametrize(
    ("candidate", "life", "move", "back"),
    [
        ("neophyte:3", 2, "retreat", ("Verus", "seasoned", 3)),
        ("seasoned:4", 2, "retreat", ("Verus", "seasoned", 2)),
        ("trained:5", 1, "retreat", ("Verus", "trained", 1)),
        ("trained:5", 1, "bleed", ("Celer", "neophyte", 2)),
    ],
)
def test_18_the_fallen_come_back_and_the_dead_are_replaced(candidate, life, move, back):
    state = position(CORNERED + f"fighting0 Verus:{candidate} | life {life} 5")
    play(state, f"0: {move}")
    assert waiting(state, 0) == [("Felix", "seasoned", 4), ("Aper", "trained", 5), back]


def test_19_the_third_gladiator_wins_and_may_swear():
    state = position(
        LAST_MAN.replace("1 2 | struck 0", "4 5 | struck 1") + "fighting0 Verus:trained:5"
    )
    play(state, "1: retreat")
    assert state.result == (1, 0)
    assert seen(state, "schools")[0]["gladiators"] == ["Felix", "Aper", "Verus"]
    assert state.command(0, "swear")[0].kind == "sworn"


@given(st.randoms(use_true_random=True), st.integers(2, 4), st.integers(1, 5))
def test_a_school_keeps_its_size_and_its_names_apart(dice, school, recruit):
    state = position(school=school, recruit=recruit)
    while state.result is None:
        if any(event.kind in ("returned", "recruited") for event in step_at_random(state, dice)):
            assert state.game.position(str(state)).view(0) == state.view(0)
            for each in seen(state, "schools"):
                names = {member["name"] for member in each["waiting"]} | set(each["gladiators"])
                assert len(names) == school
    assert len(seen(state, "schools")[state.result.index(1)]["gladiators"]) == school
    assert seen(state, "bout") < 2 * school


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (LUDUS.replace("Aper", "Bob"), "school 0 has no 'Bob'"),
        (LUDUS.replace(" Aper:trained:5", ""), "3 members, not 2"),
        (LUDUS.replace("trained:5", "5"), "name:rank:life"),
        (LUDUS + "life 3 3 | phase bidding", "fighting in a bout"),
        ("school1 Astur:neophyte:3", "school 0 fills up first"),
        (CORNERED.replace("1 2 | struck 0", "0 2") + "fighting0 Verus:neophyte:3", "is over only"),
    ],
)
def test_a_campaign_that_could_not_be_played_on_is_refused(text, cause):
    with pytest.raises(ValueError, match=cause):
        position(text)


def win_rate(start, move, games):
    """Seat 0's, after this move, with master in both seats."""
    master, dice, wins = tablee.bot("master", start.game, 1), random.Random(1), 0
    for _ in range(games):
        state = start.copy()
        play(state, f"0: {move}")
        while state.result is None:
            if state.to_move:
                state.apply(state.mover, master.pick(state, state.mover))
            else:
                state.apply_chance(state.outcome_at(dice.randrange(state.ticket_count())))
        wins += state.result[0]
    return wins / games


@pytest.mark.parametrize(
    ("fighter", "best", "worse"),
    [
        ("Verus:neophyte:3 | life 2 5", "retreat", "bleed"),
        ("Verus:seasoned:4 | life 1 5", "bleed", "retreat"),
    ],
    ids=["falling", "dying"],
)
def test_falling_and_dying_are_each_best_at_times(fighter, best, worse):
    state, games = position(f"{LAST_MAN}fighting0 {fighter}"), 800
    rates = [win_rate(state, move, games) for move in (best, worse)]
    weighed = state.game.analyst().weigh(state, 0, [None, None])
    print(f"{best} {rates[0]:.3f}, {worse} {rates[1]:.3f}; solved: {weighed}")
    spread = (sum(rate * (1 - rate) for rate in rates) / games) ** 0.5
    assert rates[0] - rates[1] > 2 * spread
    assert [state.notation(0, move) for move, _ in weighed] == [best, worse]
    assert [chance for _, chance in weighed] == pytest.approx(rates, abs=0.05)


@pytest.mark.parametrize(("recruit", "move"), [(2, "bleed"), (1, "retreat")])
def test_skilled_leaves_its_school_the_stronger_candidate(recruit, move):
    rank = "seasoned:4" if move == "bleed" else "neophyte:3"
    state = position(f"{CORNERED}fighting0 Verus:{rank} | life 1 5", recruit=recruit)
    choices = {tablee.bot("skilled", state.game, seed).choose(state, 0) for seed in range(10)}
    assert choices == {state.parse(0, move)}
