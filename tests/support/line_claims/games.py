"""Seeded games between the coach's own choice and a weaker level, with each position assessed."""

from random import Random

from noughts.coach.assessment import Assessment, assess
from noughts.engine import Budget
from noughts.players.levels import LEVELS
from noughts.rules import game_for

_MOST_PLIES = 70


def assessed_game(key, seed, nodes, levels=(1, 2, 2, 3)):
    """Each position with its assessment. One of `levels` opens for both sides, and plays one."""
    rng, state, assessed = Random(seed), game_for(key).start, []
    level, strong_side = LEVELS[rng.choice(levels)], rng.choice("XO")
    opening_plies = rng.randrange(2, 2 + state.game.size // 12 + 1)
    while not state.outcome and len(assessed) < _MOST_PLIES:
        assessment = assess(state, Budget(nodes=nodes))
        assessed.append((state, assessment))
        if state.turn == strong_side and len(assessed) > opening_plies:
            state = state.after(assessment.best[0])
        else:
            state = state.after(level.choose(state, rng, Budget(nodes=nodes)))
    return [*assessed, (state, assess(state, Budget(nodes=nodes)))]


def is_poor(cell, before: Assessment, after: Assessment):
    """Whether a move gave up a tenth of the points, or a quick win."""
    missed_a_quick_win = (
        before.result == "win" and before.plies in (1, 3) and after.plies != before.plies - 1
    )
    return cell not in before.best and (
        before.chance - (1 - after.chance) > 0.1 or missed_a_quick_win
    )
