"""How many bytes of a Cyclades table must be sent again after a move."""

import json
import random
from statistics import median

import pytest

import tablee
from tablee.engine.presenter import Reader
from tablee.engine.wire import line_json, offers_json, scene_json

ENVELOPE = 1000
"""An allowance for what the server adds to a push: the players, the status, the view's changes."""


class Client:
    """One seat's socket. As docs/http.md says, a layer that it holds comes without its markup."""

    def __init__(self, game, seat):
        self.seat, self.presenter = seat, game.presenter(Reader.of(game, seat, "en"))
        self.layers = {}

    def push(self, state, events=()):
        scene = scene_json(self.presenter, state.view(self.seat))
        for pane in scene["panes"]:
            held, self.layers[pane["id"]] = self.layers.get(pane["id"], []), pane["layers"]
            pane["layers"] = [
                {"id": layer["id"], "hash": layer["hash"]} if layer in held else layer
                for layer in pane["layers"]
            ]
        moves, refusals = offers_json(self.presenter, state)
        log = [line_json(line) for line in self.presenter.lines(events)]
        return {"scene": scene, "moves": moves, "refusals": refusals, "log": log}


def size(push):
    return len(json.dumps(push, separators=(",", ":"), ensure_ascii=False).encode())


def play_chance(state, dice):
    events = []
    while state.result is None and not state.to_move:
        outcomes, weights = zip(*state.chances(), strict=True)
        events += state.resolve(dice.choices(outcomes, weights)[0])
    return events


@pytest.mark.parametrize(
    ("options", "games", "moves", "kilobytes"),
    [
        ({"players": 3}, 3, 60, 10),
        ({"players": 3, "free_placement": True, "hades": True, "heroes": True}, 1, 100, 11),
        ({"players": 6, "titans": True, "hades": True, "heroes": True}, 1, 100, 14),
    ],
    ids=["base", "hades", "titans"],
)
def test_the_median_push_of_a_random_game_is_small(options, games, moves, kilobytes):
    game, dice, sizes = tablee.load("cyclades", **options), random.Random(1), []
    for _ in range(games):
        state, clients = game.start(), [Client(game, seat) for seat in range(3)]
        events = play_chance(state, dice)
        for _ in range(moves):
            sizes += [size(client.push(state, events)) for client in clients]
            if state.result is not None:
                break
            seat = state.to_move[0]
            events = [*state.play(seat, dice.choice(state.moves(seat))), *play_chance(state, dice)]
    assert median(sizes) + ENVELOPE < kilobytes * 1000, median(sizes)


def test_passing_the_turn_sends_no_panel_again():
    game = tablee.load("cyclades")
    state, client = (
        game.position("gods ares poseidon zeus athena | bids ares:0:1 poseidon:1:1 | turn ares"),
        Client(game, 2),
    )
    client.push(state)
    state.play(0, state.parse(0, "end"))
    panes = [pane for pane in client.push(state)["scene"]["panes"] if pane["id"] != "tray"]
    sent = "".join(layer.get("markup", "") for pane in panes for layer in pane["layers"])
    assert "cy-moving" in sent and "cy-playing" in sent
    assert len(sent) < 200
