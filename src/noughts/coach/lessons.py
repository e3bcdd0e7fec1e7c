"""A first course."""

from dataclasses import dataclass

from noughts.coach.puzzles import Puzzle
from noughts.rules import game_for


@dataclass(frozen=True, slots=True)
class Lesson:
    key: str
    title: str
    about: str
    game: str
    steps: tuple[tuple[str, str, str, str], ...]
    """Each is the moves so far, the right answers, the task and the praise."""

    def puzzle(self, step: int) -> Puzzle:
        game, (moves, answers, task, praise) = game_for(self.game), self.steps[step]
        cells = tuple(map(game.parse_move, answers.split()))
        return Puzzle(game.start.play(*moves.split()), "lesson", 1, cells, task, praise)


# fmt: off
LESSONS = (
    Lesson("line", "Three in a row", "How to win", "3x3", (
        ("1 5 2 9", "3", "You are X. Three in a row wins. Finish the top row.",
         "Three in a row! That wins the game."),
        ("2 1 5 9", "8", "A line can go down, too. Find it.", "Yes: the middle column."),
        ("3 1 5 6", "7", "And from corner to corner.", "A diagonal. There are eight lines in all."),
    )),
    Lesson("block", "Blocking", "How not to lose", "3x3", (
        ("5 1 9 3", "2", "O has two in the top row. That is a threat. Block it!",
         "Blocked. Look for threats before every move."),
        ("1 5 6 3", "7", "Where would O win next? Get there first.",
         "Yes. Diagonals are the easiest to miss."),
        ("1 4 2 5", "3", "O has a threat, but look again before you block.",
         "Right: a win comes before a block."),
    )),
    Lesson("fork", "Forks", "Two threats at once", "3x3", (
        ("1 2 5 9", "4 7", "Find a move that makes two threats at once. That is a fork.",
         "A fork! O can block only one of them."),
        ("1 5 9 3", "7", "Block O, and see what else your move does.",
         "A block and a fork in one move."),
        ("2 9 4 6", "3", "A fork is no use if you lose first. What must you do?",
         "Yes: block first. This block makes a threat, too."),
    )),
    Lesson("stop", "Stopping forks", "The secret of never losing", "3x3", (
        ("1", "5", "Now you are O, and X has a corner. Only one reply never loses.",
         "The centre. Against a corner, always take it."),
        ("5", "1 3 7 9", "X has the centre. A side would let X fork you later.",
         "A corner. Against the centre, always take one."),
        ("1 5 9", "2 4 6 8", "X can fork at 3 or at 7, and you cannot take both. Make a threat "
         "that forces X to play somewhere else.", "X must block, and has no time to fork."),
    )),
    Lesson("send", "Ultimate", "Your cell picks the next board", "ultimate", (
        ("", "53", "Nine small boards make one big one. Play in the middle board, top right cell.",
         "That sends O to the top right board: it matches your cell."),
        ("53 37", "75", "O took a bottom left cell, so you play there. Send O to the middle.",
         "Yes. A middle cell always sends them to the middle board."),
        ("51 15 59 95", "55", "Three in a row takes a small board. Take this one.",
         "Yours! Three boards in a row win. Sent to a closed board, O may play anywhere."),
    )),
)
# fmt: on
