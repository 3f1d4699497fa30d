"""A board game as a PettingZoo environment, in which agents act in turn and chance is drawn."""

from random import Random
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils import OrderEnforcingWrapper

from tablee.adapters.numbers import Numbers
from tablee.engine import catalogue
from tablee.engine.game import Game
from tablee.engine.presenter import Reader
from tablee.engine.record import Step


def env(name: str, /, render_mode: str | None = None, **options: object) -> Any:
    """Takes what `tablee.load` takes."""
    return OrderEnforcingWrapper(TableEnv(catalogue.load(name, **options), render_mode))


class TableEnv(AECEnv):  # type: ignore[misc]
    """The only reward is the score at the end. A game is truncated at `max_steps` moves."""

    def __init__(self, game: Game[Any], render_mode: str | None = None) -> None:
        super().__init__()
        self.game = game
        self.render_mode = render_mode
        self.metadata = {"name": game.name, "render_modes": ["ansi"], "is_parallelizable": False}
        self.possible_agents = [f"seat_{seat}" for seat in range(game.players)]
        self._numbers = numbers = Numbers(game)
        self._dice = Random()
        self._actions = {agent: spaces.Discrete(numbers.moves) for agent in self.possible_agents}
        self._observations = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (numbers.size,), np.float32),
                action_mask=spaces.Box(0, 1, (numbers.moves,), np.int8),
            )
            for agent in self.possible_agents
        }

    def action_space(self, agent: str) -> Any:
        return self._actions[agent]

    def observation_space(self, agent: str) -> Any:
        return self._observations[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._dice.seed(int(seed))
        self.position = self.game.start()
        self._moves = 0
        self.agents = list(self.possible_agents)
        self.agent_selection = self.agents[0]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._go_on()

    def observe(self, agent: str) -> dict[str, Any]:
        seat = self.possible_agents.index(agent)
        mask = np.zeros(self._numbers.moves, np.int8)
        if agent == self.agent_selection:
            mask[list(self.position.moves(seat))] = 1
        return {"observation": self._numbers.observe(self.position, seat), "action_mask": mask}

    def step(self, action: Any) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        self.position.play(self.possible_agents.index(agent), action)
        self._moves += 1
        self._go_on()

    def render(self) -> str:
        """What a spectator sees, in words."""

        return self.game.presenter(Reader.of(self.game)).scene(self.position.view(None)).description

    def close(self) -> None:
        """There is nothing to release."""

    def _go_on(self) -> None:
        state = self.position
        while state.chances():
            Step.drawn(state, self._dice).play(state)
        over = state.result is not None
        self.terminations = dict.fromkeys(self.agents, over)
        self.truncations = dict.fromkeys(
            self.agents, not over and self._moves >= self.game.max_steps
        )
        if state.result is None:
            self.agent_selection = self.possible_agents[state.to_move[0]]
        else:
            self.rewards = dict(zip(self.agents, state.result, strict=True))
            self._accumulate_rewards()
