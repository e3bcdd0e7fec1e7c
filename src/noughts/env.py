"""Every game as a PettingZoo environment. It needs the extra `rl`.

>>> from noughts.env import env
>>> game = env("3x3")
>>> game.reset()
>>> game.step(4)
>>> game.last()[0]["action_mask"].tolist()
[1, 1, 1, 1, 0, 1, 1, 1, 1]
"""

from typing import Any

try:
    import numpy as np
    from gymnasium import spaces
    from pettingzoo import AECEnv
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        "noughts.env needs the rl extra: pip install '.[rl]'", name=error.name
    ) from error

from noughts.rules import SIDES, Game, Position, game_for

__all__ = ["env"]

_AGENTS = ("player_1", "player_2")
_LONGEST_ENDLESS_GAME = 100
"""A game in which marks vanish need never end, so it is truncated after so many moves."""


def env(game: str = "3x3", render_mode: str | None = None) -> AECEnv:
    """An action is an index into `noughts.start(game).cells`. `render_mode` is ansi or human."""
    if render_mode not in (None, "ansi", "human"):
        raise ValueError(f"render_mode is None, 'ansi' or 'human', not {render_mode!r}")
    return _Environment(game_for(game), render_mode)


class _Environment(AECEnv):  # type: ignore[misc]
    """It makes the checks of PettingZoo's usual wrappers itself, which is much faster."""

    def __init__(self, game: Game, render_mode: str | None) -> None:
        super().__init__()
        layout, self.render_mode = game.layout, render_mode
        self.metadata = {
            "name": f"noughts_{game.key}_v0",
            "render_modes": ["ansi", "human"],
            "is_parallelizable": False,
        }
        panels = (len(layout.panels),) if len(layout.panels) > 1 else ()
        planes = 2 + 2 * (game.most_marks or 0)
        self._game, self._shape = game, (*panels, layout.height, layout.width, planes)
        self._started = False
        self.possible_agents = list(_AGENTS)
        self.action_spaces = {agent: spaces.Discrete(game.size) for agent in _AGENTS}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, self._shape, np.int8),
                action_mask=spaces.Box(0, 1, (game.size,), np.int8),
            )
            for agent in _AGENTS
        }

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Any = None) -> None:
        self._state, self._started = self._game.start, True
        self._moves_made = 0
        self._planes = {agent: np.zeros(self._shape, np.int8) for agent in _AGENTS}
        self.agents = list(_AGENTS)
        self.agent_selection = _AGENTS[0]
        self.rewards = dict.fromkeys(_AGENTS, 0)
        self._cumulative_rewards = dict.fromkeys(_AGENTS, 0)
        self.terminations = dict.fromkeys(_AGENTS, False)
        self.truncations = dict.fromkeys(_AGENTS, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in _AGENTS}

    def observe(self, agent: str) -> dict[str, Any]:
        """The agent's own marks are plane 0, and the other's plane 1.

        Where marks vanish, each further pair of planes holds one mark a side, the newest first.
        """
        self._check_started()
        state, cells = self._state, 0
        if agent == self.agent_selection:
            cells = state.legal_mask
            if state.outcome and not self._game.board_results(state):
                # As in tictactoe_v3, a finished game on one board still shows its free cells.
                cells = self._game.board_mask & ~(state.x | state.o)
        packed = np.frombuffer(cells.to_bytes(self._game.size // 8 + 1, "little"), np.uint8)
        mask = np.unpackbits(packed, count=self._game.size, bitorder="little").view(np.int8)
        return {"observation": self._planes[agent].copy(), "action_mask": mask}

    def step(self, action: Any) -> None:
        """An illegal move ends the game, and costs its agent a point."""
        self._check_started()
        if not self.agents:
            return
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        whole = isinstance(action, int | np.integer) or self.action_spaces[agent].contains(action)
        if not whole or not 0 <= (cell := int(action)) < self._game.size:
            raise ValueError(f"an action is 0 to {self._game.size - 1}, not {action!r}")
        other = _AGENTS[1] if agent == _AGENTS[0] else _AGENTS[0]
        if not self._state.legal_mask >> cell & 1:
            self.truncations = dict.fromkeys(_AGENTS, True)
            self._finish({agent: -1, other: 0})
            self._deads_step_first()
            return
        self._state = state = self._game.place(self._state, cell)
        if self._game.most_marks is None:
            self._planes[agent].flat[2 * cell] = self._planes[other].flat[2 * cell + 1] = 1
        else:
            self._redraw_planes()
            self._moves_made += 1
            if self._moves_made == _LONGEST_ENDLESS_GAME and not state.outcome:
                self.truncations = dict.fromkeys(_AGENTS, True)
        if state.outcome:
            first = {"X": 1, "O": -1, None: 0}[state.outcome.winner]
            self._finish({_AGENTS[0]: first, _AGENTS[1]: -first})
        self.agent_selection = other
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        self._check_started()
        text = str(Position(self._state))
        if self.render_mode == "human":
            print(text + "\n")
        return text if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to release."""

    def _redraw_planes(self) -> None:
        for agent, sides in zip(_AGENTS, (SIDES, SIDES[::-1]), strict=True):
            by_cell = self._planes[agent].reshape(self._game.size, -1)
            by_cell.fill(0)
            for plane, side in enumerate(sides):
                for age, cell in enumerate(reversed(self._state.marks_in_order(side)), 1):
                    by_cell[cell, plane] = by_cell[cell, 2 * age + plane] = 1

    def _finish(self, rewards: dict[str, int]) -> None:
        self.rewards.update(rewards)
        self.terminations = dict.fromkeys(_AGENTS, True)
        self._accumulate_rewards()

    def _check_started(self) -> None:
        if not self._started:
            raise RuntimeError("call reset() first")
