"""Set a scene in text, and read what the table shows one seat."""

import re
from xml.etree import ElementTree

import tablee
from tablee.engine.presenter import Reader
from tablee.engine.wire import offers_json


class Table:
    """A position, as one seat is shown it."""

    def __init__(self, position, seat=0, lang="en", **options):
        game = tablee.load("cyclades", **options)
        self.state, self.lang = game.position(position) if position else game.start(), lang
        self.turn_to(seat)

    def turn_to(self, seat):
        game = self.state.game
        self.seat, self.presenter = seat, game.presenter(Reader.of(game, seat, self.lang))

    def offer(self, move):
        moves, _ = offers_json(self.presenter, self.state)
        return next(offer for offer in moves if offer["move"] == move)

    def refusal(self, *picks):
        _, refusals = offers_json(self.presenter, self.state)
        return next(each["reason"] for each in refusals if each["picks"] == list(picks))

    def hint(self, move):
        return self.presenter.reason(self.state, self.seat, self.state.parse(self.seat, move))

    def play(self, move, seat=0):
        step = self.state.parse(seat, move)
        chance = seat == tablee.CHANCE
        events = self.state.resolve(step) if chance else self.state.play(seat, step)
        return [line.text for line in self.presenter.lines(events)]

    @property
    def scene(self):
        return self.presenter.scene(self.state.view(self.seat))

    def pane(self, name):
        layers = next(pane.layers for pane in self.scene.panes if pane.id == name)
        return ElementTree.fromstring(f"<g>{''.join(layer.markup for layer in layers)}</g>")

    def targets(self):
        panes = [self.pane(pane.id) for pane in self.scene.panes]
        return {each.get("data-target") for pane in panes for each in pane.iter()}

    def tips(self, name):
        """Those of one pane, by their titles."""
        (pane,) = (pane for pane in self.scene.panes if pane.id == name)
        tips = re.findall('data-tip="([^"]*)"', "".join(layer.markup for layer in pane.layers))
        return dict(tip.partition("\n")[::2] for tip in tips)

    def text(self, name):
        return " ".join(" ".join(self.pane(name).itertext()).split())
