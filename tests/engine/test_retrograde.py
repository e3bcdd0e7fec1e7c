"""The vanishing game's solver, against plain ones that share no code with it."""

from functools import cache
from random import Random

import pytest

import noughts
from noughts.engine import Budget, solve
from noughts.engine.solver.retrograde import NOT_WON, WinTable
from noughts.rules import format_state, game_for

GAME = game_for("vanishing")
LINES = set(map(frozenset, GAME.lines))


def successors(position):
    """A position is the mover's marks and then the other side's, each oldest first."""
    own, theirs = position
    if frozenset(theirs) in LINES:
        return []
    return [(theirs, (*own, cell)[-3:]) for cell in range(9) if cell not in own + theirs]


@cache
def game_graph():
    graph, pending = {}, [((), ())]
    while pending:
        if (position := pending.pop()) not in graph:
            graph[position] = successors(position)
            pending += graph[position]
    return graph


def plies_to_the_end(draws):
    """An odd number is a win for the mover, and an even one a loss. Draws are left out."""
    undecided, decided, lost, won = dict(game_graph()), {}, set(), set()
    for plies in range(NOT_WON):
        if plies % 2:
            found = {each for each, afters in undecided.items() if not lost.isdisjoint(afters)}
        else:
            found = {each for each, afters in undecided.items() if won.issuperset(afters)}
        if not found:
            break
        (won if plies % 2 else lost).update(found - draws)
        for position in found:
            decided[position] = plies
            del undecided[position]
    return decided


def test_the_published_figures():
    assert len(game_graph()) == 73_450
    assert noughts.solve(noughts.start("vanishing"), 0) == noughts.Verdict(
        "win", 13, ("2", "4", "6", "8")
    )
    for opening in 1, 5:
        assert noughts.solve(noughts.start("vanishing").play(opening)).result == "draw"


@pytest.mark.parametrize("draw_count", [0, 300])
def test_every_position_has_the_value_that_plain_iteration_finds(draw_count):
    table = WinTable(GAME)

    def nodes(own, theirs):
        """For the mover's win, and for the other side's."""
        return (
            table.node(own, theirs, attacker_to_move=True),
            table.node(theirs, own, attacker_to_move=False),
        )

    draws = set(Random(1).sample(list(game_graph()), draw_count))
    drawn_nodes = {node for position in draws for node in nodes(*position)}
    changes = table.changes_for({node for node in drawn_nodes if table.plies(node) != NOT_WON})
    decided = plies_to_the_end(draws)
    for position in game_graph():
        plies = decided.get(position, NOT_WON)
        found = [changes.get(node, table.plies(node)) for node in nodes(*position)]
        assert found == ([plies, NOT_WON] if plies % 2 else [NOT_WON, plies])


def wins_within(state, side, plies):
    """By the rules of a match alone, which count the repetitions on the way."""
    if state.outcome or not plies:
        return state.outcome is not None and state.outcome.winner == side
    test = any if state.turn == side else all
    return test(wins_within(state.after(cell), side, plies - 1) for cell in state.legal_moves)


def repetitive_matches():
    """Positions of matches whose sides mostly play the cell that they have just left."""
    rng = Random(1)
    while True:
        state, cells = GAME.start_of_match(GAME.start), []
        while not state.outcome:
            yield state
            again = len(cells) >= 8 and cells[-8] in state.legal_moves and rng.random() < 0.97
            cells.append(cells[-8] if again else rng.choice(state.legal_moves))
            state = state.after(cells[-1])


def test_in_a_match_a_win_is_never_promised_through_a_third_repetition():
    changed = 0
    for state in repetitive_matches():
        if state.occurrence < 2:
            continue
        verdict, plain = solve(state, Budget()), noughts.solve(noughts.parse(format_state(state)))
        if (verdict.result, verdict.plies) == (plain.result, plain.plies):
            continue
        winner = state.turn if plain.result == "win" else "XO".replace(state.turn, "")
        assert not wins_within(state, winner, min(plain.plies, 7))
        if verdict.plies and verdict.plies <= 9:
            assert wins_within(state, winner, verdict.plies)
            assert not wins_within(state, winner, verdict.plies - 1)
        if (changed := changed + 1) == 10:
            return
