"""What a player is shown, offered and told."""

import random
import re

import pytest

import tablee
from tablee.engine.presenter import Reader
from tablee.engine.record import Player
from tablee.engine.scene import Refusal
from tests.games.sacramentum.bouts import play, position, step_at_random

CONTACT = "squares 2 3 | phase blow | active 0"


def presenter(state, seat=0, rival=None):
    return state.game.presenter(Reader(seat, "en", (Player(name="Ana"), Player(bot=rival))))


def scene(state, seat=0):
    return presenter(state, seat).scene(state.view(seat))


def markup(shown):
    return "".join(layer.markup for pane in shown.panes for layer in pane.layers)


def offers(state, seat=0):
    return {each.picks[0]: each for each in presenter(state, seat).offers(state, seat)}


def test_the_curtain_falls_for_cards_and_not_for_open_choices():
    assert scene(position(CONTACT)).secret
    assert not scene(position()).secret
    assert not scene(position("squares 2 3 | struck 0")).secret


def test_a_waiting_card_shows_only_in_private():
    high, low = (
        markup(scene(position(f"{CONTACT} | chosen {card} -"))) for card in ("high", "low")
    )
    private = re.compile(r'<g class="private">.*?</g>')
    assert high != low
    assert private.sub("", high) == private.sub("", low)


def test_a_bid_shows_what_it_buys():
    """Having been active, seat 0 loses ties: it wins 15 rolls of 36, or 21 with +1."""
    bids = offers(position("active 0"))
    assert "42%, unless your rival bids" in bids["roll"].preview
    assert "58%" in bids["bid"].preview
    assert isinstance(offers(position("life 1 3"))["bid"], Refusal)


def test_a_needless_defeat_is_warned_of():
    cornered = offers(position("squares 1 2 | struck 0"))
    assert "fall" in cornered["retreat"].warning
    assert not cornered["bleed"].warning
    assert not any(
        each.warning for each in offers(position("life 1 3 | squares 1 2 | struck 0")).values()
    )


def test_the_ending_says_how_and_offers_the_winner_the_oath():
    state = position("squares 4 6")
    assert scene(state).ending.text == "Blue fell off the walkway."
    assert scene(position("life 0 1")).ending.text == "Ana died on the walkway."
    assert [order.command for order in scene(state).orders] == ["swear"]
    assert not scene(state, 1).orders
    state.command(0, "swear")
    assert not scene(state).orders
    assert "ferroque necari" in markup(scene(state, 1))


@pytest.mark.parametrize(("height", "faces"), [("low", "12"), ("middle", "34"), ("high", "56")])
def test_13_the_dice_opponent_shows_a_green_die_to_defend_and_a_red_to_attack(height, faces):
    state = position(CONTACT)
    riposte = [f"1: attack {height}", f"0: defend {height}"]
    events = play(state, f"0: attack {height}", f"1: defend {height}", *riposte)
    parry, answer = presenter(state, rival="dice").lines(events)
    assert re.search(rf"Green die: [{faces}]", parry.text)
    assert re.search(rf"Red die: [{faces}]", answer.text)
    assert all("die" not in line.text for line in presenter(state, rival="master").lines(events))


@pytest.mark.parametrize(("move", "faces"), [("retreat", "135"), ("bleed", "246")])
def test_14_its_die_is_odd_for_a_step_back(move, faces):
    state = position("squares 2 3 | struck 1")
    (line,) = presenter(state, rival="dice").lines(play(state, f"1: {move}"))
    assert re.search(rf"Die: [{faces}]", line.text)


def test_the_review_names_each_players_habits():
    state, events = position(CONTACT, hp=(10, 10), bids=False), []
    for guard in ("low", "middle", "middle", "low"):
        events += play(state, "0: attack high", f"1: defend {guard}", "1: bleed", "6-1")
    ours, theirs = presenter(state).remarks(events)
    assert ours == "Ana likes to attack high: 4 attacks out of 4."
    assert theirs.startswith("Blue showed no habit")


def test_a_hint_speaks_of_habits_only_where_there_can_be_one():
    state = position(CONTACT + " | cards1 dl dl dl dl")
    move = state.parse(0, "attack high")
    assert "it lands about" in presenter(state).reason(state, 0, move)
    assert "No habit" not in presenter(state).situation(state, 0)
    against_dice = presenter(state, rival="dice")
    assert "No habit" in against_dice.situation(state, 0)
    assert len({against_dice.reason(state, 0, each) for each in state.moves(0)}) == 3


@pytest.mark.parametrize("options", [{"hp": "rolled"}, {"mode": "campaign", "length": 15}])
def test_scenes_are_small_and_use_only_art_that_exists(options):
    game, dice = tablee.load("sacramentum", **options), random.Random(5)
    art = set(re.findall(r'id="([^"]+)"', (game.folder() / "static/art.svg").read_text("utf-8")))
    state = game.start()
    while state.result is None:
        lines = presenter(state, rival="dice").lines(step_at_random(state, dice))
        drawn = markup(scene(state))
        assert len(drawn) < 10_000
        drawn += "".join(cue.markup or "" for line in lines for cue in line.cues)
        assert set(re.findall(r'href="#([^"]+)"', drawn)) <= art
