"""Territories, Kronos and his titans (rules 45 to 50)."""

from itertools import permutations

import pytest

from tests.games.cyclades.playing import (
    GREAT_ISLAND,
    garrison,
    island,
    load,
    merged,
    notations,
    own,
    play,
    play_until,
    position,
    seen,
    special,
    titan_turn,
    why_not,
)

GODS = ("zeus", "ares", "athena", "poseidon", "kronos")
THIRD = "gods zeus ares kronos athena poseidon"


def destinations(state, start):
    return "".join(sorted({text[len(start)] for text in notations(state, start)}))


def test_45_titans_start_by_free_placement_on_their_own_map():
    state = load(titans=True).start()
    assert (seen(state, "cycle"), own(state, "gold"), len(seen(state, "islands"))) == (
        0,
        [7] * 3,
        16,
    )


def test_45_a_territory_is_an_island_and_a_sea_space_pays_each_of_its_horns():
    state = titan_turn("ares", "fleets E7:0:1 I2:1:2 | g -")
    assert own(state, "income") == [1 + 2, 3, 3, 1]
    assert why_not(state, "march", origin="a", place="d") == ("last_island", 0)
    play(state, "end", "horn e")
    assert own(state, "gold")[1:] == [7 + 1, 7 + 4, 7 + 1]


def test_46_troops_move_to_a_neighbour_or_along_a_chain():
    assert destinations(titan_turn("ares"), "march a-") == "bde"
    assert destinations(titan_turn("ares", "fleets C6:0:1 C7:0:1"), "march a-") == "bdem"


def test_46_troops_retreat_likewise():
    state = titan_turn("ares", "e 1 3 | battle e:3 | fleets D6:0:1 C6:0:1 C7:0:1")
    play(state, "roll 1 1")
    assert destinations(state, "retreat ") == "fhi"
    play(state, "stay")
    assert destinations(state, "retreat ") == "ahim"


@pytest.mark.parametrize(
    ("players", "left", "was_open", "opened", "leading"),
    [
        (3, 3, 2, 2, 2),
        (4, 4, 3, 3, 2),
        (5, 5, 4, 4, 1),
        (6, 6, 5, 5, 0),
        (3, 2, 2, 2, 2),
        (4, 3, 3, 2, 2),
        (6, 5, 5, 4, 0),
    ],
)
def test_47_one_god_fewer_is_open_and_the_closed_come_first(
    players, left, was_open, opened, leading
):
    homes = " | ".join(f"{'abcdef'[seat]} {seat} 1" for seat in range(left))
    text = f"{homes} | step gods | gods {' '.join(GODS)} | open {was_open}"
    state = position(text, players=players, titans=True)
    columns = [each for each in permutations(GODS) if set(each[:leading]) <= set(GODS[was_open:])]
    assert notations(state) == {" ".join(["gods", *each]) for each in columns}
    assert {ways for _, ways in state.chances()} == {1}
    play_until(state, "bid")
    assert sum(god["open"] for god in seen(state, "gods")) == opened


def test_48_first_in_the_column_kronos_gives_a_titan_and_sells_one():
    state = titan_turn("kronos")
    assert notations(state) == {"end", "recruit titan a", "recruit titan b"}
    play(state, "recruit titan a")
    assert own(state, "gold")[0] == 7
    play(state, "recruit titan a")
    assert (own(state, "gold")[0], special(state, "a")) == (5, ["titan"] * 2)
    assert why_not(state, "recruit") == ("sold_out", 0)


def test_48_lower_down_he_gives_one_building_of_a_god_above_him():
    state = titan_turn("kronos", f"{THIRD} | track fates - -")
    assert notations(state, "build") == {
        f"build {kind} {letter}" for kind in ("temple", "fortress") for letter in "ab"
    }
    play(state, "recruit titan b", "build fortress a")
    assert (own(state, "gold")[0], island(state, "a")["buildings"]) == (5, ["fortress"])
    assert why_not(state, "build", what="temple") == ("gift_taken", 0)
    assert why_not(state, "recruit") == ("sold_out", 0)
    assert "call fates" in notations(state)


def test_48_his_building_may_found_a_metropolis():
    state = titan_turn("kronos", f"{THIRD} | a 0 1 port temple university")
    play(state, "build fortress b", "metropolis a")
    assert own(state, "metropolises")[0] == 1


def test_48_hades_may_cover_him():
    text = f"{GREAT_ISLAND} | {THIRD} | hades 1"
    state = position(text, players=4, titans=True, hades=True)
    assert {text.split()[1] for text in notations(state, "bid")} == {"zeus", "ares", "hades"}


def test_49_a_player_has_three_titans_and_a_lost_one_can_be_recruited_again():
    state = titan_turn("kronos", "a 0 0 titan:3 | e 1 5")
    assert why_not(state, "recruit") == ("limit", 3)
    play(state, "march a-e titan", "roll 1 1", "recruit titan b")
    assert (special(state, "a"), special(state, "b")) == (["titan"] * 2, ["titan"])


def test_49_with_ares_a_titan_moves_as_a_troop_does_and_50_the_count_does_not_rise():
    state = titan_turn("ares", "a 0 1 titan")
    play(state, "march a-b 1", "march a-b titan", "march b-c 2 titan")
    assert (own(state, "gold")[0], seen(state, "turn")["titan_price"]) == (4, 1)


@pytest.mark.parametrize("god", ["zeus", "athena", "poseidon", "kronos"])
def test_50_three_titan_moves_cost_6_gold_across_ones_titans(god):
    state = titan_turn(god, "a 0 1 titan | b 0 1 titan | gold 9 7 7 7")
    play(state, "march b-c titan", "march a-b 1 titan", "march c-b titan")
    assert own(state, "gold")[0] == 9 - 6
    assert why_not(state, "march", origin="b") == ("gold", 1)


def test_50_a_titan_takes_any_units_and_none_go_without_one():
    state = titan_turn("zeus", "a 0 2 titan hector midas", heroes=True)
    assert why_not(state, "march", origin="b") == ("wrong_god", 0)
    assert all("titan" in text for text in notations(state, "march"))
    play(state, "muster a", "add troop", "add midas")
    assert not notations(state, "march")
    play(state, "add titan", "march a-b 1 titan midas")
    assert (garrison(state, "a"), special(state, "a")) == ((0, 1), ["hector"])


def test_50_under_hades_a_titan_needs_no_undead_and_with_one_the_move_is_the_gods():
    state = titan_turn("hades", "a 0 1 titan | gold 20 7 7 7", hades=True)
    purses = []
    for move in ("a-b titan", "b-a titan", None, "a-b 1 undead titan", None):
        play(state, f"march {move}" if move else "recruit undead_troop a")
        purses.append(own(state, "gold")[0])
    assert purses == [19, 17, 17, 16, 15]
    assert seen(state, "turn")["titan_price"] == 3


def test_50_under_another_god_an_undead_goes_only_behind_a_titan():
    state = titan_turn("zeus", "a 0 0 undead titan | hades 1", hades=True)
    assert notations(state, "march a-b") == {"march a-b titan", "march a-b undead titan"}


def test_50_the_count_starts_again_each_turn_and_apollo_moves_no_titan():
    text = "bids zeus:0:1 ares:1:1 | gods zeus ares athena kronos poseidon | turn zeus"
    titans = "a 0 1 titan | e 1 1 titan | d 2 1 titan | titan_moves 2"
    state = position(merged(GREAT_ISLAND, text, titans), players=4, titans=True)
    play(state, "end")
    assert seen(state, "turn")["titan_price"] == 1
    play(state, "end")
    assert notations(state) == {"horn d", "horn g"}


def test_medusa_holds_a_titan_and_the_harpy_takes_none():
    state = titan_turn("zeus", "a 0 1 titan medusa:1 | e 1 0 titan | track harpy - -")
    assert why_not(state, "march", origin="a") == ("medusa", 0)
    play(state, "call harpy")
    assert why_not(state, "remove", place="e") == ("not_ordinary", 0)


def test_more_than_eight_units_move_together():
    state = titan_turn("ares", "a 0 8 titan:3 | b 0 0")
    play(state, "march a-b 8 titan titan titan")
    assert (garrison(state, "a"), garrison(state, "b")) == ((0, 0), (0, 8))


def test_48_his_building_is_given_once_in_a_copy_too_and_again_in_a_later_turn():
    state = titan_turn("kronos", THIRD)
    play(state, "build temple a")
    assert not notations(state.copy(), "build")
    play(state, "end")
    play_until(state, "gods")
    play(state, "gods athena poseidon kronos zeus ares", "apollo", "apollo", "apollo")
    play(state, "bid kronos 1")
    assert "build port a" in notations(state)


def test_50_a_titans_march_ends_a_sail():
    state = titan_turn("poseidon", "a 0 1 titan | fleets A1:0:1")
    play(state, "sail A1-A2 1", "march a-b titan", "sail A2-A3 1")
    assert own(state, "gold")[0] == 7 - 3
