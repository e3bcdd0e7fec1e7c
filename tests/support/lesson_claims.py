"""Reads the claims in a lesson's English, and looks each one up in the position."""

import re
from typing import NamedTuple

from noughts.coach.lessons.goals import Aim
from noughts.rules import State, other_side
from support import lesson_goals as goals

_LINES = {
    "the top row": [(0, 1, 2)],
    "the middle row": [(3, 4, 5)],
    "the bottom row": [(6, 7, 8)],
    "the left column": [(0, 3, 6)],
    "the middle column": [(1, 4, 7)],
    "the right column": [(2, 5, 8)],
    "a diagonal": [(0, 4, 8), (2, 4, 6)],
}
_LINE = f"({'|'.join(_LINES)})"
_LIST = r"(\d(?:(?:,| and| or) \d)*)"
_CELL = r"([a-o]?\d+)"
_COUNTS = {"one": 1, "two": 2, "Five": 5}
_FOULS = {
    "six in a row": "overline",
    "a double three": "double-three",
    "a double four": "double-four",
}
_CHECKS = {}


class Story(NamedTuple):
    states: list[State]
    """The positions along one solution."""
    answers: set[int]
    """The first moves of all the solutions."""
    now: State
    """The position on the board while the words are shown."""

    @property
    def start(self):
        return self.states[0]

    @property
    def end(self):
        return self.states[-1]

    def side(self, name):
        return name if name in ("X", "O") else self.start.turn

    def cell(self, name):
        return self.start.game.parse_move(name)

    def with_turn(self, side):
        """The first position, if `side` could play anywhere in it."""
        return self.start.game.open_state(self.start.x, self.start.o, side)

    @property
    def after_pass(self):
        return self.with_turn(other_side(self.start.turn))


def false_claims(text, story):
    return [
        match[0]
        for pattern, check in _CHECKS.items()
        for match in re.finditer(pattern, text)
        if not check(story, *match.groups())
    ]


def unchecked_numbers(text):
    """The cells and boards that the text names outside every known claim."""
    spans = [range(*match.span()) for pattern in _CHECKS for match in re.finditer(pattern, text)]
    numbers = re.finditer(r"\d+", text)
    return [number[0] for number in numbers if not any(number.start() in span for span in spans)]


def _claim(pattern):
    return lambda check: _CHECKS.setdefault(pattern, check)


def _numbers(text):
    return set(map(int, re.findall(r"\d", text)))


def _count_on(state, side, line):
    return sum(state.owner(cell) == side for cell in line)


# Lines and threats


@_claim(rf"(You|O|and) (?:have |has )?(one|two) marks? in {_LINE}")
def _has_marks(story, who, count, line):
    return _count_on(story.now, story.side(who), _LINES[line][0]) == _COUNTS[count]


@_claim(rf"You (filled|blocked) {_LINE}")
def _filled_or_blocked(story, verb, name):
    side = story.start.turn if verb == "filled" else other_side(story.start.turn)
    lines = [line for line in _LINES[name] if story.end.last_move in line]
    return any(_count_on(story.start, side, line) == 2 for line in lines)


@_claim(rf"makes two threats(?:, in {_LINE} and {_LINE})?")
def _makes_two_threats(story, *names):
    threats = goals.threatened_cells(story.end)
    return len(threats) == 2 and all(threats & set(_LINES[name][0]) for name in names if name)


@_claim(r"(?:[XO] has (?:just made )?a threat|Your opponent has a four)")
def _opponent_threatens(story):
    return len(goals.winning_moves(story.after_pass)) == 1


@_claim(rf"X could fork at {_LIST}")
def _could_fork(story, cells):
    return set(map(story.cell, _numbers(cells))) == goals.moves_that_meet(
        Aim.FORK, story.after_pass
    )


@_claim(r"[Oo]nly one (?:\w+ ){0,2}(?:is safe|works|of them wins)")
def _has_one_answer(story):
    return len(story.answers) == 1


@_claim(r"[XO] has just one safe cell left")
def _has_one_safe_cell(story):
    return len(goals.moves_that_meet(Aim.MAKE_NO_LINE, story.after_pass)) == 1


@_claim(rf"(Your|O)(?:'s| own)? mark on {_CELL}( is fading)?")
def _has_mark(story, who, name, fading):
    side, cell = story.side(who), story.cell(name)
    is_fading = story.start.game.fading_mark(story.start, side) == cell
    return story.start.owner(cell) == side and is_fading == bool(fading)


@_claim(r"(?:That is|You blocked) a (pillar|staircase)")
def _is_line_through_layers(story, kind):
    game, cell = story.start.game, story.end.last_move
    lines = (game.lines[index] for index in game.lines_through[cell])
    (line,) = (each for each in lines if 3 in (_count_on(story.start, side, each) for side in "XO"))
    step_on_layer = abs(line[1] - line[0] - 16)
    return step_on_layer in {"pillar": (0,), "staircase": (1, 4)}[kind]


# Five in a row


@_claim(r"Your opponent has (an open three|a broken three|two open threes)")
def _opponent_has_threes(story, what):
    state = story.after_pass
    after_open_fours = list(map(state.after, goals.moves_that_meet(Aim.OPEN_FOUR, state)))
    directions = {step for after in after_open_fours for step in goals.fours(after)}
    if what == "a broken three":
        (after,), (step,) = after_open_fours, directions
        return {state.owner(after.last_move + offset) for offset in (step, -step)} == {state.turn}
    return len(directions) == {"an open three": 1, "two open threes": 2}[what]


@_claim(r"That makes (two open threes|a four and an open three|two threes)")
def _makes_shapes(story, what):
    fours, threes = goals.fours(story.end), goals.threes(story.end)
    counts = len(fours), len(threes), len(goals.open_threes(story.end))
    if what == "a four and an open three":
        return counts[0] == counts[2] == 1
    return counts == {"two open threes": (0, 2, 2), "two threes": (0, 2, 1)}[what]


@_claim(
    rf"(?:could make|would have made|away from|You saw) a (double three|four-three)(?: at {_CELL})?"
)
def _opponent_could_make(story, shape, name):
    aim = Aim.DOUBLE_THREE if shape == "double three" else Aim.FOUR_THREE
    cells = goals.moves_that_meet(aim, story.after_pass)
    return story.cell(name) in cells if name else bool(cells)


@_claim(rf"{_CELL} is forbidden(?: to your opponent)?, because it would make ({'|'.join(_FOULS)})")
def _is_forbidden(story, name, foul):
    return story.start.game.foul(story.start, "X", story.cell(name)).kind == _FOULS[foul]


@_claim(rf"could only be blocked at {_CELL}, and that block was forbidden")
def _block_was_forbidden(story, name):
    after_four, cell = story.states[-3], story.cell(name)
    return goals.threatened_cells(after_four) == {cell} and cell not in after_four.legal_moves


# Ultimate


def _boards_ready(story, side):
    state = story.with_turn(side)
    return {cell // 9 + 1 for cell in goals.moves_that_meet(Aim.TAKE_BOARD, state)}


def _boards_that_win(story, side):
    return {cell // 9 + 1 for cell in goals.winning_moves(story.with_turn(side))}


@_claim(r"Board (\d) is at the (top right|bottom, in the middle)")
def _is_at(story, board, place):
    return {"top right": "3", "bottom, in the middle": "8"}[place] == board


@_claim(r"(?:[Yy]ou must play in|sent you to) board (\d)(, which is closed)?")
def _was_sent_to(story, board, closed):
    was_sent = story.start.last_move % 9 + 1 == int(board)
    return was_sent and goals.has_free_move(story.start) == bool(closed)


@_claim(r"[Yy]ou have a free move")
def _has_free_move(story):
    return goals.has_free_move(story.start)


@_claim(rf"Boards {_LIST} are closed|(Five) boards are closed")
def _are_closed(story, boards, count):
    closed = set(range(1, 10)) - goals.boards_of(story.start, None)
    return closed == _numbers(boards) if boards else len(closed) == _COUNTS[count]


@_claim(rf"(You|O) (?:have|has) boards? {_LIST}")
def _has_boards(story, who, boards):
    return _numbers(boards) <= goals.boards_of(story.start, story.side(who))


@_claim(rf"(You|O) (?:are ready to take|is ready to take|could have taken) boards? {_LIST}")
def _is_ready_to_take(story, who, boards):
    return _numbers(boards) <= _boards_ready(story, story.side(who))


@_claim(r"board (\d), which would win|let (O) into board (\d)")
def _would_win(story, own_board, who, their_board):
    return int(own_board or their_board) in _boards_that_win(story, story.side(who))


@_claim(r"(O )?(?:takes|took) board (\d)")
def _took_board(story, opponent, board):
    side = "O" if opponent else "X"
    return int(board) in goals.boards_of(story.end, side) - goals.boards_of(story.start, side)


@_claim(r"sent O to (?:board (\d)|an open board)")
def _sent_to(story, board):
    boards = goals.open_boards(story.end)
    return len(boards) == 1 and (not board or boards == {int(board)})


@_claim(rf"Now board {_LIST} would win you the game")
def _would_complete_line(story, boards):
    own, in_play = goals.boards_of(story.end, "X"), goals.boards_of(story.end, None)
    lacking = [line - own for line in goals.LINES_OF_BOARDS if len(line - own) == 1]
    return set().union(*lacking) & in_play == _numbers(boards)


@_claim(
    r"[Ee]very (?:free cell of board (\d)|cell there) (?:led to board (\d) or )?gave you a free"
)
def _every_reply_gave(story, board, target):
    state = story.states[-3]
    replies = map(state.after, state.legal_moves)
    targets = {after.last_move % 9 + 1 for after in replies if not goals.has_free_move(after)}
    was_sent = not board or goals.open_boards(state) == {int(board)}
    return was_sent and targets == _numbers(target or "")


@_claim(r"but that gave you a free move")
def _reply_gave_free_move(story):
    return goals.has_free_move(story.states[-2])


@_claim(r"O had just one safe cell in board (\d)")
def _had_one_safe_cell(story, board):
    state = story.states[1]
    safe_cells = goals.moves_that_meet(Aim.BLOCK, state)
    return goals.open_boards(state) == {int(board)} and len(safe_cells) == 1
