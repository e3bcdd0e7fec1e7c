import threading
from functools import cache
from random import Random

import pytest
from support.games import EVERY_KIND, after, random_game, sign, true_verdict, worth
from support.programs import Terminal

import noughts
from noughts.classroom.bot_game import play_bot_game
from noughts.engine import Budget, engine_for, proofs_for, scores, solve
from noughts.engine.search.k_in_a_row import KInARowSearch
from noughts.engine.transposition_table import TranspositionTable
from noughts.players import LEVELS, tactics
from noughts.rules import game_for, other_side, state_of

LARGE = ["7x6k4", "6x6k3-exact", "9x9", "8x8-exact", "9x8k6", "26x3", "qubic", "ultimate"]


def endgames(key, count):
    """Games between players who avoid ending them, so that few cells are left."""
    for seed in range(count):
        rng, state = Random(seed), after(key)
        while not state.outcome and open_cells(state) > 8:
            moves = rng.sample(state.legal_moves, len(state.legal_moves))
            quiet = (
                c
                for c in moves
                if not (a := state.after(c)).outcome and len(tactics.blocking_cells(a)) < 3
            )
            state = state.after(next(quiet, moves[0]))
        if not state.outcome:
            yield state


def open_cells(state):
    return len(state.game.open_state(state.x, state.o, state.turn).legal_moves)


@pytest.mark.parametrize("key", ["7x6k4", "6x6k5", "8x8-exact", "9x8k6", "qubic", "ultimate"])
def test_beyond_25_cells_what_is_proven_agrees_with_plain_minimax(key):
    proven = 0
    for state in endgames(key, 60):
        verdict, truth = solve(state, Budget(nodes=200_000)), true_verdict(state)
        if verdict.result != "unknown":
            proven += 1
            assert verdict.result == truth.result
            assert verdict.plies in (None, truth.plies)
            score = worth(state, state.game.parse_move(verdict.best[0]))
            assert ["draw", "win", "loss"][sign(score)] == truth.result
    assert proven >= 3


@cache
def wins_within(state, side, plies):
    """By the rules alone."""
    if state.outcome or plies <= 0:
        return bool(state.outcome) and state.outcome.winner == side
    ends = (wins_within(state.after(cell), side, plies - 1) for cell in state.legal_moves)
    return any(ends) if state.turn == side else all(ends)


@pytest.mark.parametrize("key", ["6x5k4", "6x5k3-exact", "6x6k5-exact", "ultimate"])
def test_short_proofs_are_exact(key):
    found = 0
    for seed in range(6):
        for position in random_game(key, seed)[0][-7:-1:2]:
            state = state_of(position)
            proofs, deep = proofs_for(state, Budget(nodes=10**6)), len(state.legal_moves) <= 12
            for cell in state.legal_moves:
                for plies in (1, 3, 5) if deep else (1, 3):
                    truth = wins_within(state.after(cell), state.turn, plies - 1)
                    assert proofs.wins(cell, plies) == truth
                    found += truth
                assert proofs.loses(cell, 2) == wins_within(
                    state.after(cell), other_side(state.turn), 1
                )
    wins_within.cache_clear()
    assert found


@pytest.mark.parametrize("key", ["7x6k4", "9x9", "9x9-exact", "qubic"])
def test_claimed_wins_hold_against_every_defence(key):
    def shortest(state, most):
        proofs = proofs_for(state, Budget(nodes=10**6))
        wins = (
            (p, c) for p in range(1, most + 1, 2) for c in state.legal_moves if proofs.wins(c, p)
        )
        return next(wins, (None, None))

    def play_out(state, most):
        plies, cell = shortest(state, most)
        assert plies, state
        state = state.after(cell)
        for reply in state.legal_moves:
            answered = state.after(reply)
            assert not answered.outcome
            # Where a defence allows a win in one, the rules alone show it.
            if not tactics.winning_cells(answered):
                play_out(answered, plies - 2)
        assert state.legal_moves or state.outcome.winner

    checked = 0
    for seed in range(60):
        for position in random_game(key, seed)[0][4:-1]:
            plies, _ = shortest(state_of(position), 9)
            if plies and plies >= 5:
                play_out(state_of(position), plies)
                checked += 1
            if plies:
                break
        if checked == 3:
            return
    pytest.fail("too few wins to check")


def test_6x5k4_is_a_win():
    assert noughts.solve(noughts.start("6x5k4"), 120).result == "win"


@pytest.mark.parametrize("key", [key for key in LARGE if key != "ultimate"])
def test_a_search_leaves_its_pattern_board_as_it_found_it(key):
    positions, moves = random_game(key, 1)
    state = state_of(positions[len(moves) // 4])
    engine = engine_for(state.game)
    board, untouched = engine.pattern_board(state), engine.pattern_board(state)
    search = KInARowSearch(board, Budget(nodes=10**6), TranspositionTable(16), quiescence=True)
    before = search.moves(), search.moves_by_attack()
    for cell in before[0][:3]:
        search.score_move(cell, 4, -scores.WIN, scores.WIN)
    assert (search.moves(), search.moves_by_attack()) == before
    assert list(board.patterns) == list(untouched.patterns)


@pytest.mark.parametrize("key", EVERY_KIND)
def test_every_level_finishes_every_game_even_with_no_time(key):
    for level in LEVELS:
        record, fault = play_bot_game(
            game_for(key), (level, LEVELS[3]), Random(1), 0.002 * (level.number % 4)
        )
        assert record.ending.reason == "board"
        assert not fault


@pytest.mark.parametrize("key", ["gomoku", "qubic", "ultimate", "9x9"])
def test_each_level_outscores_the_one_below_and_play_varies(key):
    rng = Random(1)
    for better, worse in zip(LEVELS[1:4], LEVELS, strict=False):
        games = [
            play_bot_game(game_for(key), (better, worse)[::step], rng, 60)[0]
            for step in (1, -1) * 20
        ]
        wins = sum(game.winning_seat == number % 2 for number, game in enumerate(games))
        draws = sum(game.winning_seat is None for game in games)
        assert wins + draws / 2 >= 24, better.key
        assert len({game.moves for game in games}) >= 35, better.key


@pytest.mark.parametrize("level", [2, 3, 4])
def test_from_level_2_a_win_is_taken_and_a_threat_blocked(level):
    for seed in range(30):
        bot = noughts.bot(f"level{level}", seed)
        threat = noughts.start("gomoku").play(*["h8", "g8", "i8", "a1", "j8", "a3", "k8"])
        assert bot.choose(threat, 0.05) == bot.choose(threat.play("a5"), 0.05) == "l8"


def test_level_4_repeats_given_a_seed_and_nodes_and_can_be_stopped():
    state = after("gomoku", "h8 h9 i9 g7")
    budgets = [Budget(nodes=30_000) for _ in "ab"]
    first, second = (LEVELS[4].choose(state, Random(3), budget) for budget in budgets)
    assert (first, budgets[0].nodes) == (second, budgets[1].nodes)
    threading.Timer(0.05, (budget := Budget(1000)).cancel).start()
    assert LEVELS[4].choose(state, Random(3), budget) in state.legal_moves


def test_a_long_solve_shows_progress_and_ctrl_c_stops_it():
    with Terminal("solve", "gomoku", "--seconds", 1000) as terminal:
        terminal.expect("positions in")
        terminal.child.sendintr()
        assert terminal.exit_status() == 1
