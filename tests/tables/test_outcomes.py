"""What a finished game adds to a player's record, and the level that it offers next."""

import random
from dataclasses import replace

import pytest

import tablee
from tablee.tables import lobby
from tablee.tables.history import History
from tablee.tables.limits import Limits
from tablee.tables.outcomes import outcome
from tablee.tables.requests import CreateTable, PlayOn

FIRST_WINS = "banked 100 40 | roller 0"
HELD = "turn 9 | path . | castle 7"


def create(**body):
    return lobby.create(CreateTable(**body), Limits())[0].table


def table_at(position, game, seats, **options):
    table = create(game=game, seats=seats, options=options)
    table.history = History(table.game.position(position))
    return table


def ending_in(result, game, seats, **options):
    table = create(game=game, seats=seats, options=options)
    table.history.state.result = tuple(map(float, result))
    return table


@pytest.mark.parametrize(
    ("bot", "after"),
    [("random", "novice"), ("novice", "skilled"), ("skilled", "master"), ("master", None)],
)
def test_a_win_offers_the_next_bot(bot, after):
    found = outcome(table_at(FIRST_WINS, "pig", ["human", f"bot:{bot}"]), 0)
    assert (found["verdict"], found["against"]) == ("won", [f"bot.{bot}"])
    assert (found["next"] and found["next"]["table"]["seats"]) == (
        after and ["human", f"bot:{after}"]
    )


def test_a_loss_counts_and_offers_nothing():
    found = outcome(table_at(FIRST_WINS, "pig", ["bot:novice", "human"]), 1)
    assert (found["verdict"], found["next"]) == ("lost", None)


def test_only_a_finished_game_of_one_person_counts_and_only_for_them():
    assert outcome(create(game="pig", seats=["human", "bot:novice"]), 0) is None
    assert outcome(table_at(FIRST_WINS, "pig", ["human", "human"]), 0) is None
    assert outcome(table_at(FIRST_WINS, "pig", ["human", "bot:novice"]), None) is None


def test_a_game_that_was_rewound_or_played_on_does_not_count():
    won = table_at(FIRST_WINS, "pig", ["human", "bot:master"])
    played_on = lobby.practice_table(won, PlayOn(step=0, seat=0), "token", "host", Limits())
    played_on.history = won.history
    won.rewound = True
    assert [outcome(won, 0), outcome(played_on, 0)] == [None, None]


def test_a_win_by_the_bot_that_finished_for_one_who_resigned_is_a_loss():
    table = ending_in((1, 0, 0), "cyclades", ["human", "bot:novice", "bot:novice"])
    table.seats = (replace(table.seats[0], bot="skilled", resigned=True), *table.seats[1:])
    assert outcome(table, 0)["verdict"] == "lost"


def test_a_first_place_shared_with_a_rival_is_a_draw():
    table = ending_in((0.5, 0.5, 0), "cyclades", ["human", "bot:novice", "bot:novice"])
    assert outcome(table, 0)["verdict"] == "drawn"


def test_a_partner_is_no_opponent_and_the_weakest_rival_gives_way():
    seats = ["human", "bot:novice", "bot:random", "bot:master"]
    table = ending_in((0.5, 0, 0.5, 0), "cyclades", seats, titans=True, teams=True)
    found = outcome(table, 0)
    assert (found["verdict"], found["against"]) == ("won", ["bot.master", "bot.novice"])
    again = create(**found["next"]["table"])
    assert [seat.bot for seat in again.seats] == [None, "skilled", "random", "master"]
    assert again.game == table.game


def test_a_team_plays_against_its_game_master_who_has_no_record():
    found = outcome(ending_in((0, 1, 1), "punch", ["bot:novice", "human", "bot:master"]), 1)
    assert (found["verdict"], found["against"]) == ("won", ["bot.novice"])
    assert create(**found["next"]["table"]).seats[0].bot == "skilled"
    assert outcome(ending_in((1, 0), "punch", ["human", "bot:novice"]), 0) is None


@pytest.mark.parametrize(("level", "after"), [("easy", "normal"), ("normal", "hard")])
def test_a_solo_win_has_a_score_and_offers_the_next_level(level, after):
    found = outcome(table_at(HELD, "tower-defense", ["human"], level=level), 0)
    assert (found["variant"], found["against"], found["score"]) == ("solo", [f"level.{level}"], 7)
    assert create(**found["next"]["table"]).game.options.level == after


def test_a_solo_game_with_a_stronger_castle_has_no_score():
    assert outcome(table_at(HELD, "tower-defense", ["human"], castle=30), 0)["score"] is None


@pytest.mark.parametrize("seed", range(4))
def test_a_campaigns_score_is_the_winners_lead_in_gladiators(seed):
    game, dice = tablee.load("sacramentum", mode="campaign"), random.Random(seed)
    state = game.start()
    while state.result is None:
        if state.mover == tablee.CHANCE:
            state.apply_chance(state.outcome_at(dice.randrange(state.ticket_count())))
        else:
            state.apply(state.mover, dice.choice(state.legal_moves(state.mover)))
    sworn = [len(school["gladiators"]) for school in state.view(None)["schools"]]
    assert game.score(state, state.result.index(1)) == max(sworn) - min(sworn)
