"""Weigh a turn: move then act, act then move, or run.

A square is worth the best action from it, less the fire that it draws, less the way left to go.
Cover and flanking need no code of their own: the rules' own shots are what is compared.
"""

from collections.abc import Iterator
from functools import cache

from tablee.games.punch.bots import goals, worth
from tablee.games.punch.bots.style import Style
from tablee.games.punch.files.tables import HANDS
from tablee.games.punch.geometry.paths import FAR, STEP, crossing
from tablee.games.punch.rules import actions, aim, checks, movement, objectives, stealth
from tablee.games.punch.rules.figure import CAPTIVE, SERIOUS, TEAM, Figure, other
from tablee.games.punch.rules.moves import Verb, pack, unpack, unpack_options
from tablee.games.punch.rules.site import terrain
from tablee.games.punch.rules.world import World

ENEMIES_WEIGHED = 6
SQUARES_WEIGHED = 16
PACE_UNDER_FIRE = 0.006
PACE = 0.02
"""The worth of a metre gained."""
ALARM = 0.75
"""The price of starting the fight."""
OBJECTIVE = 1.6
AID = {1: 0.08, 2: 0.5, 3: 1.4}
MINE = 1.0
TROUBLE = 0.008

_OF_USE = frozenset({"cover", "vantage", "shelter"})


class Turn:
    def __init__(self, state: World, figure: Figure, style: Style) -> None:
        self.state, self.figure, self.style = state, figure, style
        self.ground, site = state.grounds[figure.side], state.site
        known = [each for each in state.standing(other(figure.side)) if not each.gone]
        known.sort(key=lambda e: (not state.sees(figure.side, e), site.metres(figure.at, e.at)))
        self.enemies = known[:ENEMIES_WEIGHED]
        self.targets = [each for each in known if state.sees(figure.side, each)]
        stealthy = figure.side == TEAM and style.caution and not state.battle.alarm
        self.watched = stealth.watched(state, stealth.unaware(state) if stealthy else ())
        self.way, pull = goals.way(state, figure, style, self.watched)
        self.pace = pull * self._pace()
        self.mines = movement.known_mines(state, figure.side)
        self.standing_at = cache(self._standing_at)
        tag = state.tables.weapons[aim.in_hand(figure)].tag
        self.green = worth.dice_for(state, figure, tag, style)

    def weigh(self) -> dict[int, float]:
        state, figure, battle = self.state, self.figure, self.state.battle
        near, far = movement.destinations(state, figure)
        near, far = self._promising(near), self._promising(far)
        here, exposed = figure.at, figure.exposed
        found = {pack(Verb.END): self.standing_at(here, exposed)}
        for move, gain, exposes in self._actions():
            after = max(self.standing_at(square, exposed or exposes) for square in (here, *near))
            found[move] = gain + after
        # Among sentries, a short move may line up a run that stays out of their sight.
        lines_up = bool(self.watched and far)
        dash = 0.7 * self.pace * min(state.numbers.run, self._to_go(here)) * lines_up
        for square in near:
            there = max(self.standing_at(square, exposed) + dash, self._acting_at(square))
            found[pack(Verb.MOVE, square)] = there - self._of_going(square, False)
        for square in far:
            there = self.standing_at(square, exposed)
            found[pack(Verb.RUN, square)] = there - self._of_going(square, True)
        door = self._door_in_the_way()
        for move, reason in actions.door_moves(state, figure) if door is not None else ():
            verb, number, _ = unpack(move)
            if not reason and actions.doors_at_hand(state, figure)[number] == door:
                if verb == Verb.OPEN:
                    found[move] = max(found.values()) + 0.5
                elif verb == Verb.UNLOCK and not battle.acted:
                    found[move] = found[pack(Verb.END)] + 0.3
        return found

    def _of_going(self, square: int, running: bool) -> float:
        """A little for the trouble, and more where the way would call for a sneak check."""
        path = movement.path_to(self.state, self.figure, square, running) if self.watched else ()
        checked = not self.figure.sneaked and square not in self.watched
        return TROUBLE * (1 + running) + ALARM / 2 * (checked and not self.watched.isdisjoint(path))

    def _pace(self) -> float:
        """It grows as the rounds left come down to what the way would take."""
        state, figure = self.state, self.figure
        engaged = any(each.alert or each.side == TEAM for each in self.targets)
        pace = PACE_UNDER_FIRE if engaged else PACE
        if figure.side != TEAM:
            return pace / 3 if not figure.holds and self._shots(figure.at) else pace
        rounds = (objectives.limit(state) or state.numbers.round_limit) - state.battle.round
        needed = 4 + self._to_go(figure.at) / (state.numbers.short_move + state.numbers.run / 2 + 1)
        return pace * max(1.0, min(2 * needed / max(rounds, 1), 3.0)) ** 2

    def _to_go(self, square: int) -> float:
        cost = 0 if self.way is None else min(self.way.cost(square), FAR // 1000)
        return int(cost) / int(STEP) * self.state.site.scale

    def _promising(self, squares: list[int]) -> list[int]:
        """The nearest to its goal, those with useful terrain, and a scattering of the rest."""
        share = SQUARES_WEIGHED // 4
        onward = sorted(squares, key=self._to_go)
        if not self.enemies:
            return onward[:share]
        useful = [each for each in onward if terrain(self.ground, each) in _OF_USE]
        scattered = onward[:: -max(len(onward) // (share + 1), 1)]
        return list(dict.fromkeys([*onward[:share], *useful[: 2 * share], *scattered]))

    def _standing_at(self, square: int, exposed: bool) -> float:
        score = -self.pace * self._to_go(square) - MINE * (square in self.mines)
        if not self.style.caution:
            return score
        state, there = self.state, self.figure.copy()
        there.at, there.exposed = square, exposed
        danger = 0.0
        for enemy in self.enemies:
            if not self.ground.sight(enemy.at, square):
                continue
            belief = 1.0 if state.sees(there.side, enemy) else 0.4
            if enemy.side != TEAM and not enemy.alert:
                noticed = not there.sneaked and stealth.faces(state, enemy, square)
                danger += belief * noticed * (0.1 if state.battle.alarm else ALARM / 2)
            elif not (shot := aim.shot(state, enemy, there, at=enemy.at)).refused:
                danger += belief * worth.chance(shot.difficulty) * worth.of_hit(state, shot)
        # Enemies share their fire out, and one can only fall once.
        return score - self.style.caution * danger / (1 + danger)

    def _shots(self, square: int, weapon: str = "") -> list[aim.Shot]:
        lined_up = (e for e in self.targets[:ENEMIES_WEIGHED] if self.ground.sight(square, e.at))
        shots = (aim.shot(self.state, self.figure, each, weapon, square) for each in lined_up)
        return [shot for shot in shots if not shot.refused]

    def _of_attack(self, shot: aim.Shot, shots: list[aim.Shot], options: aim.Options) -> float:
        state = self.state
        gain = worth.of_attack(state, shot, shots, options, self.green)
        if self.style.foresight:
            wanted = any(shot.target.id in each.npcs for _, each in objectives.unmet(state))
            yet_to_act = shot.target.played < state.battle.round
            gain *= 1 + 0.3 * wanted + 0.15 * yet_to_act
        loud = not state.battle.alarm and not state.tables.weapons[shot.weapon].silent
        cornered = shot.at in self.watched and not self.figure.sneaked
        return gain - ALARM * (loud and bool(self.style.caution)) * (0.5 if cornered else 1)

    def _acting_at(self, square: int) -> float:
        """The best that it could do after moving there."""
        state, figure = self.state, self.figure
        if state.battle.acted:
            return -int(FAR)
        best = self._errand_at(square) + self.standing_at(square, False)
        shots = self._shots(square)
        in_cover = terrain(self.ground, square) == "cover"
        for options in self.style.options:
            for shot in shots:
                if not aim.refusal(state, shot, options):
                    exposed = figure.exposed or (in_cover and "blind" not in options)
                    gain = self._of_attack(shot, shots, options)
                    best = max(best, gain + self.standing_at(square, exposed))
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
        shots = {Verb.ATTACK: self._shots(figure.at), Verb.STRIKE: self._shots(figure.at, HANDS)}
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
                return 2 * self.style.die_price * self.style.first_aid
            case Verb.HIDE:
                return 0.05 * (self._to_go(figure.at) == 0 and not self.targets)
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
            shots = self._shots(figure.at, name)
            gains = (worth.of_attack(self.state, shot, shots, (), 1) for shot in shots)
            return max(gains, default=0.0)

        return max(best(weapon) - best(figure.held) - 0.1, 0.0)

    def _throws(self, index: int) -> Iterator[tuple[int, float]]:
        state, figure = self.state, self.figure
        weapon = figure.weapons[index]
        arm, in_range = state.tables.weapons[weapon], set(aim.throwable(state, figure, weapon))
        marks = [each.at for each in self.targets[:ENEMIES_WEIGHED]]
        marks += [at for mark in marks[:3] for at in state.site.layout.neighbours(mark)]
        for square in dict.fromkeys(mark for mark in marks if mark in in_range):
            difficulty = aim.throw_difficulty(state, arm, figure.at, square) or 0
            odds = worth.chance(difficulty, worth.dice_for(state, figure, arm.tag, self.style))
            gain = odds * worth.of_blast(state, figure, weapon, square) - worth.GRENADE
            gain -= ALARM * (not state.battle.alarm)
            if gain > 0:
                yield pack(Verb.THROW, square, index), gain

    def _door_in_the_way(self) -> int | None:
        square = self.figure.at
        for _ in range(3):
            step = None if self.way is None else self.way.onward(square)
            if step is None:
                break
            door = crossing(self.ground, square, step)
            if door >= 0 and self.ground.doors[door]:
                return door
            square = step
        return None
