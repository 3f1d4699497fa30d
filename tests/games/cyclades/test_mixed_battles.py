"""Battles with undead, titans and heroes: their powers, the order of losses, and the odds."""

from fractions import Fraction
from functools import cache, partial

import pytest

from tablee.games.cyclades.odds import battle_odds
from tests.games.cyclades import playing
from tests.games.cyclades.playing import (
    garrison,
    load,
    notations,
    own,
    play,
    seen,
    special,
    told,
    why_not,
)

turn = partial(playing.turn, "hades", hades=True, heroes=True)


def siege(attackers, defenders, text=""):
    """Seat 0 attacks the islet m, with every module. Nobody has a fleet, so nobody can leave."""
    text = f"battle m:{attackers} | m 1 {defenders} | {text}"
    return playing.titan_turn("hades", text, hades=True, heroes=True)


@pytest.mark.parametrize(
    ("attackers", "defenders", "totals"),
    [
        ("1 undead titan perseus", "1 titan penthesilea", [4, 3]),
        ("0 achilles", "1", [2, 1]),
        ("1", "1 achilles", [1, 3]),
        ("0 hector", "1", [1, 1]),
        ("1", "1 hector fortress", [1, 4]),
        ("0 ulysses", "1 fortress fortress", [1, 1]),
        ("0 ulysses", "1 metropolis", [1, 1]),
        ("0 ulysses", "0 hector fortress minotaur:1", [1, 4]),
        ("1", "0 ulysses fortress", [1, 2]),
    ],
)
def test_what_each_unit_adds(attackers, defenders, totals):
    (fought,) = told(play(siege(attackers, defenders), "roll 0 0"), "round")
    assert fought["totals"] == totals


def test_a_hero_who_stays_at_home_lends_no_power():
    state = siege("1", "1 fortress", "a 0 1 ulysses achilles | e 1 1 hector penthesilea")
    (fought,) = told(play(state, "roll 1 0"), "round")
    assert (fought["totals"], fought["losses"]) == ([2, 2], [1, 1])


def test_achilles_falls_to_one_loss():
    state = siege("0 achilles", "1")
    play(state, "roll 0 2")
    assert (seen(state, "battle"), seen(state, "departed")) == (None, ["achilles"])


@pytest.mark.parametrize(
    ("attackers", "defenders", "roll", "losses"),
    [
        ("1 penthesilea", "2", "1 1", [0, 1]),
        ("2", "1 penthesilea", "1 1", [1, 0]),
        ("1 penthesilea", "2", "1 2", [1, 0]),
        ("1 penthesilea", "0 minotaur:1", "1 1", [0, 1]),
    ],
)
def test_on_a_tie_only_penthesileas_enemy_loses(attackers, defenders, roll, losses):
    (fought,) = told(play(siege(attackers, defenders), f"roll {roll}"), "round")
    assert fought["losses"] == losses


@pytest.mark.parametrize(
    ("attackers", "defenders", "seat", "first", "final"),
    [("2 midas", "3", 0, "0 2", [1, 2]), ("3", "2 midas", 1, "2 0", [2, 1])],
)
def test_midas_rolls_his_own_die_again_for_1_gold_once_a_round(
    attackers, defenders, seat, first, final
):
    state = siege(attackers, defenders, "gold 5 5 5 5")
    play(state, f"roll {first}")
    assert (state.to_move, notations(state)) == ((seat,), {"accept", "reroll"})
    play(state, "reroll")
    assert [ways for _, ways in state.chances()] == [1, 2, 2, 1]
    (fought,) = told(play(state, "roll 1"), "round")
    assert (fought["rolls"], own(state, "gold")[seat], seen(state, "step")) == (final, 4, "roll")
    play(state, f"roll {first}")
    assert seen(state, "step") == "reroll"


def test_midas_with_no_gold_is_asked_all_the_same_and_keeps_his_dice():
    state = siege("2 midas", "3", "gold 0 5 5 5")
    play(state, "roll 0 2")
    assert (notations(state), why_not(state, "reroll")) == ({"accept"}, ("gold", 1))
    assert told(play(state, "accept"), "round")[0]["rolls"] == [0, 2]


@pytest.mark.parametrize(("defenders", "roll"), [("3", "2 1"), ("3", "3 3"), ("6 hector", "0 0")])
def test_midas_is_not_asked_when_no_higher_face_would_change_the_round(defenders, roll):
    assert told(play(siege("2 midas", defenders), f"roll {roll}"), "round")


def test_a_troop_lost_beside_perseus_withdraws_to_an_own_island_and_is_not_buried():
    text = "c 0 0 | h 2 1 necropolis | b 1 4 | fleets C2:0:1 | battle b:2 perseus"
    state = turn(text)
    play(state, "roll 0 3")
    assert (state.to_move, notations(state)) == ((0,), {"withdraw a", "withdraw c"})
    play(state, "withdraw c")
    assert (garrison(state, "c"), seen(state, "battle")["attackers"]) == ((0, 1), 1)
    assert seen(state, "necropolis")["gold"] == 0


@pytest.mark.parametrize(
    ("text", "troops"),
    [
        ("b 1 1 perseus | d 1 0", 2),
        ("b 1 1 perseus", 1),  # Island d is neutral.
        ("b 1 1 perseus medusa:0 | d 1 0", 1),
        ("b 1 1 | d 1 0 perseus", 1),
    ],
)
def test_perseus_saves_a_defender_only_where_it_could_retreat_to_an_own_island(text, troops):
    state = turn(f"{text} | battle b:4")
    play(state, "roll 3 0")
    assert own(state, "troops")[1] == troops


def test_perseus_saves_no_other_unit():
    state = turn("b 1 5 | battle b:0 undead perseus")
    assert told(play(state, "roll 0 3"), "lost")[0]["unit"] == "undead"
    assert special(state, "a") == []


def test_the_standing_order_loses_undead_troops_titans_then_the_latest_hero():
    state = siege("1 undead titan hector ulysses perseus", "6", "hired hector perseus ulysses")
    lost = [each["unit"] for each in told(play(state, *["roll 0 3"] * 6), "lost")]
    assert lost == ["undead", "troop", "titan", "ulysses", "perseus", "hector"]


def test_each_owner_may_choose_the_loss_and_go_back_to_the_standing_order():
    state = siege("1 undead titan", "2 titan")
    state.command(0, "losses ask")
    state.command(1, "losses ask")
    play(state, "roll 1 1")
    assert (state.to_move, notations(state)) == ((0,), {"lose troop", "lose undead", "lose titan"})
    play(state, "lose titan")
    assert (state.to_move, notations(state)) == ((1,), {"lose troop", "lose titan"})
    assert not told(state.command(0, "losses auto"), "lost")
    state.command(1, "losses auto")
    assert (garrison(state, "m"), special(state, "m")) == ((1, 1), ["titan"])
    assert (seen(state, "battle")["attack_special"], seen(state, "step")) == (["undead"], "roll")


def test_the_minotaur_falls_after_a_hero():
    state = siege("6", "0 hector minotaur:1")
    play(state, "roll 3 0")
    assert (seen(state, "departed"), seen(state, "battle")["minotaur"]) == (["hector"], True)


def test_every_unit_retreats_together():
    state = turn("b 1 2 hector | battle b:2 undead achilles")
    play(state, "roll 1 2", "retreat d")
    assert (garrison(state, "d"), special(state, "d")) == ((1, 1), ["hector"])
    assert (garrison(state, "b"), special(state, "b")) == ((0, 2), ["achilles"])


def test_no_port_is_shown_for_a_defender_whose_last_fleet_has_sunk():
    state = turn("c 2 1 port | fleets D3:1:1 | battle D3:1 undead | choosing_losses 0")
    play(state, "roll 0 1")
    assert (seen(state, "step"), seen(state, "battle")["bonus"]) == ("lose", 0)


def test_the_odds_of_achilles_alone_against_one_troop():
    odds = battle_odds(0, 1, attack_special=["achilles"])
    assert list(vars(odds).values()) == [Fraction(ways, 36) for ways in (23, 5, 8)]


@pytest.mark.parametrize(
    ("attack", "attack_with", "defend", "defend_with", "guard"),
    [
        (1, "undead titan", 1, "titan", "fortress"),
        (1, "achilles", 1, "hector", ""),
        (1, "hector", 1, "achilles", ""),
        (1, "ulysses", 1, "", "fortress minotaur:1"),
        (1, "penthesilea", 1, "ulysses", "fortress"),
        (2, "midas", 1, "penthesilea", ""),
        (1, "perseus", 1, "midas", ""),
        (0, "achilles ulysses", 1, "", "fortress"),
        (0, "ulysses achilles", 1, "", "fortress"),
    ],
)
def test_the_odds_are_those_of_the_game_itself(attack, attack_with, defend, defend_with, guard):
    hired = [
        name for name in f"{attack_with} {defend_with}".split() if name not in ("undead", "titan")
    ]
    # With the fleet, Perseus has an island to send a troop to.
    text = f"never_retreat 0 1 | fleets C7:0:1 C6:0:1 | {'hired ' * bool(hired)}{' '.join(hired)}"
    start = siege(f"{attack} {attack_with}", f"{defend} {defend_with} {guard}", text)

    @cache
    def ends(text):
        state, total = start.game.position(text), [0, 0]
        for roll, ways in state.chances():
            after = state.copy()
            events = after.resolve(roll)
            events += play(after, "accept") if after.to_move and not told(events, "round") else []
            over = told(events, "battle_over")
            sides = ("attacker", "defender")
            chances = [over[0]["winner"] == side for side in sides] if over else ends(str(after))
            total = [t + Fraction(ways, 36) * p for t, p in zip(total, chances, strict=True)]
        return total

    units = {"attack_special": attack_with.split(), "defence_special": defend_with.split()}
    odds = battle_odds(attack, defend, guard.count("fortress"), "minotaur" in guard, **units)
    assert ends(str(start)) == [odds.attacker, odds.defender]


def ask(**query):
    odds = load().odds()
    return odds.answer(odds.query(**query))


def test_the_odds_command_takes_units_by_name():
    assert ask(attack=0, defend=1, attack_with=" Achilles, ")["attacker"] == 23 / 36
    as_the_command_line_gives_it = ["undead", "titan"]
    assert ask(attack=1, defend=2, attack_with=as_the_command_line_gives_it) == ask(
        attack=3, defend=2
    )
    assert ask(attack=1, defend=0, defend_with="titan")["both_fall"] == 10 / 36


@pytest.mark.parametrize(
    ("query", "complaint"),
    [
        ({"attack": 0}, "unless other units attack"),
        ({"attack": 1, "attack_with": "ajax"}, "must be one of undead, .* not 'ajax'"),
        ({"attack": 1, "attack_with": "midas", "defend_with": "midas"}, "a hero is named twice"),
    ],
)
def test_the_odds_command_says_what_is_wrong(query, complaint):
    with pytest.raises(ValueError, match=complaint):
        ask(defend=1, **query)
