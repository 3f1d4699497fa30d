"""Checks of what a game hands to the browser: its scenes, its offers and its log."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import Any
from xml.etree import ElementTree

from tablee.contract.subject import BrokenContract, Subject, few, require, require_same
from tablee.engine.event import Event
from tablee.engine.markup import Markup
from tablee.engine.presenter import Presenter, Reader
from tablee.engine.record import Player
from tablee.engine.scene import GridOffer, Offer, Scene
from tablee.engine.state import State
from tablee.engine.translation import languages_of
from tablee.engine.wire import line_json, offers_json, preview_json, scene_json

UNRULY_NAME = '<q7 a="">&{n}'
"""If a name is ever taken for markup, or for a template, this one shows it."""


def _presenter(subject: Subject, seat: int | None, turn: int) -> Presenter[Any]:
    players = (Player(name=UNRULY_NAME),) * len(subject.seats)
    spoken = languages_of(subject.game.folder())
    return subject.game.presenter(Reader(seat, spoken[turn % len(spoken)], players))


def _elements(markup: str) -> list[ElementTree.Element]:
    require(isinstance(markup, Markup), "markup is built by el, at, art, label or join")
    require("&amp;lt;q7" not in markup, "a player's name is escaped twice")
    try:
        elements = list(ElementTree.fromstring(f"<g>{markup}</g>").iter())
    except ElementTree.ParseError as fault:
        near = markup[max(0, fault.position[1] - 80) : fault.position[1] + 40]
        raise BrokenContract(f"markup is not well formed ({fault}): {near}") from None
    for element in elements:
        tag = element.tag.rpartition("}")[2]
        require(tag != "q7", "a player's name was taken for markup")
        forbidden = tag in {"style", "script"} or "style" in element.attrib
        require(not forbidden, f"the pages' security policy forbids style and script: <{tag}>")
    return elements


def _drawn(scene: Scene) -> list[ElementTree.Element]:
    layers = [layer for pane in scene.panes for layer in pane.layers]
    return [element for layer in layers for element in _elements(layer.markup)]


def _named(elements: Iterable[ElementTree.Element], attribute: str) -> list[str]:
    return [each.attrib[attribute] for each in elements if attribute in each.attrib]


def _require_unique(names: Iterable[str], what: str) -> None:
    repeated = [name for name, count in Counter(names).items() if count > 1]
    require(not repeated, f"{what} used twice: {repeated}")


def _art(subject: Subject) -> list[str]:
    path = subject.game.folder() / "static" / "art.svg"
    return _named(ElementTree.parse(path).iter(), "id") if path.exists() else []


def _require_art(elements: list[ElementTree.Element], known: set[str]) -> None:
    used = {link[1:] for link in _named(elements, "href") if link.startswith("#")}
    missing = used - known - set(_named(elements, "id"))
    require(not missing, f"static/art.svg lacks {sorted(missing)}")


def scenes_are_well_formed(subject: Subject) -> None:
    art = _art(subject)
    for turn, state in enumerate(subject.positions(24)):
        for viewer in {*state.to_move[:1], subject.viewers[turn // 2 % len(subject.viewers)]}:
            presenter, view = _presenter(subject, viewer, turn), state.view(viewer)
            scene = presenter.scene(view)
            require_same(view, state.view(viewer), "drawing changed the view")
            require(scene.prompt and scene.description, "a scene has a prompt and a description")
            require_same(scene.ending is None, state.result is None, "an ending comes at the end")
            _require_unique((pane.id for pane in scene.panes), "a pane's id is")
            for pane in scene.panes:
                _require_unique((layer.id for layer in pane.layers), "a layer's id is")
            elements = _drawn(scene)
            _require_unique([*art, *_named(elements, "id")], "an id is")
            _require_art(elements, set(art))
    json.dumps(scene_json(presenter, view), allow_nan=False)
    for picture in (subject.game.picture(state), presenter.cover()):
        ElementTree.fromstring(picture)


def offers_are_the_legal_moves(subject: Subject) -> None:
    for turn, state in enumerate(subject.positions(30)):
        for seat in state.to_move:
            presenter = _presenter(subject, seat, turn)
            _check_offers(presenter, state, seat)
            moves, refusals = offers_json(presenter, state)
            json.dumps([moves, refusals], allow_nan=False)
            require(preview_json(presenter, state, moves[-1]["move"])["label"], "a preview's label")


def _check_offers(presenter: Presenter[Any], state: State, seat: int) -> None:
    scene = presenter.scene(state.view(seat))
    targets = set(_named(_drawn(scene), "data-target"))
    panes = {pane.id for pane in scene.panes}
    offered = []
    for offer in presenter.offers(state.imagine(seat, 0), seat):
        missing = set(offer.picks) - targets
        require(not missing, f"no data-target {sorted(missing)} in the scene, for {offer!r:.200}")
        if isinstance(offer, GridOffer):
            require(offer.pane in panes and offer.squares, f"an empty grid: {offer.template}")
            offered += [offer.template.format(x=x, y=y) for x, y in offer.squares]
        elif isinstance(offer, Offer):
            require(offer.move in state.moves(seat), f"{offer!r:.200} is not legal")
            require(offer.label, f"{offer!r:.200} has no label")
            offered.append(state.write_move(seat, offer.move))
            if offer.overlay:
                require(offer.overlay.pane in panes, f"no pane {offer.overlay.pane}")
                _elements(offer.overlay.markup)
        else:
            require(offer.reason, f"{offer} gives no reason")
    _require_unique(offered, "a move is")
    legal = {state.write_move(seat, move) for move in state.moves(seat)}
    require(set(offered) <= legal, f"offered, and not legal: {sorted(set(offered) - legal)[:9]}")
    require(legal <= set(offered), f"legal, and not offered: {sorted(legal - set(offered))[:9]}")


def every_event_can_be_told(subject: Subject) -> None:
    art = set(_art(subject))
    kinds: dict[str, list[Event]] = defaultdict(list)
    for match in subject.matches:
        for event in match.events:
            kinds[f"{event.kind} {sorted(event.data)}"].append(event)
    events = [event for same in kinds.values() for event in few(same, 8)]
    told = 0
    for viewer in subject.viewers:
        for turn in range(len(languages_of(subject.game.folder()))):
            for line in _presenter(subject, viewer, turn).lines(events):
                told += bool(line.text)
                require("&lt;" not in line.text, f"a line is text, not markup: {line.text}")
                require(line.seat in subject.viewers, f"no seat {line.seat}: {line.text}")
                json.dumps(line_json(line), allow_nan=False)
                for cue in line.cues:
                    if cue.markup:
                        _require_art(_elements(cue.markup), art)
    require(told, "whole games leave the log empty")


CHECKS = (scenes_are_well_formed, offers_are_the_legal_moves, every_event_can_be_told)
