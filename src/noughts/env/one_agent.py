"""The Gymnasium environment, in which the agent plays one side and a bot plays the other."""

from random import Random
from typing import Any

import numpy as np
from gymnasium import Env, spaces
from gymnasium.envs.registration import EnvSpec
from gymnasium.error import ResetNeeded

from noughts.engine import Budget
from noughts.env.bots import AnyBot, opponent_from
from noughts.env.episodes import ILLEGAL_MOVE_REWARD, cell_for, move_limit, reward_for
from noughts.env.observations import Encoder, LegalMoves, Planes
from noughts.env.rendering import checked_mode, render, rendering_metadata
from noughts.players.external import ExternalBot
from noughts.rules import SIDES, Side, other_side

_SIDE_CHOICES: dict[str, tuple[Side, ...]] = {"X": ("X",), "O": ("O",), "random": SIDES}

Info = dict[str, Any]


class OneAgentEnvironment(Env[Planes, np.int64]):
    """A step is the agent's move, and then the bot's reply."""

    def __init__(self, encoder: Encoder, bot: AnyBot, side: str, render_mode: str | None) -> None:
        if side not in _SIDE_CHOICES:
            raise ValueError(f"side is 'X', 'O' or 'random', not {side!r}")
        self._encoder, self._game = encoder, encoder.game
        self._bot, self._opponent = bot, opponent_from(bot)
        self._opponent.check_plays(self._game)
        self._side_choices = _SIDE_CHOICES[side]
        self._side = self._side_choices[0]
        self._state, self._moves = self._game.start, list[int]()
        self._rng = Random()
        self._awaits_action = False

        self.render_mode = checked_mode(render_mode)
        self.metadata = rendering_metadata()
        self.action_space = spaces.Discrete(self._game.size)
        self.observation_space = spaces.Box(0, 1, encoder.shape, np.int8)
        # With this, `gymnasium.make(environment.spec)` makes another like it.
        self.spec = EnvSpec(
            f"noughts/{self._game.key}-v{encoder.version}",
            entry_point="noughts.env:gym_env",
            nondeterministic=not self._seed_decides_replies(),
            kwargs={
                "game": self._game.key,
                "opponent": bot,
                "side": side,
                "render_mode": render_mode,
                "version": encoder.version,
            },
        )

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Planes, Info]:
        """A seed also makes a built-in bot forget what it has learnt, so that its games repeat."""
        super().reset(seed=seed)
        if seed is not None and not isinstance(self._opponent, ExternalBot):
            self._opponent = opponent_from(self._bot)
        self._rng.seed(int(self.np_random.integers(2**63)))
        self._side = self._rng.choice(self._side_choices)
        self._state, self._moves = self._game.start, []
        self._awaits_action = False
        if self._state.turn != self._side:
            self._play_reply()
        self._awaits_action = True
        return self._observe(illegal_move=False)

    def step(self, action: Any) -> tuple[Planes, float, bool, bool, Info]:
        if not self._awaits_action:
            raise ResetNeeded("no game is under way: call reset() first")
        cell = cell_for(self._game, action)
        self._awaits_action = False  # It stays so if the bot fails.
        illegal_move = not self._state.legal_mask >> cell & 1
        if not illegal_move:
            self._play(cell)
            if not self._state.outcome and not self._is_truncated():
                self._play_reply()
        terminated = illegal_move or self._state.outcome is not None
        truncated = self._is_truncated()
        self._awaits_action = not terminated and not truncated
        if outcome := self._state.outcome:
            self._opponent.observe_result(self._moves, other_side(self._side), outcome.winner)
        reward = ILLEGAL_MOVE_REWARD if illegal_move else reward_for(self._state, self._side)
        planes, info = self._observe(illegal_move=illegal_move)
        return planes, float(reward), terminated, truncated, info

    def action_masks(self) -> LegalMoves:
        """Which actions are legal, as sb3-contrib's `MaskablePPO` asks for them."""
        _, legal = self._encoder.observe(self._state, self._side)
        return legal

    def render(self) -> Any:
        return render(self._state, self.render_mode)

    def close(self) -> None:
        """End the process of a bot that is a file."""
        self._opponent.close()

    def _play(self, cell: int) -> None:
        self._state = self._game.place(self._state, cell)
        self._moves.append(cell)

    def _play_reply(self) -> None:
        self._opponent.observe_moves(tuple(self._moves))
        self._play(self._opponent.choose(self._state, self._rng, Budget()))

    def _is_truncated(self) -> bool:
        return len(self._moves) == move_limit(self._game) and not self._state.outcome

    def _observe(self, *, illegal_move: bool) -> tuple[Planes, Info]:
        if self.render_mode == "human":
            self.render()
        planes, legal = self._encoder.observe(self._state, self._side)
        mask = legal.view(np.int8)  # `Discrete.sample` takes no other type.
        return planes, {"action_mask": mask, "side": self._side, "illegal_move": illegal_move}

    def _seed_decides_replies(self) -> bool:
        """It does not for a bot that was handed in, or one that thinks until its time is up."""
        return isinstance(self._bot, str) and not self._opponent.uses_all_its_time(self._game)
