"""What the expansions' lessons say is what happens on their boards."""

from tablee.coach.lesson import lesson_of, play_through
from tablee.games.cyclades.game import Cyclades


def played(name):
    """Each exercise by its move. Of two with one move, the later is kept."""
    return {turn.exercise.move: turn for turn in play_through(Cyclades, lesson_of(Cyclades, name))}


def me(state):
    return state.view(0)["players"][0]


def price(turn):
    return me(turn.before)["gold"] - me(turn.after)["gold"]


def shows(turn, field):
    return field in str(turn.after).split(" | ")


def test_the_lesson_of_hades_tells_the_truth():
    turns = played("hades")
    settled = me(turns["recruit fleet F9"].after)
    assert (settled["gold"], settled["priests"]) == (5, 1)
    auction = turns["bid hades 3"].before
    assert not any("athena" in auction.notation(0, move) for move in auction.moves(0))
    bought = ("recruit undead_troop a", "recruit undead_fleet C3", "build necropolis h")
    assert [price(turns[move]) for move in bought] == [0, 1, 2]
    attack = turns["march a-c 2 undead"]
    assert shows(attack, "c 0 2") and shows(attack, "h 0 1 necropolis:1")
    assert "C3" not in turns["end"].after.view(0)["fleets"]
    assert -price(turns["end"]) == me(turns["end"].after)["income"] + 1
    assert price(turns["keep achilles"]) == 2
    assert shows(turns["metropolis c"], "c 0 2 metropolis")


def test_the_lesson_of_titans_tells_the_truth():
    turns = played("titans")
    assert me(turns["recruit titan d"].after)["gold"] == 5
    bought = ("build university b", "recruit titan b", "march d-g 2 titan", "march g-h 2 titan")
    assert [price(turns[move]) for move in bought] == [0, 2, 1, 2]
    assert shows(turns["march g-h 2 titan"], "h 0 1 titan")
    assert "last_cycle" in [event.kind for event in turns["march d-k 2 titan"].events]
    assert [seat for seat, score in enumerate(turns["end"].after.result) if score] == [0, 3]
