"""The solo mode, the assault and the alien board: rules 23 to 30."""

import random

import pytest

import tablee
from tests.games.tower_defense.scenes import board, path, play, position, random_steps

AT_THE_GATE = "path . . . . 5 | castle 5"


def assault(*boards, **options):
    return position(" || ".join(boards), mode="assault", players=len(boards), length=5, **options)


def turns(events):
    """Who opens each turn, and on which board."""
    sides = {"attack": "attacker", "defence": "defender"}
    return [
        (event.kind, event.data[sides[event.kind]], event.data["board"])
        for event in events
        if event.kind in sides
    ]


@pytest.mark.parametrize(
    ("options", "mode", "players"),
    [
        ({"mode": "solo"}, "solo", 1),
        ({"players": 1}, "solo", 1),
        ({"mode": "assault"}, "assault", 2),
        ({"players": 4}, "assault", 4),
        ({"players": 2}, "normal", 2),
    ],
)
def test_the_mode_and_the_players_follow_from_each_other(options, mode, players):
    game = tablee.load("tower-defense", **options)
    assert (game.options.mode, game.players) == (mode, players)


def test_a_mode_refuses_the_wrong_number_of_players():
    with pytest.raises(ValueError, match="players must be 2 in mode alien, not 3"):
        tablee.load("tower-defense", mode="alien", players=3)


@pytest.mark.parametrize(
    ("before", "throw", "after"),
    [
        (". . . . . . 2 5", "2 5", ". . . . . . 2"),
        (". . . . . . . 5/1", "1 5", ""),
        (". . . 2 . . . 2", "2 2 5", ". . . 2"),
        (". . 2", "1 2 5", ". 5m 2"),
        (". 1", "1 2 5", "5m 1"),
        (".", "1 1 2 2", ""),
        (". . . . . . . 1", "1 2 5 5", ". . . . 5m"),
    ],
)
def test_the_horde_hits_the_castle_or_else_enters_a_five(before, throw, after):
    state = position(f"turn 4 | path {before} | castle 20", mode="solo", length=8)
    play(state, throw)
    assert path(state) == after


@pytest.mark.parametrize(
    ("before", "throw", "after"),
    [
        ("5 1", "1 5", "5 . . . . . 1m"),
        ("2 1", "1 2 5", ". 1 . . . 2m"),
        ("2 2/1", "2 5", "2 . . . . . 2m/1m"),
    ],
)
def test_otherwise_the_horde_makes_the_longest_advance(before, throw, after):
    state = position(f"turn 8 | path {before}", mode="solo")
    play(state, throw)
    assert path(state) == after


def test_the_solo_player_only_defends_and_a_harder_level_has_a_weaker_castle():
    castles = []
    for level in ("easy", "normal", "hard"):
        state = tablee.load("tower-defense", mode="solo", level=level).start()
        castles.append(board(state)["castle"])
        for _ in random_steps(state, random.Random(1)):
            assert not state.to_move or board(state)["phase"] in ("dare", "strike", "swap")
        assert state.result == (float(board(state)["castle"] > 0),)
    assert castles[0] > castles[1] > castles[2]


def test_every_attack_is_played_then_every_defence():
    state = tablee.load("tower-defense", players=3).start()
    assert turns(play(state, *["blank"] * 13)) == [
        ("attack", 0, 1),
        ("attack", 1, 2),
        ("attack", 2, 0),
        ("defence", 0, 0),
        ("defence", 1, 1),
        ("defence", 2, 2),
        ("attack", 0, 1),
    ]


def test_a_fallen_player_finishes_the_round_and_then_their_soldiers_only_march():
    state = assault("path 1", AT_THE_GATE, "path 2", throws=1)
    play(state, "blank", "2 5")
    assert (board(state, 1)["phase"], state.to_move) == ("razed", (1,))
    events = play(state, "done", "blank", "blank", "blank")
    assert turns(events)[1:] == [("defence", 0, 0), ("defence", 2, 2), ("attack", 1, 2)]
    assert [event.kind for event in events[-2:]] == ["attack", "march"]
    assert (path(state, 2), state.view(None)["active"]) == (". . 2", 0)


def test_the_last_castle_wins_only_once_the_rounds_attacks_are_over():
    state = assault("path 1", AT_THE_GATE, throws=1)
    play(state, "blank")
    assert state.result is None
    play(state, "blank")
    assert state.result == (1.0, 0.0)


def test_the_last_castles_share_the_game_if_they_fall_in_one_round():
    state = assault(f"turn 3 | {AT_THE_GATE}", "turn 2 | castle 0", f"turn 3 | {AT_THE_GATE}")
    play(state, "blank", "blank", "blank")
    assert state.result == (0.5, 0.0, 0.5)


@pytest.mark.parametrize(
    ("castles", "result"),
    [
        ((3, 0, 9), (1.0, 0.0, 0.0)),
        ((3, 7, 5), (0.0, 1.0, 0.0)),
        ((7, 7, 5), (0.5, 0.5, 0.0)),
        ((2, 0, 4, 0), (0.0, 0.0, 1.0, 0.0)),
    ],
)
def test_among_standing_castles_a_conquest_counts_before_points(castles, result):
    assert assault(*[f"turn 9 | path . | castle {each}" for each in castles]).result == result


def test_the_alien_board_plays_the_same_game():
    ends = []
    for mode in ("normal", "alien"):
        state = tablee.load("tower-defense", mode=mode).start()
        ends.append((list(random_steps(state, random.Random(3))), state.result))
    assert ends[0] == ends[1]
