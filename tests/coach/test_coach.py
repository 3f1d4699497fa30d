"""The hint and the review, against figures worked out by hand."""

import json

import pytest

import tablee
from tablee.cli import main
from tablee.coach.hint import hint
from tablee.coach.review import review
from tablee.engine.presenter import Reader
from tablee.engine.record import Player, Record, Step


def record_of(game, *script):
    steps = [
        Step(chance=each) if isinstance(each, str) else Step(seat=each[0], move=each[1])
        for each in script
    ]
    return Record.of(game, [Player(name="Ana"), Player(name="Bo")], steps, None)


# To 2 points, whoever rolls wins at once 5 times in 6, so the roller's chance is p = 5/6 +
# (1 - p)/6, which is 6/7. Holding with nothing hands that to the rival.
SHORT_PIG = tablee.load("pig", goal=2)
BLUNDER_THEN_LUCK = record_of(
    SHORT_PIG, (0, "hold"), (1, "roll"), "1", (0, "roll"), "4", (0, "hold")
)


def test_a_hint_ranks_moves_by_their_exact_chance():
    given = hint(SHORT_PIG.start(), Reader.of(SHORT_PIG, 0))
    assert given.exact
    assert [advice.move for advice in given.advice] == ["roll", "hold"]
    assert [advice.chance for advice in given.advice] == pytest.approx([6 / 7, 1 / 7], abs=1e-4)
    assert all(advice.reason for advice in given.advice)


def test_a_hint_and_a_mistake_carry_the_games_line_on_what_is_at_stake(monkeypatch):
    pig = type(SHORT_PIG.presenter(Reader.of(SHORT_PIG)))
    monkeypatch.setattr(pig, "situation", lambda self, known, seat: f"Seat {seat}, beware.")
    assert hint(SHORT_PIG.start(), Reader.of(SHORT_PIG, 0)).situation == "Seat 0, beware."
    assert review(BLUNDER_THEN_LUCK).reports[0].mistakes[0].situation == "Seat 0, beware."


def test_a_hint_is_for_the_seat_to_move():
    with pytest.raises(tablee.IllegalMove, match="seat 1 is not to move"):
        hint(SHORT_PIG.start(), Reader.of(SHORT_PIG, 1))


def test_a_hint_is_the_same_whichever_card_the_rival_has_chosen():
    game = tablee.load("sacramentum")
    hints = [
        hint(
            game.position(f"squares 2 3 | phase blow | active 0 | chosen {card} -"),
            Reader.of(game, 1),
        )
        for card in ("high", "low")
    ]
    assert hints[0] == hints[1]


def test_a_review_tells_luck_from_mistakes():
    told = review(BLUNDER_THEN_LUCK)
    assert [chances[0] for chances in told.chances] == pytest.approx(
        [6 / 7, 1 / 7, 6 / 7, 1, 1], abs=1e-4
    )
    ana, bo = told.accounts
    assert (ana.mistakes, ana.luck) == pytest.approx((5 / 7, 6 / 7), abs=1e-4)
    assert (bo.mistakes, bo.luck) == pytest.approx((0, -6 / 7), abs=1e-4)
    causes = [(point.act, point.cause, point.seat) for point in told.turning_points]
    assert causes == [(1, "mistake", 0), (2, "luck", 0), (3, "luck", 0)]
    assert told.turning_points[0].better.move == "roll"


def test_a_wrong_card_is_a_guess_and_no_mistake():
    game = tablee.load("sacramentum", hp=(1, 1), length=3, bids=False)
    told = review(record_of(game, "6-1", (0, "attack high"), (1, "defend low")))
    assert [account.mistakes for account in told.accounts] == [0, 0]
    assert told.accounts[0].guesses == pytest.approx(1 - told.chances[0][0])
    assert ("guess", 0) in [(point.cause, point.seat) for point in told.turning_points]


def test_a_review_with_no_time_left_says_how_little_it_weighed():
    told = review(BLUNDER_THEN_LUCK, seconds=-1)
    assert [(account.weighed, account.decisions) for account in told.accounts] == [(0, 2), (0, 1)]


def test_the_terminal_gives_the_same_review(tmp_path, capsys):
    path = tmp_path / "game.json"
    path.write_text(json.dumps(BLUNDER_THEN_LUCK.as_json()), "utf-8")
    with pytest.raises(SystemExit, match="0"):
        main(["review", str(path)])
    told = capsys.readouterr().out
    assert "Exact figures" in told
    assert "Move 1. A mistake by Ana: −72%" in told
    assert "luck +86 · mistakes −71" in told


def test_a_game_with_no_winning_chance_has_no_review():
    game = tablee.load("punch")
    with pytest.raises(ValueError, match="no winning chance"):
        review(Record.of(game, [Player()] * game.players, [], None))


def test_luck_is_told_by_the_one_throw_that_weighed_and_favours_who_gained_by_it():
    """After the garrison's failure come the attacker's throws, in the same act."""
    game = tablee.load("tower-defense")
    volleys = ["1 1", (1, "throw")] * 3
    record = record_of(game, *["blank"] * 3, *volleys, "blank", "1")
    told = [(point.seat, point.text) for point in review(record, seconds=-1).turning_points]
    assert (0, "Critical failure! All blank: 6 damage lost.") in told
