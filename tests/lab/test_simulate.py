"""A batch: its games follow from the seed, its figures from its games, and no fault loses it."""

import csv
import pickle
import tracemalloc

import pytest

import tablee
from tablee.lab.batch import Batch
from tablee.lab.plan import Plan
from tablee.lab.runner import Runner
from tests.lab.toys import Cheat, Crasher, Hands, HoldAt, Peeker, lottery

PIG = tablee.load("pig", goal=20)
RANDOM = ["random", "random"]
WIN, LOSS = (1.0, 0.0), (0.0, 1.0)


def test_a_random_game_of_pig_has_the_length_that_open_spiel_gives():
    result = tablee.simulate("pig", RANDOM, 600, 1)
    assert result.steps / result.games == pytest.approx(180.7, rel=0.04)


def test_a_longer_batch_begins_with_the_same_games():
    short, long = (tablee.simulate(PIG, RANDOM, games, 5).rows() for games in (30, 90))
    assert long[:30] == short
    assert len({row["steps"] for row in long}) > 15


def test_neighbouring_seeds_share_no_run_of_games():
    one, two = (
        " ".join(str(row["steps"]) for row in tablee.simulate(PIG, RANDOM, 200, seed).rows())
        for seed in (1, 2)
    )
    assert two[20:50] not in one and one[20:50] not in two


def test_the_dice_do_not_depend_on_the_bots():
    def dice(bots):
        events = tablee.simulate("pig", bots, 1, 3).record(1)["events"]
        return [event["chance"] for event in events if "chance" in event][:20]

    assert dice(RANDOM) == dice(["skilled", "novice"])


def test_a_game_is_the_same_however_often_the_loop_returns_to_python():
    def played(budget):
        bots = [tablee.bot(name, PIG) for name in ("novice", "random")]
        batch = Batch(PIG.start, [bots], 4, 1000)
        batch.begin(1, 6, True)
        calls = 0
        while batch.number < batch.stop:
            batch.advance(budget)
            calls += 1
        return batch.move_logs, calls

    move_logs, calls = played(1)
    assert played(10**6) == (move_logs, 1)
    assert calls == sum(map(len, move_logs)) // 2


def test_rotation_gives_each_bot_each_seat_and_credits_its_wins():
    result = tablee.simulate(
        lottery((1.0, 0.0, 0.0)), ["random", "novice", "skilled"], 7, 1, rotate=True
    )
    first_seat = [row["bot_0"] for row in result.rows()]
    assert first_seat == ["random", "skilled", "novice"] * 2 + ["random"]
    assert [rate.wins for rate in result.bots] == [3, 2, 2]
    assert [rate.win_rate for rate in result.seats] == [1, 0, 0]


def test_a_shared_win_counts_for_its_share():
    result = tablee.simulate(lottery((0.5, 0.5)), RANDOM, 10, 1)
    assert [rate.win_rate for rate in result.seats] == [0.5, 0.5]


def test_teammates_are_one_side_but_rivals_who_never_win_are_not():
    teams = lottery((1.0, 0.0, 0.0), (0.0, 1.0, 1.0))
    assert len(tablee.simulate(teams, ["random"] * 3, 40, 1).sides) == 2
    assert len(tablee.simulate(lottery((1.0, 0.0, 0.0)), ["random"] * 3, 40, 1).sides) == 3


def test_an_unfinished_game_is_neither_a_win_nor_a_draw():
    result = tablee.simulate(lottery(WIN, None), RANDOM, 100, 1)
    stuck = [row for row in result.rows() if row["status"] == "unfinished"]
    assert 30 < len(stuck) == result.unfinished < 70
    assert {(row["steps"], row["score_0"]) for row in stuck} == {(5, None)}
    assert result.seats[0].win_rate == 1
    assert f"{len(stuck)} games unfinished" in str(result)


def test_with_no_finished_game_there_is_no_win_rate():
    seat = tablee.simulate(lottery(None), RANDOM, 3, 1).as_json()["seats"][0]
    assert (seat["win_rate"], seat["ci95"]) == (None, [0, 1])


def test_a_game_that_raises_is_reported_and_the_batch_goes_on():
    result = tablee.simulate(lottery(WIN, LOSS, "a bug"), RANDOM, 90, 8)
    failed = [row["game"] for row in result.rows() if row["status"] == "failed"]
    assert (result.games, result.unfinished, result.failed) == (90, 0, len(failed))
    assert [failure.number for failure in result.failures] == failed[:10]
    first = result.failures[0]
    assert (first.seed, first.error) == (8, "ZeroDivisionError: a bug")
    assert first.record["events"] == [{"chance": "2"}]
    assert "apply_chance" in first.traceback


def test_a_custom_bot_sees_only_what_its_seat_imagines():
    result = tablee.simulate(Hands({"hands": 4}), ["random", Peeker()], 400, 1)
    assert not result.bots[1].differs_from(0.25)


def test_a_custom_bot_cannot_spoil_the_game_by_playing_on_its_state():
    class Meddler:
        def choose(self, state, seat):
            move = state.moves(seat)[-1]
            state.command(seat, "resign")
            return move

    result = tablee.simulate(PIG, [Meddler(), "random"], 20, 1)
    assert result.failed == 0 and result.bots[0].wins > 5


def test_an_illegal_move_is_reported_with_a_record_that_leads_up_to_it():
    result = tablee.simulate(PIG, ["skilled", Cheat()], 10, 1)
    failure = result.failures[0]
    assert failure.error == "IllegalMove: Cheat chose 7; seat 1 may play: 0, 1"
    assert tablee.replay(failure.record)[-1].to_move == (1,)


def test_a_bot_object_plays_as_its_name_does():
    by_object = tablee.simulate(PIG, [tablee.bot("novice", PIG, 99), "random"], 20, 1)
    assert by_object.lengths == tablee.simulate(PIG, ["novice", "random"], 20, 1).lengths


def test_a_bot_is_found_by_its_module_and_class():
    result = tablee.simulate(PIG, ["tests.lab.toys:HoldAt", "random"], 50, 1)
    assert result.bots[0].win_rate > 0.7


def test_a_table_takes_no_bot_by_module():
    with pytest.raises(ValueError, match="unknown bot"):
        tablee.bot("tests.lab.toys:HoldAt", PIG)


def test_a_dead_worker_stops_the_batch_in_good_order():
    result = tablee.simulate(PIG, [Crasher(), "random"], 10, 1, workers=2)
    assert result.games == 0 and "a worker died" in result.stopped


def test_any_game_is_found_again_from_its_number():
    result = tablee.simulate(PIG, ["novice", "random"], 40, 2, rotate=True)
    for row in result.rows()[7::11]:
        record = result.record(row["game"])
        states = tablee.replay(record)
        assert (len(states) - 1, states[-1].result[0]) == (row["steps"], row["score_0"])
        assert record["players"][0]["bot"] == row["bot_0"]


def test_the_rows_as_csv(tmp_path):
    result = tablee.simulate(PIG, RANDOM, 5, 1)
    result.write_csv(tmp_path / "games.csv")
    with (tmp_path / "games.csv").open(encoding="utf-8", newline="") as file:
        read = list(csv.DictReader(file))
    assert read == [{key: str(value) for key, value in row.items()} for row in result.rows()]


def test_a_result_pickles_and_shows_names_as_text():
    bot = HoldAt(PIG)
    bot.name = "<b>mine"
    assert "&lt;b&gt;mine" in tablee.simulate(PIG, [bot, "random"], 2, 1)._repr_html_()
    result = tablee.simulate(PIG, RANDOM, 5, 1)
    assert pickle.loads(pickle.dumps(result)).rows() == result.rows()


def test_a_result_does_not_grow_with_its_games():
    runner = Runner(Plan.of(PIG, RANDOM, 1, False))
    result, chunk = tablee.simulate(PIG, RANDOM, 1, 1), runner.play(1, 1001)
    tracemalloc.start()
    for _ in range(300):
        result.add(chunk)
    held = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert result.games == 300_001 and held < 100_000


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"games": 0}, "games must be from 1 to 1,000,000,000, not 0"),
        ({"games": 2.5}, "games must be from 1"),
        ({"games": 10**12}, "games must be from 1"),
        ({"seed": "x"}, "a seed is a whole number"),
        ({"bots": "random"}, "bots is a list"),
        ({"bots": ["random"]}, "takes 2 bots, not 1"),
        ({"game": tablee.load("punch"), "bots": []}, "^this game of punch takes 2 bots, not 0$"),
        ({"bots": ["random", "wizard"]}, "unknown bot 'wizard'; pig has: random, novice"),
        ({"bots": ["random", 3]}, "a bot is a name or has choose"),
        ({"bots": ["random", "no.such:Bot"]}, "cannot load the bot 'no.such:Bot'"),
        ({"bots": ["random", HoldAt(tablee.load("pig"))]}, "HoldAt plays"),
        ({"game": None}, "needs a game from tablee.load"),
        ({"save": True}, "save is the path of a folder, not True"),
        ({"workers": 0}, "workers must be from 1 to 256"),
        ({"workers": 2, "cluster": "x"}, "not both"),
        ({"cluster": " "}, "its scheduler's address"),
    ],
)
def test_a_mistake_is_refused_before_any_game(change, message):
    with pytest.raises(ValueError, match=message):
        tablee.simulate(**{"game": PIG, "bots": RANDOM, "games": 1, "seed": 1} | change)
