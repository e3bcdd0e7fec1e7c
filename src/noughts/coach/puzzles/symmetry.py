"""Mirror images of puzzles."""

from hashlib import blake2s

from noughts.rules import SIDES, Game, State


def symmetries_of(game: Game) -> list[list[int]]:
    """Every way to renumber the cells that leaves the game as it is. The identity is first."""
    return [list(range(game.size)), *game.symmetries()]


def position_key(state: State) -> str:
    """A short text that a position shares only with its mirror images. Stored keys depend on it."""
    keeps_order = state.game.most_marks is not None

    def image(symmetry: list[int]) -> list[list[int]]:
        marks = [[symmetry[cell] for cell in state.marks_in_order(side)] for side in SIDES]
        legal_moves = sorted(symmetry[cell] for cell in state.legal_moves)
        return [*(cells if keeps_order else sorted(cells) for cells in marks), legal_moves]

    least = min(map(image, symmetries_of(state.game)))
    return blake2s(f"{state.game.key} {state.turn} {least}".encode(), digest_size=8).hexdigest()
