"""Set-up, the frame of a cycle, and the end (rules 1 to 8, 12, 16 and 27 to 29)."""

import pytest

from tests.games.cyclades.playing import (
    island,
    load,
    notations,
    own,
    play,
    position,
    seen,
    told,
    turn,
)

COLUMN = "gods zeus ares poseidon athena"


def open_gods(state):
    return [god["god"] for god in seen(state, "gods") if god["open"]]


def pass_cycle(state):
    """Everyone goes to Apollo."""
    events = play(state, *["apollo"] * len(seen(state, "order")))
    return events + play(state, min(notations(state, "horn")))


def draw(state):
    while seen(state, "step") == "draw":
        play(state, min(notations(state) - {"draw chimera"}))


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_1_each_player_starts_alike(players):
    state = load(players=players).start()
    for key, number in {"gold": 5, "troops": 2, "fleets": 2, "income": 2}.items():
        assert own(state, key) == [number] * players
    owned = [each for each in seen(state, "islands").values() if each["owner"] is not None]
    assert [each["troops"] for each in owned] == [1] * 2 * players


@pytest.mark.parametrize(("players", "orders"), [(2, 6), (3, 6), (4, 24), (5, 120)])
def test_4_every_bidding_order_is_as_likely(players, orders):
    assert [weight for _, weight in load(players=players).start().chances()] == [1] * orders


def test_5_creatures_then_gods_then_income_then_offerings():
    state = load().start()
    events = play(state, "order 2 0 1", "draw harpy", "draw giant", "draw siren", COLUMN)
    assert [event.kind for event in events] == ["order", "cycle", *["drawn"] * 3, "gods", "income"]
    assert state.to_move == (2,)
    assert own(state, "gold") == [7, 7, 7]
    assert seen(state, "track") == ["harpy", "giant", "siren"]


@pytest.mark.parametrize(
    ("track", "slid", "discards"),
    [
        ("harpy giant siren", ["giant", "siren", None], ["harpy"]),
        ("- giant siren", ["giant", "siren", None], []),
        ("harpy - siren", ["siren", None, None], ["harpy"]),
    ],
)
def test_6_the_cheapest_card_leaves_and_the_others_slide(track, slid, discards):
    state = position(f"track {track}")
    pass_cycle(state)
    assert (seen(state, "track"), seen(state, "discards")) == (slid, discards)
    draw(state)
    assert None not in seen(state, "track")


def test_6_an_empty_deck_is_remade_from_the_discards():
    others = (
        "satyr dryad griffin fates sphinx cyclops sylph pegasus chimera kraken minotaur medusa"
        " chiron polyphemus"
    )
    state = position(f"track harpy giant siren | discards {others}")
    pass_cycle(state)
    assert notations(state) == {f"draw {card}" for card in [*others.split(), "harpy"]}


def test_6_a_slow_start_shows_one_card_then_two_then_three():
    state = load(slow_start=True).start()
    play(state, "order 0 1 2", "draw harpy", COLUMN)
    assert seen(state, "track") == [None, None, "harpy"]
    pass_cycle(state)
    play(state, "draw giant")
    assert seen(state, "track") == [None, "harpy", "giant"]
    pass_cycle(state)
    play(state, "draw siren")
    assert seen(state, "track") == ["harpy", "giant", "siren"]


def test_7_five_players_have_all_four_gods_shuffled():
    state = position(COLUMN, players=5)
    assert len(open_gods(state)) == 4
    pass_cycle(state)
    draw(state)
    assert len(notations(state)) == 24


@pytest.mark.parametrize("players", [2, 4])
def test_7_and_29_the_closed_god_comes_first_next_cycle(players):
    state = position(COLUMN, players=players)
    assert open_gods(state) == ["zeus", "ares", "poseidon"]
    pass_cycle(state)
    draw(state)
    assert len(notations(state, "gods athena")) == len(notations(state)) == 6


def test_7_three_players_have_one_pair_then_the_other_then_a_shuffle():
    state = position(COLUMN)
    assert open_gods(state) == ["zeus", "ares"]
    pass_cycle(state)
    draw(state)
    assert open_gods(state) == ["poseidon", "athena"]
    pass_cycle(state)
    draw(state)
    assert len(notations(state, "gods")) == 24


def test_8_income_is_printed_horns_placed_horns_and_trade_spaces():
    state = position("step gods | a 0 1 horn:2 | b 0 0 | fleets A2:0:3 F7:0:1 C2:0:1")
    play(state, COLUMN)
    assert own(state, "gold") == [5 + (2 + 2) + 1 + 2, 5, 5 + 1]


def test_12_turns_follow_the_column_and_the_next_order_is_the_reverse():
    state = position(COLUMN, players=4)
    events = play(state, "apollo", "bid poseidon 1", "apollo", "bid ares 1", "end", "end", "horn a")
    assert [each["seat"] for each in told(events, "turn")] == [3, 1, 0, 2]
    assert seen(state, "order") == [2, 0, 1, 3]


def test_16_apollo_gives_gold_and_one_horn():
    state = position("e - | a 0 1 horn")
    play(state, "apollo", "apollo", "apollo")
    assert notations(state) == {"horn a", "horn g"}
    play(state, "horn a")
    assert own(state, "gold") == [6, 9, 6]
    assert island(state, "a")["horns"] == 4
    assert seen(state, "cycle") == 2


def test_16_a_single_island_takes_the_horn_unasked():
    state = position("g -")
    play(state, "apollo", "apollo", "apollo")
    assert (island(state, "a")["horns"], seen(state, "cycle")) == (3, 2)


TWO_EACH = "a 0 1 metropolis | g 0 1 metropolis | b 1 1 metropolis | e 1 1 metropolis"


def test_27_the_win_waits_for_the_end_of_the_cycle():
    state = turn("ares", "a 0 1 metropolis | g 0 1 metropolis")
    play(state, "end")
    assert state.result is None
    play(state, "horn b")
    assert state.result == (1, 0, 0)


@pytest.mark.parametrize(
    ("more", "result", "by"),
    [
        ("gold 0 9 0 | d 0 0 metropolis", (1, 0, 0), "most_metropolises"),
        ("gold 3 3 20", (0, 1, 0), "gold"),
        ("gold 4 3 20", (0.5, 0.5, 0), "shared"),
    ],
)
def test_27_most_metropolises_then_most_gold_then_shared(more, result, by):
    state = turn("ares", f"{TWO_EACH} | {more}")
    won = play(state, "end", "horn b")[-1]
    assert (state.result, won.data["by"]) == (result, by)
    assert won.reveals == (by != "most_metropolises")


def test_27_the_number_of_metropolises_is_an_option():
    state = turn("ares", "a 0 1 metropolis", metropolises=1)
    play(state, "end", "horn b")
    assert state.result == (1, 0, 0)


def test_28_two_players_play_two_turns_each_and_need_three():
    state = position(f"{COLUMN} | order 0 1 1 0 | a 0 1 metropolis | g 0 1 metropolis", players=2)
    bids = ("bid ares 1", "bid zeus 1", "apollo", "bid poseidon 1")
    events = play(state, *bids, "end", "end", "end", "horn h")
    assert [each["seat"] for each in told(events, "turn")] == [1, 0, 0, 1]
    assert (state.result, seen(state, "needed")) == (None, 3)


def test_29_each_rules_version_keeps_its_own_start_for_two():
    def isles(rules):
        islands = seen(type(load())({"players": 2}, rules).start(), "islands")
        return [[name for name in islands if islands[name]["owner"] == seat] for seat in (0, 1)]

    assert isles(1) == [["a", "g"], ["b", "h"]]
    assert isles(2) == [["b", "e"], ["c", "h"]]


def test_29_both_markers_on_apollo_collect_twice_and_place_one_horn():
    state = position("order 0 0 1 1", players=2)
    events = pass_cycle(state)
    assert own(state, "gold") == [7, 7]
    assert len(told(events, "horn")) == 1


def test_the_main_numbers_are_options():
    numbers = {"gold": 20, "troop_prices": (5, 6, 7), "building_price": 3}
    state = turn("ares", "track - harpy -", creature_prices=(1, 8, 9), **numbers)
    play(state, "recruit troop a", "recruit troop a", "build fortress g", "call harpy")
    assert own(state, "gold") == [20 - 5 - 3 - 8, 20, 20]


@pytest.mark.parametrize(
    "options", [{"players": 6}, {"gold": -1}, {"die": (1, 2)}, {"troop_prices": (0, 1, 2)}]
)
def test_options_have_bounds(options):
    with pytest.raises(ValueError, match=next(iter(options))):
        load(**options)
