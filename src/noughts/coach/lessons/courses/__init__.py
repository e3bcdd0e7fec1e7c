"""Every course, in the order in which they are offered."""

from noughts.coach.lessons.course import Course
from noughts.coach.lessons.courses import (
    gomoku_attacks,
    gomoku_defences,
    gomoku_shapes,
    misere,
    qubic,
    renju,
    tic_tac_toe_forks,
    tic_tac_toe_lines,
    ultimate_choices,
    ultimate_rules,
    ultimate_wins,
    vanishing,
)
from noughts.coach.lessons.tutors.five_in_a_row import FiveInARowTutor
from noughts.coach.lessons.tutors.lines import LineTutor, VanishingTutor
from noughts.coach.lessons.tutors.misere import MisereTutor
from noughts.coach.lessons.tutors.ultimate import UltimateTutor
from noughts.rules import game_for

COURSES = (
    Course(game_for("3x3"), LineTutor(), tic_tac_toe_lines.LESSONS + tic_tac_toe_forks.LESSONS),
    Course(
        game_for("ultimate"),
        UltimateTutor(),
        ultimate_rules.LESSONS + ultimate_choices.LESSONS + ultimate_wins.LESSONS,
    ),
    Course(
        game_for("gomoku"),
        FiveInARowTutor(),
        gomoku_shapes.LESSONS + gomoku_attacks.LESSONS + gomoku_defences.LESSONS,
    ),
    Course(game_for("misere"), MisereTutor(), misere.LESSONS),
    Course(game_for("vanishing"), VanishingTutor(), vanishing.LESSONS),
    Course(game_for("qubic"), LineTutor(), qubic.LESSONS),
    Course(game_for("renju"), FiveInARowTutor(), renju.LESSONS),
)
