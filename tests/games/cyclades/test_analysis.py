"""The lab's measures and the adapters' observations, with the expansions."""

import pytest

from tests.games.cyclades.playing import load, merged, play, play_until, titan_turn, turn

EVERYTHING = {"hades": True, "heroes": True, "teams": True}


def measured(state, events):
    return [(each.chart, each.key, each.value) for each in state.game.measures(events, state)]


def test_a_sacrifice_that_wins_is_measured_as_the_winners_last_metropolis():
    state = turn("ares", "a 0 1 midas | g 0 1 metropolis | gold 15 0 0", heroes=True)
    events = play(state, "sacrifice midas", "end") + play_until(state, "over")
    measures = measured(state, events)
    for chart in ("How metropolises are won", "The winner's last metropolis"):
        assert (chart, "By the sacrifice of Midas", None) in measures
    assert ("Heroes that winners sacrifice", "Midas", None) in measures


def test_an_unfinished_game_has_no_winners_last_metropolis():
    state = turn("ares", "a 0 1 midas | gold 15 0 0", heroes=True)
    events = play(state, "sacrifice midas", "metropolis g")
    charts = [chart for chart, _, _ in measured(state, events)]
    assert "Heroes that losers sacrifice" in charts
    assert "The winner's last metropolis" not in charts


def test_titans_marches_and_empusas_gold_are_counted():
    scene = "a 0 1 titan | e 1 1 necropolis:4 | track empusa - - | gold 9 0 0 0"
    state = titan_turn("athena", scene, hades=True, heroes=True)
    measures = measured(state, play(state, "march a-b 1 titan", "march b-a 1 titan", "call empusa"))
    assert ("In one game", "Marches with a titan", 2) in measures
    assert ("In one game", "Comings of Hades", 0) in measures
    assert ("Gold taken from the necropolis", "By Empusa", 4) in measures


def observed(text, seat=0):
    state = titan_turn("ares", merged("gold 5 5 5 5 | counted 5 5 5 5", text), **EVERYTHING)
    return tuple(state.game.encoding().observe(state.view(seat), seat))


def test_an_observation_tells_the_expansions_pieces_apart():
    scenes = [
        *("", "a 0 2", "a 0 1 titan", "a 0 1 achilles", "a 0 1 midas", "e 1 1 titan"),
        *("a 0 1 necropolis:0", "a 0 1 necropolis:2", "b 0 1 necropolis:2", "threat 4"),
        *("departed hector", "far_metropolis 1", "titan_moves 1", "gold 5 5 9 5"),
    ]
    observations = [observed(scene) for scene in scenes]
    assert len(set(observations)) == len(scenes)
    assert len({len(each) for each in observations}) == 1
    assert all(0 <= number <= 1 for each in observations for number in each)


def test_an_observation_keeps_an_enemys_gold_secret():
    assert observed("gold 5 9 5 5") == observed("")


@pytest.mark.parametrize(("players", "numbers"), [(2, 459), (4, 731)])
def test_the_base_games_observations_and_actions_keep_their_released_sizes(players, numbers):
    game = load(players=players)
    encoding = game.encoding()
    assert len(encoding.observe(game.start().view(0), 0)) == numbers
    assert encoding.moves == 66048
