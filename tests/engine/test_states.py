"""What the engine gives every state, game and bot: checks, commands, options and streams."""

import pickle

import pytest

import tablee
from tablee import CHANCE, IllegalMove
from tests.lab.toys import Hands

PIG = tablee.load("pig")


@pytest.mark.parametrize(
    ("call", "arguments", "message"),
    [
        ("play", (1, 0), "seat 1 is not to move: it is the turn of seat 0"),
        ("play", (2, 0), "a seat must be from 0 to 1, not 2"),
        ("play", (0, 5), "5 is not a legal move; seat 0 may play: 0, 1"),
        ("play", (0, True), "a move is a whole number, not True"),
        ("play", (0, 10**5000), "a number too long to print"),
        ("play", (10**5000, 0), "a seat must be"),
        ("resolve", (3,), "it is not chance's turn"),
        ("parse", (0, "jump"), "'jump' is not legal now; seat 0 may play: hold, roll"),
        ("parse", (0, b"roll"), "notation is text"),
        ("command", (0, "fly"), "pig has no command 'fly'"),
        ("command", (0, "x" * 100_001), "at most 100000 characters"),
        ("view", (-1,), "a seat must be"),
        ("moves", (7,), "a seat must be"),
        ("imagine", (None,), "a seat is a whole number"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_its_cause(call, arguments, message):
    with pytest.raises(IllegalMove, match=message):
        getattr(PIG.start(), call)(*arguments)


def test_anything_that_is_an_index_is_a_move():
    class One:
        def __index__(self):
            return 1

    state = PIG.start()
    state.play(0, One())
    assert (state.to_move, state.moves(0), len(state.chances())) == ((), (), 6)
    assert state.parse(CHANCE, " 4 ") == 4


def test_resigning_ends_the_game_even_out_of_turn_and_reads_back():
    state = PIG.start()
    assert [event.kind for event in state.command(1, " Resign")] == ["resigned"]
    for each in (state, state.copy(), PIG.position(str(state)), pickle.loads(pickle.dumps(state))):
        assert (each.result, each.to_move, each.view(None)["resigned"]) == ((1, 0), (), 1)
    with pytest.raises(IllegalMove, match="the game is over"):
        state.command(0, "resign")


def test_an_event_is_for_its_audience():
    (event,) = Hands().start().play(0, 1)
    assert [event.visible_to(seat) for seat in (0, 1, None)] == [True, False, False]


def test_a_state_shows_as_a_picture():
    assert PIG.start()._repr_svg_().startswith("<svg")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"goal": 0}, "goal must be from 1 to 1000, not 0"),
        ({"goal": "far"}, "goal must be a whole number, not 'far'"),
        ({"goal": True}, "goal is not a switch"),
        ({"players": 3}, "unknown option 'players'; valid: goal"),
    ],
)
def test_a_bad_option(options, message):
    with pytest.raises(ValueError, match=message):
        tablee.load("pig", **options)


def test_a_games_name_is_read_kindly_and_only_among_those_installed():
    assert tablee.load(" Tower_Defense ").name == "tower-defense"
    with pytest.raises(ValueError, match=r"unknown game 'os:system'; valid: .*pig"):
        tablee.load("os:system")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("purse 3", "no field 'purse'; valid: banked"),
        ("stake 1 | stake 2", "gives stake twice"),
        ("banked 1", "banked takes 2 numbers, not 1"),
        ("roller ²", "roller must be from 0 to 1"),
        (None, "a position is text"),
    ],
)
def test_a_bad_position(text, message):
    with pytest.raises(ValueError, match=message):
        PIG.position(text)


def choices(bot, seat, count=30):
    state = PIG.position(f"roller {seat}")
    return [bot.choose(state, seat) for _ in range(count)]


def test_each_seat_has_its_own_stream_which_moves_on():
    alone, busy = (tablee.bot("random", PIG, 1) for _ in range(2))
    other = choices(busy, 1)
    own = choices(alone, 0)
    assert own == choices(busy, 0) != other and set(own) == {0, 1}


def test_with_no_seed_two_bots_differ():
    assert choices(tablee.bot("random", PIG), 0, 64) != choices(tablee.bot("random", PIG), 0, 64)


def test_a_bot_refuses_another_game_and_another_turn():
    bot = tablee.bot("novice", PIG)
    with pytest.raises(ValueError, match="this bot plays"):
        bot.choose(tablee.load("pig", goal=5).start(), 0)
    with pytest.raises(IllegalMove, match="seat 1 is not to move"):
        bot.choose(PIG.start(), 1)
