"""The duel, rule by rule."""

from collections import Counter
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

import tablee
from tests.games.sacramentum.bouts import legal, play, position, seen, step_at_random

HEIGHTS = ("low", "middle", "high")
CONTACT = "squares 2 3 | phase blow | active 0"


@pytest.mark.parametrize(("length", "squares"), [(3, [1, 3]), (5, [2, 4]), (15, [7, 9])])
def test_1_fighters_start_on_either_side_of_the_middle(length, squares):
    assert seen(tablee.load("sacramentum", length=length).start(), "squares") == squares


def test_2_life_is_three_each_unless_agreed():
    assert seen(tablee.load("sacramentum").start(), "life") == [3, 3]
    assert seen(tablee.load("sacramentum", hp=(10, 1)).start(), "life") == [10, 1]


@pytest.mark.parametrize(
    ("face", "rank", "life"),
    [
        *[(face, "neophyte", 3) for face in "123"],
        *[(face, "seasoned", 4) for face in "45"],
        ("6", "trained", 5),
    ],
)
def test_2_a_profile_is_rolled_for_each_fighter(face, rank, life):
    state = tablee.load("sacramentum", hp="rolled").start()
    assert [weight for _, weight in state.chances()] == [1] * 6
    first, _ = play(state, face, "6")
    assert first.data["rank"] == rank
    assert seen(state, "life", "to_move") == ([life, 5], [0])


def test_3_a_card_is_never_used_up():
    state = position(CONTACT + " | cards0 al am ah | cards1 dl dm dh")
    assert legal(state, 0) == ["attack low", "attack middle", "attack high"]
    assert legal(state, 1) == ["defend low", "defend middle", "defend high"]


def test_4_arms_change_the_picture_alone():
    usual, other = position(CONTACT), position(CONTACT, arms=("axe", "round", "sword", "square"))
    assert usual.view(0) == other.view(0)
    assert 'href="#sacramentum-guard-sword"' in other.game.picture(other)
    assert 'href="#sacramentum-guard-sword"' not in usual.game.picture(usual)


def test_5_a_bid_is_paid_aloud_before_any_die():
    state = position()
    play(state, "0: bid")
    assert state.view(1)["life"] == [2, 3]
    assert state.view(1)["said"] == ["bid", None]
    assert state.chances() == ()


def test_5_a_bid_adds_one_and_is_not_refunded():
    state = position()
    play(state, "0: bid", "1: bid", "3-4")
    assert seen(state, "active", "life") == (1, [2, 2])
    state = position()
    play(state, "0: bid", "1: roll", "3-3")
    assert seen(state, "active") == 0


def test_5_the_last_point_cannot_be_bid():
    assert legal(position("life 1 3"), 0) == ["roll"]
    assert legal(position("life 2 3"), 0) == ["roll", "bid"]


@pytest.mark.parametrize(("text", "first"), [("", 0), ("active 0", 0), ("active 1", 1)])
def test_5_the_last_active_speaks_first(text, first):
    state = position(text)
    assert state.to_move == (first,)
    play(state, f"{first}: roll")
    assert state.to_move == (1 - first,)


def test_5_the_bonus_lasts_through_rerolls_and_no_longer():
    state = position()
    play(state, "0: bid", "1: roll", "3-4", "5-5")
    assert seen(state, "active") == 0
    play(state, "0: attack low", "1: defend high", "1: bleed", "0: roll", "1: roll", "3-4")
    assert seen(state, "active") == 1


def test_5_with_bids_off_nothing_is_asked():
    state = position(bids=False)
    assert state.to_move == ()
    play(state, "6-1", "0: attack low", "1: defend high", "1: bleed")
    assert len(state.chances()) == 36


def test_6_the_first_tie_is_rolled_again():
    state = position(bids=False)
    play(state, "2-2")
    assert seen(state, "active", "to_move", "squares") == (None, [], [2, 4])


@pytest.mark.parametrize("active", [0, 1])
def test_6_a_later_tie_swaps_the_roles(active):
    state = position(f"active {active}", bids=False)
    play(state, "2-2")
    assert seen(state, "active") == 1 - active


def test_6_the_die_and_the_bonus_are_options():
    state = position(faces=10, bonus=3)
    play(state, "0: bid", "1: roll")
    assert len(state.chances()) == 100
    play(state, "8-10")
    assert seen(state, "active") == 0


@pytest.mark.parametrize(
    ("before", "roll", "after"),
    [("2 4", "6-1", [3, 4]), ("2 4", "1-6", [2, 3]), ("2 3", "6-1", [2, 3])],
)
def test_7_the_active_fighter_advances_unless_in_contact(before, roll, after):
    state = position(f"squares {before}", bids=False)
    play(state, roll)
    assert seen(state, "squares") == after


@pytest.mark.parametrize(("attack", "defence"), list(product(HEIGHTS, HEIGHTS)))
def test_8_only_the_same_height_parries_whoever_chooses_first(attack, defence):
    cards = [f"0: attack {attack}", f"1: defend {defence}"]
    one, other = position(CONTACT), position(CONTACT)
    assert one.to_move == (0, 1)
    assert play(one, *cards) == play(other, *reversed(cards))
    assert str(one) == str(other)
    assert seen(one, "phase") == ("riposte" if attack == defence else "struck")


def test_8_a_card_is_secret_until_both_are_chosen():
    high, low = position(CONTACT), position(CONTACT)
    assert play(high, "0: attack high") == play(low, "0: attack low")
    assert (high.view(1), high.view(None)) == (low.view(1), low.view(None))
    assert high.view(0)["chosen"] == "attack high"
    assert len({str(high.imagine(1, seed)) for seed in range(30)}) == 3
    (turned,) = play(high, "1: defend low")
    assert turned.reveals
    assert seen(high, "shown") == [["attack high"], ["defend low"]]


@pytest.mark.parametrize(
    ("step", "squares", "life"),
    [
        ("0: retreat", [1, 3], [3, 3]),
        ("1: retreat", [2, 4], [3, 3]),
        ("1: bleed", [2, 3], [3, 2]),
    ],
)
def test_9_the_struck_gives_a_square_or_a_point(step, squares, life):
    state = position(f"squares 2 3 | struck {step[0]}")
    play(state, step)
    assert seen(state, "squares", "life", "phase") == (squares, life, "bidding")


def test_10_a_riposte_swaps_the_cards_but_not_the_initiative():
    state = position(CONTACT)
    play(state, "0: attack low", "1: defend low", "1: attack high", "0: defend low")
    assert seen(state, "to_move", "squares") == ([0], [2, 3])
    play(state, "0: retreat")
    assert seen(state, "active", "to_move") == (0, [0])


def test_10_after_two_parries_nobody_moves():
    state = position(CONTACT)
    play(state, "0: attack low", "1: defend low", "1: attack high", "0: defend high")
    assert seen(state, "phase", "squares", "life") == ("bidding", [2, 3], [3, 3])


@pytest.mark.parametrize(
    ("text", "step", "how", "result"),
    [
        ("squares 1 2 | struck 0", "0: retreat", "fell", (0, 1)),
        ("squares 4 5 | struck 1", "1: retreat", "fell", (1, 0)),
        ("squares 2 3 | struck 1 | life 3 1", "1: bleed", "died", (1, 0)),
    ],
)
def test_11_a_fall_or_a_death_loses(text, step, how, result):
    state = position(text)
    assert [event.kind for event in play(state, step)] == [how]
    assert state.result == result == position(str(state)).result


def test_12_the_winner_alone_swears_and_only_once():
    state = position("squares 4 6")
    with pytest.raises(tablee.IllegalMove, match="who has won"):
        state.command(1, "swear")
    assert [event.kind for event in state.command(0, " Swear ")] == ["sworn"]
    with pytest.raises(tablee.IllegalMove, match="already"):
        position(str(state)).command(0, "swear")


@pytest.mark.parametrize("text", ["", "life 3 3 | resigned 1"])
def test_12_there_is_no_oath_without_a_victory_on_the_walkway(text):
    with pytest.raises(tablee.IllegalMove, match="who has won"):
        position(text).command(0, "swear")


def test_random_cards_end_an_exchange_in_a_blow_six_times_in_nine():
    ends = Counter()
    for attack, defence, riposte, guard in product(HEIGHTS, repeat=4):
        state = position(CONTACT)
        play(state, f"0: attack {attack}", f"1: defend {defence}")
        if seen(state, "phase") == "riposte":
            play(state, f"1: attack {riposte}", f"0: defend {guard}")
        ends[state.to_move if seen(state, "phase") == "struck" else "two parries"] += 1
    assert ends == {(1,): 81 * 2 / 3, (0,): 81 * 2 / 9, "two parries": 81 / 9}


@given(
    st.randoms(use_true_random=True),
    st.sampled_from(range(3, 16, 2)),
    st.tuples(st.integers(1, 10), st.integers(1, 10)),
)
def test_life_only_falls_and_the_fighters_stay_within_reach(dice, length, hp):
    state = tablee.load("sacramentum", length=length, hp=hp).start()
    while state.result is None:
        before = seen(state, "life")
        step_at_random(state, dice)
        life, (left, right) = seen(state, "life", "squares")
        assert all(0 <= was - now <= 1 for was, now in zip(before, life, strict=True))
        assert right - left in (1, 2)
        assert (state.result is None) == (min(life) > 0 and left >= 1 and right <= length)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"length": 4}, "length must be odd"),
        ({"length": 17}, "length must be from 3 to 15"),
        ({"hp": (3, 11)}, "at most 10"),
        ({"hp": 3}, "hp must be two numbers"),
        ({"arms": ("net", "round", "axe", "round")}, "one of 'gladius', 'sword', 'axe'"),
        ({"arms": "axe"}, "weapon and shield"),
        ({"faces": 1}, "faces must be from 2 to 20"),
    ],
)
def test_a_wrong_option_names_its_cause(options, cause):
    with pytest.raises(ValueError, match=cause):
        tablee.load("sacramentum", **options)


def test_options_are_read_as_people_type_them():
    assert tablee.load("sacramentum", hp="4, 3") == tablee.load("sacramentum", hp=(4, 3))
    assert tablee.load("sacramentum", hp=" Rolled") == tablee.load("sacramentum", hp="rolled")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("squares 4 2", "lower square"),
        ("squares 1 5", "at most one square"),
        ("phase blow", "in contact"),
        ("life 0 0", "only one"),
        ("phase over", "dead or has fallen"),
        ("life 4 3 | full 3 3", "cannot have 4"),
        ("said - bid", "seat 0 speaks first"),
        (CONTACT + " | chosen high low", "only one seat"),
        (CONTACT + " | chosen up -", "low, middle, high"),
        ("cards0 xx", "al, am, ah"),
        ("sworn", "no place"),
        ("life 0 0 | phase ludus", "belongs to a campaign"),
    ],
)
def test_a_position_that_could_not_be_played_on_is_refused(text, cause):
    with pytest.raises(ValueError, match=cause):
        position(text)
