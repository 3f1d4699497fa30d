"""Weigh a turn: move then act, act then move, or run.

A square is worth the best action from it, and its footing.
Cover and flanking need no code of their own: the rules' own shots are what is compared.
"""

import math
from collections.abc import Iterator

from tablee.games.punch.bots import goals, worth
from tablee.games.punch.bots.footing import ALARM, Footing
from tablee.games.punch.bots.style import Style
from tablee.games.punch.files.tables import HANDS
from tablee.games.punch.rules import actions, aim, checks, movement, objectives
from tablee.games.punch.rules.figure import CAPTIVE, CRITICAL, LIGHT, SERIOUS, TEAM, Figure, other
from tablee.games.punch.rules.moves import Verb, pack, unpack, unpack_options
from tablee.games.punch.rules.site import terrain
from tablee.games.punch.rules.world import World

OBJECTIVE = 1.6
AID = {LIGHT: 0.08, SERIOUS: 0.5, CRITICAL: 1.4}
"""The worth of first aid that succeeds."""


class Turn:
    def __init__(self, state: World, figure: Figure, style: Style) -> None:
        self.state, self.figure, self.style = state, figure, style
        self.footing = Footing(state, figure, style)
        self.ground, self.targets = self.footing.ground, self.footing.targets
        tag = state.tables.weapons[aim.in_hand(figure)].tag
        named = (name for _, each in objectives.unmet(state) for name in each.npcs)
        self.quarry = {each.id for each in state.npcs(named)}
        self.green = worth.dice_for(state, figure, tag, style)

    def weigh(self) -> dict[int, float]:
        state, figure, footing = self.state, self.figure, self.footing
        near, far = movement.destinations(state, figure)
        near, far = footing.promising(near), footing.promising(far)
        here, exposed = figure.at, figure.exposed
        found = {pack(Verb.END): footing.at(here, exposed)}
        for move, gain, exposes in self._actions():
            after = max(footing.at(square, exposed or exposes) for square in (here, *near))
            found[move] = gain + after
        # Among sentries, a short move may line up a run that stays out of their sight.
        lines_up = bool(footing.watched and far)
        dash = 0.7 * footing.pace * min(state.numbers.run, footing.to_go(here)) * lines_up
        for square in near:
            there = max(footing.at(square, exposed) + dash, self._acting_at(square))
            found[pack(Verb.MOVE, square)] = there - footing.price_of_going(square, False)
        for square in far:
            there = footing.at(square, exposed)
            found[pack(Verb.RUN, square)] = there - footing.price_of_going(square, True)
        door = footing.door_in_the_way()
        for move, reason in actions.door_moves(state, figure) if door is not None else ():
            verb, number, _ = unpack(move)
            if not reason and actions.doors_at_hand(state, figure)[number] == door:
                if verb == Verb.OPEN:
                    found[move] = max(found.values()) + 0.5
                elif verb == Verb.UNLOCK and not state.battle.acted:
                    found[move] = found[pack(Verb.END)] + 0.3
        return found

    def _of_attack(self, shot: aim.Shot, shots: list[aim.Shot], options: aim.Options) -> float:
        state = self.state
        gain = worth.of_attack(state, shot, shots, options, self.green)
        if self.style.foresight:
            wanted = shot.target.id in self.quarry
            yet_to_act = shot.target.played < state.battle.round
            gain *= 1 + 0.3 * wanted + 0.15 * yet_to_act
        loud = not state.battle.alarm and not state.tables.weapons[shot.weapon].silent
        cornered = shot.at in self.footing.watched and not self.figure.sneaked
        return gain - ALARM * (loud and bool(self.style.caution)) * (0.5 if cornered else 1)

    def _acting_at(self, square: int) -> float:
        """The best that it could do after moving there."""
        state, figure, footing = self.state, self.figure, self.footing
        if state.battle.acted:
            return -math.inf
        best = self._errand_at(square) + footing.at(square, False)
        shots = footing.shots(square)
        in_cover = terrain(self.ground, square) == "cover"
        for options in self.style.options:
            for shot in shots:
                if not aim.refusal(state, shot, options):
                    exposed = figure.exposed or (in_cover and "blind" not in options)
                    gain = self._of_attack(shot, shots, options)
                    best = max(best, gain + footing.at(square, exposed))
        return best

    def _errand_at(self, square: int) -> float:
        state, site = self.state, self.state.site
        gains = [0.0]
        for each in state.visible(self.figure.side):
            beside = each is not self.figure and site.contact(square, each.at)
            if beside and self.ground.sight(square, each.at):
                gains += [self._of_aid(each), self._of_freeing(each)]
        for _, at in objectives.to_destroy(state) if self.figure.side == TEAM else ():
            if site.contact(square, at) and self.ground.sight(square, at):
                gains.append(OBJECTIVE / 2)
        return max(gains)

    def _of_aid(self, patient: Figure) -> float:
        friend = patient.side != other(self.figure.side) and not self.state.is_extra(patient)
        if not friend or patient.treated or not self.style.first_aid:
            return 0.0
        return AID.get(patient.wound, 0.0) / 2

    def _of_freeing(self, each: Figure) -> float:
        waiting = each.side == CAPTIVE and each.in_action and not goals.led(self.state, each)
        return OBJECTIVE * (waiting and self.figure.side == TEAM)

    def _actions(self) -> Iterator[tuple[int, float, bool]]:
        """Each that is worth making from here, with its gain, and whether it exposes."""
        state, figure = self.state, self.figure
        if state.battle.acted:
            return
        known, in_cover = state.visible(figure.side), terrain(self.ground, figure.at) == "cover"
        arms = {Verb.ATTACK: "", Verb.STRIKE: HANDS}
        shots = {verb: self.footing.shots(figure.at, weapon) for verb, weapon in arms.items()}
        for move, reason in actions.candidates(state, figure):
            if reason:
                continue
            verb, subject, detail = unpack(move)
            if verb in shots:
                options = unpack_options(detail)
                for shot in shots[verb]:
                    if shot.target is known[subject] and options in self.style.options:
                        gain = self._of_attack(shot, shots[verb], options)
                        yield move, gain, in_cover and "blind" not in options
            elif gain := self._of_errand(verb, subject, known):
                yield move, gain, False
        for weapon in actions.throwing(state, figure) if self.style.grenades else ():
            yield from ((move, gain, in_cover) for move, gain in self._throws(weapon))

    def _of_errand(self, verb: Verb, subject: int, known: list[Figure]) -> float:
        state, figure = self.state, self.figure
        match verb:
            case Verb.WORK:
                handy = checks.fitting(figure, state.field.objectives[subject].tag)
                return OBJECTIVE / 2 + 0.2 * bool(handy)
            case Verb.FREE:
                return self._of_freeing(known[subject])
            case Verb.AID:
                hobbled = known[subject].wound == SERIOUS and not self.targets
                return self._of_aid(known[subject]) * (1 + hobbled)
            case Verb.CLEAR:
                return 0.6
            case Verb.DRAW:
                return self._of_changing_to(figure.weapons[subject])
            case Verb.TAKE:
                return self._of_changing_to(actions.weapons_at_hand(state, figure)[subject][1])
            case Verb.WEAKNESS:
                return self.style.weakness
            case Verb.HIDE:
                return 0.05 * (self.footing.to_go(figure.at) == 0 and not self.targets)
            case Verb.SEARCH:
                lost = any(each.gone for each in state.standing(other(figure.side)))
                return 0.02 * (lost and not self.targets)
        return 0.0

    def _of_changing_to(self, weapon: str) -> float:
        """Worth an action when the hands are empty, or when it would shoot far better."""
        figure = self.figure
        if weapon in figure.jammed:
            return 0.0
        if not figure.held:
            return 0.5 + 0.01 * len(self.state.tables.weapons[weapon].ranges)

        def best(name: str) -> float:
            shots = self.footing.shots(figure.at, name)
            gains = (worth.of_attack(self.state, shot, shots, (), 1) for shot in shots)
            return max(gains, default=0.0)

        return max(best(weapon) - best(figure.held) - 0.1, 0.0)

    def _throws(self, index: int) -> Iterator[tuple[int, float]]:
        state, figure = self.state, self.figure
        weapon = figure.weapons[index]
        arm, in_range = state.tables.weapons[weapon], set(aim.throwable(state, figure, weapon))
        marks = [each.at for each in self.targets]
        marks += [at for mark in marks[:3] for at in state.site.layout.neighbours(mark)]
        for square in dict.fromkeys(mark for mark in marks if mark in in_range):
            difficulty = aim.throw_difficulty(state, arm, figure.at, square) or 0
            odds = worth.chance(difficulty, worth.dice_for(state, figure, arm.tag, self.style))
            gain = odds * worth.of_blast(state, figure, weapon, square) - worth.GRENADE
            gain -= ALARM * (not state.battle.alarm)
            if gain > 0:
                yield pack(Verb.THROW, square, index), gain
