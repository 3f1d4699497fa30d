"""The coach over HTTP: who gets a hint or a review, and when."""

from tests.server.club import ok, refused


def test_a_hint_waits_for_everyone_and_tells_no_secret(launch):
    server, hints = launch(), []
    for side in ("left", "right"):
        table = server.table(seats=["human"] * 2, options={"rounds": 1})
        refused(table.get(1, "/hint"), 403, "until every player agrees")
        for seat in (0, 1):
            ok(table.order(seat, "hints on"))
        table.play(0, side)
        refused(table.get(0, "/hint"), 409, "the seat that is to move")
        refused(table.get(None, "/hint"), 401)
        hints.append(ok(table.get(1, "/hint")))
        assert hints[-1].pop("decision") == table.look(1)["decision"]
    assert hints[0] == hints[1]
    assert {advice["move"] for advice in hints[0]["advice"]} == {"left", "right"}


def test_a_review_waits_for_the_end_and_follows_the_replay(launch):
    table = launch().table("pig", ["human"] * 2, {"goal": 5})
    table.play(0, "hold")
    refused(table.get(0, "/review"), 409, "once it is over")
    ok(table.order(0, "resign"))
    review = ok(table.get(None, "/review"))
    assert len(review["chances"]) == ok(table.get(None, "/replay", step=0))["steps"] + 1
    assert review["chances"][-1] == [0, 1]
    first = review["turning_points"][0]
    assert (first["step"], first["cause"], first["seat"]) == (1, "mistake", 0)
