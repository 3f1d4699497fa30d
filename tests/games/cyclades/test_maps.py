"""The built-in maps, and maps of one's own."""

from itertools import combinations

import pytest

import tablee
from tablee.games.cyclades.archipelago import Archipelago, MapFile, built_in
from tests.games.cyclades.playing import own

STRAIT = {
    "rows": ["a . b", ". . . .", "c c $ d d"],
    "islands": {"a": "Ios", "b": "Anafi", "c": "Sifnos", "d": "Amorgos"},
    "horns": {"a": 3},
    "starts": [
        [{"islands": ["a", "d"], "fleets": ["B1"]}, {"islands": ["b", "c"], "fleets": ["C3"]}]
    ],
}

# Three territories ring a fourth, and an islet lies off them.
MAINLAND = {
    "rows": ["2 a a .", ". b d c 3", "$ b c .", ". . . . e"],
    "islands": {"a": "Oia", "b": "Fira", "c": "Kamari", "d": "Pyrgos", "e": "Anafi"},
}


def with_start(islands, fleets):
    return {"starts": [[STRAIT["starts"][0][0], {"islands": islands, "fleets": fleets}]]}


@pytest.mark.parametrize(
    ("players", "spaces", "islands"), [(5, 91, 13), (4, 69, 10), (3, 47, 8), (2, 47, 8)]
)
def test_the_published_sizes(players, spaces, islands):
    assert (len(built_in(players).spaces), len(built_in(players).islands)) == (spaces, islands)


def test_small_islands_have_printed_horns():
    horns = {(len(island.spaces), island.horns) for island in built_in(5).islands.values()}
    assert horns == {(1, 2), (2, 1), (3, 0), (4, 0)}


def test_a_space_touches_the_six_round_it():
    assert set(built_in(4).spaces["F5"].neighbours) == {"E4", "E5", "F4", "F6", "G4", "G5"}


def test_a_map_of_ones_own_is_played_and_recorded_whole():
    game = tablee.load("cyclades", players=2, map=STRAIT)
    assert own(game.start(), "income") == [3 + 1, 2 + 1 + 1]
    assert tablee.load("cyclades", **game.settings()) == game
    assert tablee.simulate(game, ["random", "random"], 2, 1).unfinished == 0


def test_letter_case_spaces_and_gaps_change_nothing():
    rows = ["  - A.B - ", "-....-", "- C C $ D D -\r"]
    untidy = STRAIT | {"rows": rows} | with_start([" B", "C"], ["c3 "])
    starts = [tablee.load("cyclades", players=2, map=each).start() for each in (STRAIT, untidy)]
    assert starts[0].view(0) == starts[1].view(0)


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"rows": ["a ? b", ". . . .", "c c $ d d"]}, "space A2 is '\\?'"),
        ({"rows": ["a . b", ". . .", "c c $ d d"]}, "row B must be longer or shorter"),
        ({"rows": ["a . b", ". . . .", "c c $ d a"]}, "island a is in pieces: C5"),
        ({"rows": ["a 4 b", ". . . .", "c c $ d d"]}, "space A2 is '4'; valid: . \\$ 2 3 -"),
        ({"rows": ["a . b", "- - - -", "c c d d -"]}, "island c touches no sea, nor does any"),
        ({"rows": ["a . b", ". . . .", "c c $ . ."]}, "island 'd' is in none of the rows"),
        ({"rows": ["a . b", ". . . .", "c c $ d d", ". - - - - -"]}, "from A2 to D1"),
        ({"rows": ["." * 15, "." * 14] * 5}, "at most 126 sea spaces, not 145"),
        ({"rows": ["."] * 16}, "at most 15"),
        ({"islands": {"a": "Ios"}}, "island b, at A3, has no name"),
        ({"islands": STRAIT["islands"] | {"b": "An\tafi"}}, "b cannot be printed: .* U\\+0009"),
        ({"starts": [[{"islands": ["a"], "fleets": []}] * 7]}, "from 2 to 6 seats, not 7"),
        (with_start(["a"], []), "island a is given twice"),
        (with_start(["z"], []), "'z' is not an island"),
        (with_start(["b"], ["A1"]), "'A1' is not a sea space"),
        (with_start(["b"], ["B1"]), "two players have a fleet on B1"),
    ],
)
def test_a_bad_map_names_what_is_at_fault(change, complaint):
    with pytest.raises(ValueError, match=complaint):
        tablee.load("cyclades", players=2, map=STRAIT | change)


def test_a_name_may_hold_a_no_break_space():
    names = MAINLAND["islands"] | {"e": "Nea\u00a0Kameni"}
    assert Archipelago(MapFile(**MAINLAND | {"islands": names})).islands["e"].name == names["e"]


def test_a_map_must_suit_the_number_of_players():
    with pytest.raises(ValueError, match="the map is for 2 players, not 4"):
        tablee.load("cyclades", map=STRAIT)


def test_a_map_is_its_content_and_never_a_path():
    with pytest.raises(ValueError, match="map must be an object"):
        tablee.load("cyclades", map="maps/medium.json")


def test_islands_that_touch_are_territories_of_one_land_mass():
    archipelago = Archipelago(MapFile(**MAINLAND))
    neighbours = {letter: "".join(each.neighbours) for letter, each in archipelago.islands.items()}
    assert neighbours == {"a": "bcd", "b": "acd", "c": "abd", "d": "abc", "e": ""}
    assert [letter for letter, each in archipelago.islands.items() if not each.coast] == ["d"]
    assert archipelago.land_masses == (("a", "b", "c", "d"), ("e",))
    assert archipelago.starts == {}


def test_a_sea_space_has_up_to_three_horns():
    spaces = Archipelago(MapFile(**MAINLAND)).spaces
    horns = {name: space.horns for name, space in spaces.items() if space.trade}
    assert horns == {"A1": 2, "B5": 3, "C1": 1}


def test_a_set_up_may_have_six_seats():
    six = [{"islands": [letter], "fleets": []} for letter in "abcdef"]
    names = {letter: letter for letter in "abcdef"}
    file = MapFile(rows=["abcdef", "....."], islands=names, starts=[six])
    assert list(Archipelago(file).starts) == [6]


def test_a_stored_map_is_written_with_the_keys_that_it_had():
    assert MapFile(**STRAIT).model_dump(mode="json") == STRAIT


@pytest.mark.parametrize(("players", "great_islands"), [(3, 1), (4, 1), (5, 2), (6, 2)])
def test_the_maps_of_titans(players, great_islands):
    archipelago = built_in(players, titans=True)
    islands = archipelago.islands.values()
    territories = [each for each in islands if each.neighbours]
    assert sum(len(mass) > 1 for mass in archipelago.land_masses) == great_islands
    assert len(islands) > max(2 * players, len(territories))
    assert all(2 <= len(each.spaces) <= 4 for each in territories)
    assert all(2 <= len(each.neighbours) <= 6 for each in territories)
    assert any(not each.coast for each in territories)
    assert {each.horns for each in territories} == {0, 1, 2, 3}
    assert {archipelago.spaces[name].horns for name in archipelago.seas} == {0, 1, 2, 3}
    assert len(archipelago.seas) <= 62
    assert not archipelago.starts


@pytest.mark.parametrize("players", [3, 4, 5, 6])
def test_placing_first_on_a_map_of_titans_is_worth_one_gold_a_cycle_at_most(players):
    """Each in turn takes the two islands, and two seas that touch them, that pay the most."""
    archipelago, taken, incomes = built_in(players, titans=True), set(), []

    def settle(pair):
        coast = {name for island in pair for name in island.coast} - taken
        seas = sorted((archipelago.spaces[name].horns, name) for name in coast)[-2:]
        places = seas + [(island.horns, island.letter) for island in pair]
        return sum(horns for horns, _ in places), [name for _, name in places]

    for _ in range(players):
        free = [island for letter, island in archipelago.islands.items() if letter not in taken]
        income, places = max(map(settle, combinations(free, 2)))
        incomes.append(income)
        taken.update(places)
    assert max(incomes) - min(incomes) <= 1


def test_the_two_great_islands_are_as_large_and_as_rich_as_each_other():
    archipelago = built_in(6, titans=True)
    west, east = (mass for mass in archipelago.land_masses if len(mass) > 1)
    horns = [sum(archipelago.islands[letter].horns for letter in mass) for mass in (west, east)]
    assert (len(west), horns[0]) == (len(east), horns[1])
