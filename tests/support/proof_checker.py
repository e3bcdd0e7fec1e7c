"""Walks a whole proof. It takes the winner's moves from the proof, and all else from the rules."""

from noughts.rules import other_side


def check_proof(state, winner, continuation):
    """Fail unless `winner` wins against every defence. Return how many positions that took."""
    seen = set()

    def walk(state, path, planned):
        if state.outcome:
            assert state.outcome.winner == winner, path
        elif state.turn == winner:
            cell, *later = planned or continuation(path)
            walk(state.after(cell), [*path, cell], later)
        elif state not in seen:
            seen.add(state)
            assert not completions(state, other_side(winner)), path
            # Neither side's move can spoil a line of the other's, except by taking its cell.
            threats = completions(state, winner)
            for cell in state.legal_moves:
                if not threats or cell in threats:
                    later = planned[1:] if planned[:1] == [cell] else []
                    walk(state.after(cell), [*path, cell], later)

    walk(state, [], [])
    return len(seen)


def completions(state, side):
    """The cells on which `side` would make a line."""
    missing = state.game.missing_cells(state, side).values()
    return {cells.bit_length() - 1 for cells in missing if cells.bit_count() == 1}
