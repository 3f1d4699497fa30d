"""The bots use Hades, the heroes and the titans, and stand by a partner."""

from random import Random

import pytest

import tablee
from tablee.games.cyclades.bots.forecast import Forecast
from tablee.games.cyclades.odds import battle_odds
from tests.games.cyclades.playing import called, garrison, load, own, play, position, turn
from tests.games.cyclades.test_bots import LEVELS, choice, play_turn

HADES = {"hades": True, "heroes": True}
TITANS = {"players": 4, "titans": True}
TEAMS = {**TITANS, "teams": True}
FOUR = "a 0 1 | c 1 1 | m 1 1 | j 2 1 | l 3 1 | p 3 1"
UNDER_HADES = "gods ares zeus athena poseidon"


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    "text",
    [
        "g 0 1 achilles | d 0 0 | f 0 0",
        "g 0 1 midas | gold 15 5 5",
        "g 0 1 ulysses port temple fortress",
        "g 0 1 hector | priests 2 0 0 | philosophers 3 0 0",
    ],
)
def test_a_hero_is_sacrificed_for_the_win(level, text):
    state = turn("ares", f"a 0 1 metropolis | {text}", **HADES)
    play_turn(level, state)
    assert own(state, "metropolises")[0] == 2


def test_perseus_flies_an_army_to_the_winning_metropolis():
    state = turn("zeus", "a 0 4 perseus metropolis | h 2 0 metropolis | gold 0 5 5", **HADES)
    play_turn("skilled", state)
    assert garrison(state, "h")[0] == 0


def test_it_hires_and_keeps_the_hero_who_will_found_its_last_metropolis():
    scene = "a 0 1 metropolis | gold 4 5 5 | g 0 1 port temple fortress"
    hiring = turn("ares", f"track ulysses - - | {scene}", **HADES)
    play_turn("skilled", hiring)
    assert hiring.view(0)["players"][0].get("special") == ["ulysses"]
    paying = position(f"{scene} ulysses | step upkeep | unpaid ulysses", **HADES)
    assert choice("skilled", paying) == "keep ulysses"


def test_the_undead_bridge_the_sea_and_take_the_winning_metropolis():
    scene = "a 0 0 metropolis | b 1 1 metropolis | fleets - | gold 9 5 5"
    state = turn("hades", f"{UNDER_HADES} | {scene}", **HADES)
    play_turn("skilled", state)
    assert garrison(state, "b")[0] == 0


def test_the_necropolis_never_razes_a_metropolis():
    scene = "a 0 1 metropolis | g 0 1 metropolis | gold 9 5 5"
    state = turn("hades", f"{UNDER_HADES} | {scene}", **HADES, metropolises=3)
    play_turn("skilled", state)
    assert own(state, "metropolises")[0] == 2


def test_an_open_metropolis_is_worth_less_as_hades_nears():
    scene = "a 0 0 metropolis | fleets C2:1:1 | gold 3 14 5 | recruits 1"
    calm, near = (turn("zeus", f"{scene} | threat {each}", **HADES) for each in (0, 8))
    analyst = calm.game.analyst()
    assert analyst.chances(near)[0] < analyst.chances(calm)[0]


@pytest.mark.parametrize("level", LEVELS[1:])
def test_a_titan_marches_under_athena_for_the_win(level):
    state = turn("athena", f"{FOUR} | b 0 2 titan metropolis | d 1 0 metropolis", **TITANS)
    play_turn(level, state)
    assert garrison(state, "d")[0] == 0


def test_it_bids_for_kronos_when_his_gift_wins():
    scene = f"{FOUR} | b 0 1 metropolis | k 0 1 port temple fortress | gold 1 0 0 0"
    state = position(f"gods athena kronos zeus ares poseidon | {scene}", **TITANS)
    assert choice("skilled", state) == "bid kronos 1"


def test_it_leaves_its_partner_the_god_that_wins_for_both():
    scene = f"{FOUR} | b 0 1 metropolis | k 2 1 metropolis | philosophers 2 0 3 0 | gold 9 0 2 0"
    gods = "gods athena ares zeus kronos poseidon | order 2 0 1 3 | bids athena:2:1"
    assert "athena" not in choice("skilled", position(f"{gods} | {scene}", **TEAMS))


@pytest.mark.parametrize("creature", ["medusa", "giant", "kraken"])
def test_a_creature_is_not_turned_on_a_partner(creature):
    scene = f"{FOUR} | k 2 5 temple | d 1 2 temple | fleets H9:2:3 B2:1:1"
    assert choice("skilled", called(creature, scene, **TEAMS)).split()[-1] in ("d", "B2")


def test_a_troop_is_lost_before_a_hero():
    state = turn("ares", "b 1 1 | battle b:2 achilles", **HADES)
    state.obey(0, "losses ask")
    state.apply_chance(state.parse(tablee.CHANCE, "roll 0 3"))
    assert choice("skilled", state) == "lose troop"


def test_midas_rolls_again_when_the_game_is_at_stake():
    scene = "a 0 0 metropolis | b 1 1 metropolis | battle b:0 midas"
    state = turn("ares", scene, **HADES)
    play(state, "roll 0 1")
    assert choice("skilled", state) == "reroll"


def test_the_forecast_of_a_battle_counts_heroes_and_undead_exactly():
    scene = f"{UNDER_HADES} | b 1 2 hector fortress | battle b:1 undead:2 achilles"
    state = turn("hades", scene, **HADES)
    special = {"attack_special": ["undead", "undead", "achilles"], "defence_special": ["hector"]}
    exact = battle_odds(1, 2, bonus=1, **special).attacker
    assert Forecast(state.terms).chance(state) == pytest.approx(float(exact))


def test_a_bot_finishes_a_muster_that_it_did_not_begin():
    state = turn("ares", "a 0 2 achilles metropolis | b 1 0 metropolis", **HADES)
    play(state, "muster a", "add troop")
    play_turn("skilled", state)
    assert garrison(state, "b")[0] == 0


def test_six_bots_play_the_opening_without_squandering_their_gold():
    game, dice = load(players=6, titans=True, **HADES), Random(1)
    state, bot = game.start(), tablee.bot("novice", game, 1)
    while not state.cycle:
        if state.to_move:
            state.play(state.mover, bot.choose(state, state.mover))
        else:
            state.resolve(state.outcome_at(dice.randrange(state.ticket_count())))
    assert min(own(state, "gold")) >= 4
    assert min(own(state, "income")) >= 2


def test_fleets_attack_together_and_not_one_by_one():
    """From a game in which it sent four lone fleets, in turn, against the one on E7."""
    isles = "f 0 0 | i 0 0 | n 0 1 | c 1 1 | j 2 1 | o 3 3 | gold 10 7 13 1"
    state = turn("poseidon", f"{isles} | fleets C8:0:1 D8:0:1 E7:3:1 E9:3:1", **TITANS)
    while not (text := choice("skilled", state)).startswith(("sail", "end")):
        play(state, text)
    verb, journey, fleets = text.split()
    assert (verb, journey[-2:]) == ("sail", "E7")
    assert int(fleets) > 1


def test_it_hires_no_hero_whom_it_could_not_pay():
    """From a game in which it hired two, with an income of 2, and let one go at once."""
    own_isles = "f 0 4 fortress temple | b 1 3 hector metropolis | c 3 1 achilles | j -"
    others = "a 3 1 port temple | d 1 1 | e 2 0 | g 2 2 | h 2 0 temple | i 2 0 port temple"
    cards = "track ulysses - perseus | gold 4 9 1 3 | priests 1 1 1 1 | philosophers 2 0 2 0"
    scene = f"cycle 6 | {own_isles} | {others} | {cards} | fleets F1:0:1 H3:0:1 | recruits 1"
    state = turn("zeus", scene, players=4, **HADES)
    play_turn("skilled", state)
    assert len(state.view(0)["players"][0].get("special", [])) <= 1
