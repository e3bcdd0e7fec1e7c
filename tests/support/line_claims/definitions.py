"""The patterns, from their definitions. Any side may move, whatever the turn."""

from functools import lru_cache

from noughts.rules import Outcome, other_side


def play(state, side, cell):
    """The position after a move, or None if the rules refuse it."""
    if state.outcome:
        return None
    if state.turn != side:
        state = state.game.open_state(state.x, state.o, side)
    return state.after(cell) if state.legal_mask >> cell & 1 else None


@lru_cache(maxsize=256)
def crowded_lines(state, side, count):
    """The marks and the free cells of each line that holds `count` marks, all of one side."""
    own, theirs = state.marks_of(side), state.marks_of(other_side(side))
    return [
        ({c for c in line if state.owner(c)}, {c for c in line if not state.owner(c)})
        for line, mask in zip(state.game.lines, state.game.line_masks, strict=True)
        if (mask & own).bit_count() == count and not mask & theirs
    ]


def wins_at(state, side, cell):
    after = play(state, side, cell)
    return after is not None and after.outcome == Outcome(side)


def wins(state, side):
    """The cells on which a side wins at once."""
    lines = crowded_lines(state, side, state.game.line_length - 1)
    return {cell for _, free in lines for cell in free if wins_at(state, side, cell)}


def completions(state, side, marks):
    """The cells that win with a line through all of some marks."""
    return {
        cell
        for cell in wins(state, side)
        if any({*marks, cell} <= set(line) for line in state.game.lines if cell in line)
        and {*marks} <= set(state.game.final_cells(play(state, side, cell)))
    }


def is_four(state, side, marks):
    return len(marks) == 4 and bool(completions(state, side, marks))


def is_open_four(state, side, marks):
    return len(marks) == 4 and len(completions(state, side, marks)) == 2


def is_open_three(state, side, marks):
    cells = {c for own, free in crowded_lines(state, side, 3) if own == set(marks) for c in free}
    return any(
        (after := play(state, side, cell)) and is_open_four(after, side, {*marks, cell})
        for cell in cells
    )


def fours(state, side):
    candidates = {frozenset(own) for own, _ in crowded_lines(state, side, 4)}
    return [marks for marks in candidates if is_four(state, side, marks)]


def open_threes(state, side, through=()):
    candidates = {frozenset(own) for own, _ in crowded_lines(state, side, 3) if own >= {*through}}
    return [marks for marks in candidates if is_open_three(state, side, marks)]


def is_open_two(state, side, marks):
    cells = {c for own, free in crowded_lines(state, side, 2) if own == set(marks) for c in free}
    return any(
        (after := play(state, side, cell)) and is_open_three(after, side, {*marks, cell})
        for cell in cells
    )


def open_twos(state, side):
    candidates = {frozenset(own) for own, _ in crowded_lines(state, side, 2)}
    return {marks for marks in candidates if is_open_two(state, side, marks)}


def twos_made(state, cell):
    return {two for two in open_twos(state.after(cell), state.turn) if cell in two}


def twos_blocked(state, cell):
    opponent = other_side(state.turn)
    return open_twos(state, opponent) - open_twos(state.after(cell), opponent)


def is_win_by_threats(state, moves):
    """Whether the side to move wins along some moves, and has a four or an open three all along."""
    side = state.turn
    for cell in moves:
        if state.turn != side and not wins(state, side) and not open_threes(state, side):
            return False
        if not (state := play(state, state.turn, cell)):
            return False
    return state.outcome == Outcome(side)


def in_line(game, cells):
    """Whether some cells of a flat board lie on one straight line."""
    (r0, c0), (r1, c1), *others = (divmod(cell, game.layout.width) for cell in cells)
    return all((r - r0) * (c1 - c0) == (c - c0) * (r1 - r0) for r, c in others)


def cannot_be_stopped(state, side):
    """Whether a side wins with its next move, whatever the opponent plays first."""
    opponent, threats = other_side(side), wins(state, side)
    if not threats or wins(state, opponent):
        return False
    blocks = [play(state, opponent, cell) for cell in threats]
    return all(wins(block, side) for block in blocks if block)


def is_pattern(kind, state, side, rows):
    """Whether these marks, in the position that holds them, are a pattern of five in a row."""
    game, first, last = state.game, rows[0], rows[-1]
    if not all(state.owner(cell) == side for row in rows for cell in row):
        return False
    one, crossing = len(rows) == 1, len(rows) == 2 and not in_line(game, {*first, *last})
    match kind:
        case "kind-five":
            return one and len(first) == 5 and {*first} <= set(game.final_cells(state))
        case "kind-open-four":
            return one and is_open_four(state, side, first)
        case "kind-four":
            return one and is_four(state, side, first)
        case "kind-unblockable-four":
            blocks = completions(state, side, first)
            refused = all(play(state, other_side(side), cell) is None for cell in blocks)
            return one and is_four(state, side, first) and refused
        case "kind-double-four":
            cells = completions(state, side, first) | completions(state, side, last)
            return (
                {*first} != {*last}
                and all(is_four(state, side, r) for r in rows)
                and len(cells) > 1
            )
        case "kind-four-three":
            return crossing and is_four(state, side, first) and is_open_three(state, side, last)
        case "kind-double-three":
            return crossing and all(is_open_three(state, side, row) for row in rows)
        case "kind-open-three":
            return one and is_open_three(state, side, first)
    raise AssertionError(f"the checker does not know {kind}")


def makes(kind, state, side, cell):
    """Whether a move is legal and makes a pattern."""
    if not (after := play(state, side, cell)):
        return False
    if kind == "kind-five":
        return after.outcome == Outcome(side)
    if kind == "kind-winning-four-three":
        reply = forced_reply(state, side, cell)
        blocked = reply is not None and play(after, other_side(side), reply)
        wins_next = blocked and any(run_wins(blocked, side, [c]) for c in forks(blocked, side))
        return wins_next and makes("kind-four-three", state, side, cell)
    if kind == "kind-fork":
        return len(wins(after, side)) > 1
    if kind == "kind-three":
        return bool(wins(after, side) - wins(state, side))
    rows = [four for four in fours(after, side) if cell in four]
    rows += open_threes(after, side, [cell])
    choices = [[row] for row in rows] + [[a, b] for a in rows for b in rows if a != b]
    return any(is_pattern(kind, after, side, choice) for choice in choices)


def forced_reply(state, side, cell):
    """The one block of a move's one threat. None if there is none, or the opponent can win."""
    after = play(state, side, cell)
    if not after or len(threats := wins(after, side)) != 1 or wins(after, other_side(side)):
        return None
    return min(threats)


def play_run(state, side, attacks):
    """Both sides' moves and the last position, if each attack but the last forces its reply."""
    moves = []
    for cell in attacks[:-1]:
        if (reply := forced_reply(state, side, cell)) is None:
            return None
        if not (state := play(play(state, side, cell), other_side(side), reply)):
            return None
        moves += [cell, reply]
    end = play(state, side, attacks[-1])
    return end and ((*moves, attacks[-1]), end)


def run_wins(state, side, attacks):
    played = play_run(state, side, attacks)
    return bool(played) and cannot_be_stopped(played[1], side)


def forks(state, side):
    """The cells on which a side makes two threats at once."""
    lines = crowded_lines(state, side, state.game.line_length - 2)
    cells = {cell for _, free in lines for cell in free}
    return {cell for cell in cells if makes("kind-fork", state, side, cell)}
