"""Maps of one's own at their limits: too small or too scattered to be won, or very large."""

from string import ascii_lowercase

import pytest

import tablee
from tablee.engine.record import Player, Record, Step
from tablee.games.cyclades.game import Cyclades
from tablee.games.cyclades.rules.moves import move_range
from tests.games.cyclades.playing import garrison, notations, play, seen


def chart(rows, *homes):
    letters = sorted(set("".join(rows)) & set(ascii_lowercase))
    starts = [[{"islands": list(home), "fleets": []} for home in homes]] if homes else []
    return {
        "rows": rows,
        "islands": {letter: letter.upper() for letter in letters},
        "starts": starts,
    }


def reef(islands, *homes):
    """So many islets, side by side along one sea."""
    row = ".".join(ascii_lowercase[:islands])
    return chart([row, "." * (len(row) - 1)], *homes)


def channel(seas, *homes):
    """Territories a and b at one end of a channel of so many spaces, and c and d at the other."""
    return chart(["ab" + "." * seas + "cd"], *homes)


def load(players, archipelago, metropolises, **options):
    return tablee.load(
        "cyclades", players=players, map=archipelago, metropolises=metropolises, **options
    )


@pytest.mark.parametrize(
    ("homes", "needed", "options", "fewest"),
    [
        ("abc", 3, {}, 4),
        ("abcd", 3, {}, 5),
        ("abcde", 2, {}, 5),
        ("abcde", 4, {}, 7),
        ("abcde", 4, {"heroes": True}, 6),
        ("abcde", 4, {"heroes": True, "without": ["penthesilea"]}, 7),
    ],
)
def test_all_enemies_but_one_keep_a_last_island(homes, needed, options, fewest):
    load(len(homes), reef(fewest, *homes), needed, **options)
    if fewest > len(homes):
        with pytest.raises(ValueError, match=f"need {fewest} islands, not {fewest - 1}"):
            load(len(homes), reef(fewest - 1, *homes), needed, **options)


def test_the_smallest_map_that_is_accepted_can_be_won():
    game = load(3, reef(4, *"abc"), 3)
    text = "a 0 1 metropolis | d 0 0 metropolis | b 1 0 metropolis | fleets A2:0:1"
    state = game.position(f"{text} | bids ares:0:1 | turn ares")
    play(state, "march a-b 1", "end")
    assert state.result == (1, 0, 0)


def test_penthesileas_metropolis_needs_no_island():
    load(2, reef(3, *"ab"), 4, heroes=True)
    with pytest.raises(ValueError, match="too few islands for 4 metropolises"):
        load(2, reef(3, *"ab"), 4)


@pytest.mark.parametrize(
    ("seas", "homes", "options"),
    [
        (8, "ad", {"without": ["pegasus"]}),
        (9, "ad", {}),
        (9, "ad", {"without": ["pegasus"], "hades": True}),
        (9, "ad", {"without": ["pegasus", "penthesilea"], "heroes": True}),
        (9, "ad", {"without": ["pegasus", "perseus"], "heroes": True}),
        (9, ["ac", "d"], {"without": ["pegasus"]}),
    ],
)
def test_far_islands_count_if_a_chain_a_flight_or_a_start_reaches_them(seas, homes, options):
    load(2, channel(seas, *homes), 3, **options)


@pytest.mark.parametrize("options", [{}, {"hades": True, "die": [0] * 6}])
def test_a_map_whose_islands_no_chain_can_link_is_refused(options):
    with pytest.raises(ValueError, match="a chain of 8 fleets links too few islands for 3"):
        load(2, channel(9, *"ad"), 3, without=["pegasus"], **options)


def test_an_enemy_with_a_home_out_of_reach_needs_none_within_it():
    rows = ["abc" + "." * 9 + "de"]
    load(3, chart(rows, "a", "b", "d"), 3, without=["pegasus"])
    with pytest.raises(ValueError, match="links too few islands"):
        load(3, chart(rows, "a", "b", "c"), 3, without=["pegasus"])


def test_free_placement_needs_two_islands_a_player_and_one_more():
    load(3, reef(7), 4, free_placement=True)
    with pytest.raises(ValueError, match="one more: 7, not 6"):
        load(3, reef(6), 2, free_placement=True)
    with pytest.raises(ValueError, match="no set-up, so it needs free placement"):
        load(3, reef(7), 2)


def test_free_placement_reaches_three_islands_that_nothing_links():
    spine = "------.-------"
    rows = ["a.............b", spine, "-" * 7 + "." + "-" * 7, spine] * 3
    rows[4], rows[8] = "c.............d", "e.............f"
    apart = {"free_placement": True, "without": ["pegasus"]}
    load(2, chart(rows), 3, **apart)
    with pytest.raises(ValueError, match="links too few islands for 4"):
        load(2, chart(rows), 4, **apart)


def test_a_record_of_rules_1_on_a_map_that_nobody_can_win_still_opens():
    options = {"players": 3, "metropolises": 3, "map": reef(3, *"abc")}
    steps = [Step(chance="order 2 0 1")]
    record = Record.of(Cyclades(options, 1), [Player()] * 3, steps, None).as_json()
    assert seen(tablee.replay(record)[-1], "order") == [2, 0, 1]
    with pytest.raises(ValueError, match="nobody can win on this map"):
        tablee.replay(record | {"rules": 2})


def test_moves_reach_the_last_of_126_seas_and_26_islands():
    rows = [ascii_lowercase[:13] + "..", *["." * 14, "." * 15] * 4]
    rows += ["." * 8 + "-" * 6, ascii_lowercase[13:] + "--"]
    game = load(2, chart(rows, "z", "a"), 3, hades=True, heroes=True)
    assert (len(game.archipelago.seas), len(game.archipelago.islands)) == (126, 26)
    text = "z 0 1 undead | y 1 0 horn | fleets J7:0:1:1 J8:1:1 | track erinyes kraken - | gold 9 9"
    state = game.position(f"{text} | bids hades:0:1 | turn hades")
    moves = state.moves(0)
    assert len(notations(state)) == len(moves)
    assert max(moves) < move_range(26, 126, True)
    play(state, "call erinyes", "steal y-z", "march z-y undead")
    assert (garrison(state, "y"), seen(state, "islands")["z"]["horns"]) == ((0, 0), 3)
    play(state, "muster J7", "add undead", "sail J7-J8 undead", "roll 3 0")
    play(state, "call kraken", "place J7")
    assert seen(state, "fleets") == {"J8": [0, 0, ["undead"]]}
