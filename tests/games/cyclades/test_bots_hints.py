"""The coach in the expansions: chances for teams, and a true reason for every kind of move."""

from random import Random

import pytest

from tablee.engine.presenter import Reader
from tests.games.cyclades.playing import load, play, position, turn

HADES = {"hades": True, "heroes": True}
TEAMS = {"players": 4, "titans": True, "teams": True}
FOUR = "a 0 1 | c 1 1 | j 2 1 | l 3 1"


def reason(state, text, lang="en"):
    seat = state.mover
    presenter = state.game.presenter(Reader.of(state.game, seat, lang))
    return presenter.reason(state.imagine(seat, 0), seat, state.parse(seat, text))


def test_a_battle_is_told_with_its_heroes():
    """Achilles alone beats one troop 23 times in 36."""
    state = turn("ares", "a 0 0 achilles | b 1 1", **HADES)
    assert reason(state, "march a-b achilles").startswith(
        "wins the battle on Tinos 64% of the time"
    )


def test_an_undead_fleet_is_not_said_to_bring_income():
    state = turn("hades", "gods ares zeus athena poseidon | hades 1", **HADES)
    assert reason(state, "recruit undead_fleet F7").endswith("until the cycle ends")
    assert "income" in reason(turn("poseidon"), "recruit fleet F7")


def test_the_opening_bids_promise_only_the_gifts():
    state = load(free_placement=True).start()
    play(state, "order 0 1 2", "gods ares zeus athena poseidon")
    assert reason(state, "bid zeus 1").startswith("starts you with a priest")


def test_kronos_promises_a_titan_only_when_he_is_first():
    first = position(f"gods kronos ares zeus athena poseidon | {FOUR}", **TEAMS)
    second = position(f"gods ares kronos zeus athena poseidon | {FOUR}", **TEAMS)
    assert reason(first, "bid kronos 1").startswith("wins a titan")
    assert reason(second, "bid kronos 1").startswith("wins a fortress for free")


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_every_kind_of_move_has_a_reason(lang):
    game, dice, seen = load(**TEAMS, **HADES, gold=30), Random(3), set()
    for _ in range(3):
        state = game.start()
        for seat in range(game.players):
            state.obey(seat, "losses ask")
        while state.result is None and state.cycle < 25:
            if not state.to_move:
                state.apply_chance(state.outcome_at(dice.randrange(state.ticket_count())))
                continue
            move = dice.choice(state.moves(state.mover))
            text = state.notation(state.mover, move)
            kind = (
                state.step,
                state.creature,
                *[w for w in text.split()[:2] if len(w) > 2 and "-" not in w],
            )
            if kind not in seen:
                seen.add(kind)
                assert not {"{", "."} & set(reason(state, text, lang) or "{"), text
            state.apply(state.mover, move)
    assert {"keep", "muster", "lose", "add"} <= {kind[2] for kind in seen}


def test_partners_are_each_given_their_teams_chance():
    scene = f"{FOUR} | b 0 1 metropolis | k 2 1 metropolis | philosophers 3 0 0 0 | recruits 1"
    state = turn("athena", scene, **TEAMS)
    analyst = state.game.analyst()
    assert list(analyst.chances(state)) == [1, 0, 1, 0]
    assert analyst.weigh(state.imagine(0, 0), 0, [None] * 4)[0][1] == 1
    assert list(analyst.final_chances([0.5, 0, 0.5, 0])) == [1, 0, 1, 0]
