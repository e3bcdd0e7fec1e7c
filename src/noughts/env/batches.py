"""Many games of self-play, stepped together.

There is no second copy of the rules here. A large game asks them about each move. A small one asks
them once about every move of every position, and then only looks the answers up.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

from noughts.env.episodes import ILLEGAL_MOVE_REWARD, move_limit, reward_for
from noughts.env.observations import Encoder, LegalMoves, Planes
from noughts.rules import Game, State

_MOST_CELLS_FOR_TABLE = 9

Actions = NDArray[np.intp]
Rewards = NDArray[np.float32]
Done = NDArray[np.bool_]


class Batch:
    """Every array that it returns is new, and has a row for each game."""

    def __init__(self, encoder: Encoder, count: int) -> None:
        if not isinstance(count, int | np.integer) or count < 1:
            raise ValueError(f"a batch has a whole number of games, at least 1, not {count!r}")
        game = encoder.game
        self._count, self._cells = int(count), game.size
        fits_table = game.size <= _MOST_CELLS_FOR_TABLE and move_limit(game) is None
        self._games = (_TabulatedGames if fits_table else _PlayedGames)(encoder, self._count)

    def reset(self) -> tuple[Planes, LegalMoves]:
        """Start every game afresh. Returns the observations, and the masks of legal actions."""
        self._games.reset()
        return self._games.observe()

    def step(self, actions: ArrayLike) -> tuple[Planes, LegalMoves, Rewards, Done]:
        """Make one move in each game. Returns observations, masks, rewards and which games ended.

        A reward is for the side that moved, and an observation for the side that moves next. So a
        game that has ended shows the start of its next one.
        """
        rewards, done = self._games.step(self._checked(actions))
        return *self._games.observe(), rewards, done

    def _checked(self, actions: ArrayLike) -> Actions:
        given = np.asarray(actions)
        if given.shape != (self._count,):
            raise ValueError(
                f"give one action for each game, in shape ({self._count},), not {given.shape}"
            )
        if given.dtype.kind not in "iu":
            raise ValueError(f"actions are integers, not {given.dtype}")
        if given.min() < 0 or given.max() >= self._cells:
            game = np.flatnonzero((given < 0) | (given >= self._cells))[0]
            raise ValueError(
                f"an action is 0 to {self._cells - 1}, not {given[game]} as in actions[{game}]"
            )
        return given.astype(np.intp, copy=False)


class _PlayedGames:
    """Holds each game's position, and plays its moves one by one."""

    def __init__(self, encoder: Encoder, count: int) -> None:
        self._encoder, self._game, self._count = encoder, encoder.game, count
        self._move_limit = move_limit(self._game)
        self.reset()

    def reset(self) -> None:
        self._states = [self._game.start] * self._count
        self._moves_made = np.zeros(self._count, np.int32)

    def observe(self) -> tuple[Planes, LegalMoves]:
        return self._encoder.observe_all(self._states)

    def step(self, actions: Actions) -> tuple[Rewards, Done]:
        self._states, rewards, done = _play(self._game, self._states, actions.tolist())
        if self._move_limit is not None:
            self._moves_made += 1
            for index in np.flatnonzero(self._moves_made == self._move_limit):
                self._states[index], done[index] = self._game.start, True
            self._moves_made[done] = 0
        return rewards, done


class _TabulatedGames:
    """Holds each game's position as a number, which indexes tables of all unfinished positions."""

    def __init__(self, encoder: Encoder, count: int) -> None:
        game = encoder.game
        states = _unfinished_states(game)
        numbers = {state: number for number, state in enumerate(states)}
        self._cells = game.size
        self._planes, self._legal = encoder.observe_all(states)
        # These three have an entry for each action in each position, at `number * cells + action`.
        successors, self._rewards, self._done = _play(
            game,
            [state for state in states for _ in range(game.size)],
            list(range(game.size)) * len(states),
        )
        self._successors = np.array([numbers[state] for state in successors], np.intp)
        self._numbers = np.zeros(count, np.intp)

    def reset(self) -> None:
        self._numbers.fill(0)

    def observe(self) -> tuple[Planes, LegalMoves]:
        return self._planes.take(self._numbers, axis=0), self._legal.take(self._numbers, axis=0)

    def step(self, actions: Actions) -> tuple[Rewards, Done]:
        entries = self._numbers * self._cells + actions
        self._numbers = self._successors.take(entries)
        return self._rewards.take(entries), self._done.take(entries)


def _play(
    game: Game, states: Sequence[State], cells: Sequence[int]
) -> tuple[list[State], Rewards, Done]:
    """Make a move in each position. One that ends its game leads back to the start."""
    successors = [game.start] * len(states)
    rewards, done = np.zeros(len(states), np.float32), np.zeros(len(states), np.bool_)
    for index, (state, cell) in enumerate(zip(states, cells, strict=True)):
        if not state.legal_mask >> cell & 1:
            rewards[index], done[index] = ILLEGAL_MOVE_REWARD, True
        elif (after := game.place(state, cell)).outcome:
            rewards[index], done[index] = reward_for(after, state.turn), True
        else:
            successors[index] = after
    return successors, rewards, done


def _unfinished_states(game: Game) -> list[State]:
    """Every position that play can reach and in which it goes on. The start comes first."""
    states, seen = [game.start], {game.start}
    for state in states:  # The list grows as it is read.
        for cell in state.legal_moves:
            after = game.place(state, cell)
            if not after.outcome and after not in seen:
                seen.add(after)
                states.append(after)
    return states
