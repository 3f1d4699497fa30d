"""The prompt, its link to the rules, the battle's tray and the ending say what is so."""

import re
from pathlib import Path

import pytest

import tablee
from tablee import web
from tablee.engine.translation import words_of
from tablee.games.cyclades import Cyclades
from tablee.games.cyclades.rules.cards import CREATURES
from tablee.games.cyclades.table.links import MIXED_GROUPS, card_anchor
from tablee.web.rulebook import rulebook
from tests.games.cyclades.showing import Table

ARES = "bids ares:0:1 | turn ares"
TITAN = "d 0 2 titan | gods zeus kronos ares athena poseidon | track giant - -"


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_each_card_has_its_own_place_on_the_rules_page(lang):
    page = rulebook(Cyclades, words_of(Path(web.__file__).parent, lang)).html
    for card in CREATURES:
        assert re.search(
            rf'<tr id="{card_anchor(card)}">\s*<td><svg[^>]*><use href="#cy-{card}"', page
        )
    assert re.search(rf'id="{MIXED_GROUPS}">(The expansions|Les extensions)<', page)


def test_a_creature_links_to_its_row_before_and_after_it_is_called():
    table = Table(f"{ARES} | track kraken - -")
    assert table.offer("call kraken")["rule"] == "rule-cy-kraken"
    table.play("call kraken")
    assert table.scene.anchor == "rule-cy-kraken"


def test_a_journey_links_to_the_rule_that_allows_it():
    assert Table(ARES).offer("march h-e 1")["rule"] == 19
    undead = Table("bids hades:0:1 | turn hades | h 0 1 undead", hades=True)
    assert undead.offer("march h-e undead")["rule"] == 37
    undead.play("muster h")
    assert undead.scene.rule == 37
    led = Table(f"{TITAN} | bids zeus:0:1 | turn zeus | recruits 1", titans=True)
    assert (led.scene.rule, led.offer("march d-b titan")["rule"]) == (50, 50)


def test_a_prompt_leaves_out_what_is_sold_out_or_too_dear():
    table = Table(f"{TITAN} | gold 9 5 5 5 | bids kronos:0:1 | turn kronos", titans=True)
    table.play("build temple d")
    assert table.scene.prompt == "March with a titan, recruit, call a creature, or end your turn."
    table.play("recruit titan d")
    assert table.scene.prompt == "March with a titan, call a creature, or end your turn."
    poor = Table(f"{ARES} | recruits 1 | gold 1 5 5 5 | track giant - -")
    assert poor.scene.prompt == "March, or end your turn."


def test_a_battle_shows_a_metropolis_as_one_and_retreat_as_a_button():
    table = Table(f"{ARES} | a 0 3 | c 2 3 metropolis | fleets C3:0:1 | never_retreat 2")
    table.play("march a-c 3")
    table.play("roll 3 0", tablee.CHANCE)
    drawn = {use.get("href") for use in table.pane("tray").iter("use")}
    assert "#cy-metropolis" in drawn and "#cy-fortress" not in drawn
    assert "A metropolis is at stake" in table.text("tray")
    assert table.offer("retreat a")["picks"] == ["retreat", "a"]
    assert table.pane("tray").find(".//button").get("data-target") == "retreat"


@pytest.mark.parametrize(("lang", "island"), [("en", "island"), ("fr", r"\bîles?\b")])
def test_titans_speaks_of_territories(lang, island):
    say = Table("", lang=lang, titans=True, hades=True, heroes=True).presenter.say
    keys = [key for key in say.words.entries if key.startswith(("creature.", "god.", "building."))]
    values = dict.fromkeys(("prices", "building", "steps", "name", "gold"), 1)
    assert [key for key in keys if re.search(island, say(key, **values))] == []


def test_the_ending_opens_every_purse_and_tells_what_each_people_did():
    position = "gold 9 4 6 8 | a 0 3 metropolis | h 0 1 metropolis | c 2 1 | fleets C3:0:1"
    table = Table(f"{position} | gods ares zeus athena poseidon | track fates - -", seat=1)
    state, events = table.state, []
    moves = ["bid ares 2", "apollo", "apollo", "apollo", "call fates", "march a-c 2", "roll 3 0"]
    for move in [*moves, "end", "horn b"]:
        assert "purses" not in state.view(1)
        seat = state.to_move[0] if state.to_move else tablee.CHANCE
        step = state.parse(seat, move)
        events += state.play(seat, step) if state.to_move else state.resolve(step)
    # Knossos paid 2, then 1 for the Fates, who brought 2, then 1 to march. Apollo gave 1 to
    # Rhodes and to Corinth, and 4 to Thebes, which has one island left.
    assert [(row.seat, row.text) for row in table.scene.ending.standings] == [
        (0, "2 metropolises, 7 gold, 3 islands"),
        (2, "0 metropolises, 10 gold, 1 island"),
        (3, "0 metropolises, 9 gold, 2 islands"),
        (1, "0 metropolises, 5 gold, 2 islands"),
    ]
    story = "2 gold to the gods, 1 battle won, 1 conquest, 1 creature"
    assert [table.presenter.story_of(events, seat) for seat in (0, 2)] == [story, ""]
