"""What each opponent does, and the habits that can be read in its cards."""

import time
from collections import Counter

import pytest

import tablee
from tablee.engine.bot import Bot
from tablee.games.sacramentum.analysis.habits import Habit, noticed
from tablee.games.sacramentum.bots.prediction import foresee
from tablee.games.sacramentum.notation.position import CARDS
from tablee.games.sacramentum.rules.terms import ATTACK
from tests.games.sacramentum.bouts import position

CONTACT = "squares 2 3 | phase blow | active 0"


def shares(name, state, seat, tries=900):
    bot = tablee.bot(name, state.game, 7)
    moves = Counter(state.notation(seat, bot.choose(state, seat)) for _ in range(tries))
    return {move: count / tries for move, count in moves.items()}


def cards(text):
    return [CARDS[word] for word in text.split()]


@pytest.mark.parametrize("seat", [0, 1])
def test_13_dice_picks_each_height_as_often_and_lets_the_player_choose_first(seat):
    state = position(CONTACT)
    assert list(shares("dice", state, seat).values()) == pytest.approx([1 / 3] * 3, abs=0.05)
    assert "dice" in state.game.waiting_bots


def test_14_dice_steps_back_half_the_time_even_off_the_edge_and_never_bids():
    cornered = position("squares 1 2 | struck 0")
    assert shares("dice", cornered, 0)["retreat"] == pytest.approx(0.5, abs=0.05)
    assert shares("dice", position(), 0) == {"roll": 1}


@pytest.mark.parametrize("name", ["novice", "skilled", "master", "reader"])
def test_no_level_gives_a_duel_away(name):
    assert shares(name, position("squares 1 2 | struck 0"), 0, 40) == {"bleed": 1}
    assert shares(name, position("squares 2 3 | struck 0 | life 1 3"), 0, 40) == {"retreat": 1}


def test_novice_swings_at_the_head():
    assert shares("novice", position(CONTACT), 0)["attack high"] > 0.6


def test_master_answers_when_there_is_no_time_to_solve():
    state = position("squares 1 2 | struck 0", hp=(10, 10), length=15, faces=7)
    master = tablee.bot("master", state.game, 0)
    master.deadline = time.monotonic() - 1
    assert state.notation(0, master.choose(state, 0)) == "bleed"


class OneHeight(Bot):
    """Master's choices, but always the same card."""

    def __init__(self, game, height):
        super().__init__(game, 0)
        self.height = height
        self.master = tablee.bot("master", game, 0)

    def decide(self, known, seat, rng):
        if known.choosing_at_once():
            return known.move_at(seat, self.height)
        return self.master.decide(known, seat, rng)


@pytest.mark.parametrize("height", range(3))
def test_reader_beats_one_who_always_picks_the_same_height(height):
    game = tablee.load("sacramentum")
    batch = tablee.simulate(game, ["reader", OneHeight(game, height)], 150, 3, rotate=True)
    assert batch.bots[0].win_rate >= 0.85


def test_a_cycle_of_heights_is_foreseen():
    heights, belief = foresee(cards("al dm ah dl am dh al dm"), ATTACK)
    assert heights[2] > 0.7
    assert belief > 0.9


@pytest.mark.parametrize(
    ("text", "habits"),
    [
        ("", []),
        ("ah dl ah dm ah", []),
        ("ah dl ah dm ah dh ah", [Habit("attack", 2, 4, 4)]),
        ("am dm am dm", [Habit("both", 1, 4, 4)]),
        ("al dl al dm am dm ah dh ah", [Habit("repeats", None, 6, 8)]),
        ("al dm ah dl am dh al dm ah", [Habit("changes", None, 8, 8)]),
    ],
)
def test_a_habit_is_named_only_when_chance_would_seldom_give_it(text, habits):
    """Three alike come one time in 9, and four alike one time in 27."""
    assert noticed(cards(text)) == habits
