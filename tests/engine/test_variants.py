"""A game's variants name its tables, and the form is told what each choice brings."""

import pytest

import tablee
from tablee.engine.catalogue import find
from tablee.engine.translation import words_of
from tablee.engine.variants import title_of, variants_in_play
from tablee.web.cards import card, seatings
from tablee.web.pages import WEB


def cyclades(modules):
    return tablee.load("cyclades", **dict.fromkeys(modules.split(), True))


@pytest.mark.parametrize(
    ("modules", "variants", "title"),
    [
        ("", ["base"], "Cyclades"),
        ("open_gold", ["base"], "Cyclades"),
        ("free_placement hades heroes", ["hades"], "Cyclades: Hades"),
        ("titans teams", ["titans"], "Cyclades: Titans"),
        ("hades heroes titans", ["hades", "titans"], "Cyclades: Hades and Titans"),
        ("heroes", [], "Cyclades: Heroes"),
        ("heroes titans", ["titans"], "Cyclades: Titans and Heroes"),
    ],
)
def test_a_table_is_named_after_what_is_in_play(modules, variants, title):
    game = cyclades(modules)
    assert variants_in_play(game)[0] == variants
    assert title_of(game, words_of(game.folder(), "en")) == title


@pytest.mark.parametrize(
    ("name", "options", "title"),
    [
        ("tower-defense", {}, "Tower Defense"),
        ("tower-defense", {"players": 1, "level": "hard"}, "Tower Defense: Solo"),
        ("tower-defense", {"players": 3}, "Tower Defense: Assault"),
        ("sacramentum", {"mode": "campaign"}, "Sacramentum Gladiatorum: Campaign"),
    ],
)
def test_a_table_is_named_after_its_mode(name, options, title):
    game = tablee.load(name, **options)
    assert title_of(game, words_of(game.folder(), "en")) == title


@pytest.mark.parametrize("name", ["tower-defense", "sacramentum", "cyclades"])
@pytest.mark.parametrize("lang", ["en", "fr"])
def test_each_opponent_of_a_board_game_has_its_own_title_line_and_emblem(name, lang):
    shown = card(find(name), lang)
    opponents = shown["opponents"].values()
    for part in ("title", "help", "emblem"):
        assert len({each[part] for each in opponents} - {""}) == len(opponents)
    assert all(each["title"] != each["name"] for each in opponents)
    assert all(each["emblem"].startswith(f"/games/{name}/") for each in opponents)
    assert all(each["art"] or each["emblem"] for each in shown["variants"])


def test_a_game_that_brings_no_title_or_emblem_gets_plain_ones():
    opponents = card(find("punch"), "fr")["opponents"]
    assert opponents["bot.master"]["title"] == "Maître"
    assert all((WEB / each["emblem"].lstrip("/")).is_file() for each in opponents.values())


def test_a_game_with_no_variant_keeps_its_title():
    game = tablee.load("pig")
    assert title_of(game, words_of(game.folder(), "en")) == "Pig"


def test_six_seats_bring_titans_and_teams_of_opposite_seats():
    *fewer, six = seatings("cyclades", {}, "en")
    assert [each["brought"] for each in fewer] == [[]] * 4
    assert set(six["brought"]) == {"titans", "teams", "free_placement"}
    assert [seat["partners"] for seat in six["seats"]] == [[3], [4], [5], [0], [1], [2]]
    assert [seat["partners"] for seat in fewer[0]["seats"]] == [[], []]


def test_options_that_only_six_seats_would_mend_are_refused():
    with pytest.raises(ValueError, match="teams need Titans"):
        seatings("cyclades", {"teams": True}, "en")
    allowed = seatings("cyclades", {"teams": True, "titans": True}, "en")
    assert [len(each["seats"]) for each in allowed] == [4, 6]


@pytest.mark.parametrize(("needed", "cause"), [(3, "nobody can win"), (4, "too few islands")])
def test_a_map_for_three_is_refused_for_its_own_fault(needed, cause):
    homes = {"a": "B1", "b": "B4", "c": "C1"}
    own = {
        "rows": ["a . b", ". . . .", ". c ."],
        "islands": {isle: isle.upper() for isle in homes},
        "starts": [[{"islands": [isle], "fleets": [sea]} for isle, sea in homes.items()]],
    }
    with pytest.raises(ValueError, match=cause):
        seatings("cyclades", {"map": own, "metropolises": needed}, "en")
