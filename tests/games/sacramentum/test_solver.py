"""The exact values, against the published figures and against plain iteration."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import tablee
from tablee.engine.analysis import HOW_IT_ENDED
from tablee.games.sacramentum.bots.equations import solve_chain, solve_matrix
from tablee.games.sacramentum.bots.graph import Graph
from tablee.games.sacramentum.bots.players import Master
from tablee.games.sacramentum.bots.solver import Solution
from tablee.games.sacramentum.bots.styles import Style
from tablee.games.sacramentum.odds import DuelQuery, answer
from tests.games.sacramentum.bouts import play, position, step_at_random


def win(**query):
    return answer(DuelQuery(**query))["win"]


@pytest.mark.parametrize(
    ("query", "figure"),
    [
        ({}, 0.5),
        ({"hp": (4, 3)}, 0.583569),
        ({"hp": (5, 1)}, 0.810674),
        ({"hp": (5, 1), "bids": False}, 0.810653),
        ({"against": "dice"}, 0.684891),
    ],
)
def test_the_known_figures(query, figure):
    assert win(**query) == pytest.approx(figure, abs=5e-7)


def test_rolled_profiles_are_the_mean_of_the_duels_that_they_give():
    chances = {3: 3 / 6, 4: 2 / 6, 5: 1 / 6}
    mean = sum(
        chances[ours] * chances[theirs] * win(hp=(ours, theirs), against="dice")
        for ours in chances
        for theirs in chances
    )
    assert win(hp="rolled", against="dice") == pytest.approx(mean)


def test_with_bids_off_the_seats_are_alike_on_the_longest_walkway():
    lead = win(hp=(4, 2), length=15, bids=False)
    assert lead > 0.5
    assert lead + win(hp=(2, 4), length=15, bids=False) == pytest.approx(1, abs=1e-9)


@pytest.mark.parametrize("options", [{"hp": (4, 3)}, {"hp": (5, 2), "length": 7, "bonus": 4}])
def test_each_value_follows_from_those_one_step_later(options):
    """Every outcome and every pair of cards is played through the public rules."""
    game, dice = tablee.load("sacramentum", **options), random.Random(2)
    analyst = game.analyst()

    def worth(state, *steps):
        state = state.copy()
        for seat, move in steps:
            state.resolve(move) if seat == tablee.CHANCE else state.play(seat, move)
        return (state.result or analyst.chances(state))[0]

    for _ in range(12):
        state = game.start()
        while state.result is None:
            if len(state.to_move) == 2:
                matrix = [
                    [worth(state, (0, a), (1, b)) for b in state.moves(1)] for a in state.moves(0)
                ]
                assert worth(state) == pytest.approx(solve_matrix(matrix)[0], abs=1e-9)
                step_at_random(state, dice)
            elif state.to_move:
                (seat,) = state.to_move
                best = (min if seat else max)(
                    worth(state, (seat, move)) for move in state.moves(seat)
                )
                assert worth(state) == pytest.approx(best, abs=1e-9)
            else:
                rolls = [worth(state, (tablee.CHANCE, outcome)) for outcome, _ in state.chances()]
                assert worth(state) == pytest.approx(sum(rolls) / len(rolls), abs=1e-9)
            step_at_random(state, dice)


@pytest.mark.parametrize("options", [{}, {"hp": (5, 1)}, {"hp": (2, 4), "length": 9, "bonus": 3}])
@pytest.mark.parametrize("seat", [0, 1])
def test_a_best_response_gains_nothing_against_master(options, seat):
    game = tablee.load("sacramentum", **options)
    start = game.start()
    styles = [None, None]
    styles[seat] = AsPlayed(Master(game, 0))
    against_master = Solution(Graph(), styles, lambda end: end.result[0]).value(start)
    assert against_master == pytest.approx(game.analyst().chances(start)[0], abs=1e-8)


class AsPlayed(Style):
    def __init__(self, bot):
        self.bot = bot

    def mix(self, duel, seat):
        return list(self.bot.mix(duel, seat))


def test_the_levels_rise_against_a_best_response_and_against_each_other():
    novice, skilled, master = (win(playing=level) for level in ("novice", "skilled", "best"))
    assert novice < skilled < master
    assert win(playing="novice", against="random") > 0.7
    assert win(playing="skilled", against="novice") > 0.55


def test_the_coach_knows_the_best_reply_to_dice_from_either_seat():
    start = position()
    analyst = start.game.analyst()
    assert analyst.exact
    assert analyst.weigh(start, 0, [None, "dice"])[0][1] == pytest.approx(0.684891, abs=5e-7)
    assert analyst.weigh(start, 0, [None, "master"])[0][1] == pytest.approx(0.5)
    play(start, "0: roll")
    assert analyst.weigh(start, 1, ["dice", None])[0][1] == pytest.approx(0.684891, abs=5e-7)


def test_the_coach_ignores_a_card_that_is_not_turned_and_follows_those_that_are():
    text = "squares 2 3 | phase blow | active 1 | cards1 al al al al | chosen - "
    analyst = position().game.analyst()
    high, low = (analyst.weigh(position(text + card), 0, [None, None]) for card in ("high", "low"))
    assert high == low
    assert position(text + "-").notation(0, high[0][0]) == "defend low"
    assert len({chance for _, chance in high}) == 1


def test_a_chain_with_a_loop():
    """A fair walk on four squares, from which the right end pays 1."""
    rows = [{1: 0.5}, {0: 0.5, 2: 0.5}, {1: 0.5}]
    assert solve_chain(rows, [0.0, 0.0, 0.5]) == pytest.approx([0.25, 0.5, 0.75])


@given(st.integers(1, 4), st.integers(1, 4), st.randoms(use_true_random=True))
def test_neither_side_can_improve_on_a_solved_matrix(height, width, dice):
    payoffs = [[dice.randrange(5) / 4 for _ in range(width)] for _ in range(height)]
    value, rows, columns = solve_matrix(payoffs)
    assert (sum(rows), sum(columns)) == pytest.approx((1, 1))
    assert min(rows + columns) > -1e-9
    for line in payoffs:
        assert sum(a * b for a, b in zip(line, columns, strict=True)) < value + 1e-9
    for line in zip(*payoffs, strict=True):
        assert sum(a * b for a, b in zip(line, rows, strict=True)) > value - 1e-9


def test_the_measures_of_a_short_duel():
    state = position(length=3)
    events = play(
        state, "0: bid", "1: roll", "4-4", "0: attack low", "1: defend high", "1: retreat"
    )
    measures = {(each.chart, each.key, each.value) for each in state.game.measures(events, state)}
    assert measures >= {
        (HOW_IT_ENDED, "a fall", None),
        ("How exchanges end", "a blow", None),
        ("Length in exchanges", 1, None),
        ("Win rate by life points bid", 1, 1),
        ("Win rate by life points bid", 0, 0),
    }


def test_an_observation_is_turned_to_face_its_seat():
    observe = position().game.encoding().observe
    left = observe(position("life 3 1 | squares 1 2 | struck 0 | active 1").view(0), 0)
    right = observe(position("life 1 3 | squares 4 5 | struck 1 | active 0").view(1), 1)
    assert (left[0], right[0]) == (0, 1)
    assert left[1:] == right[1:]
