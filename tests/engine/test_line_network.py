"""The five-in-a-row network: its two paths, its updates and its symmetry."""

from random import Random

import pytest

from noughts.engine import COMPILED, AnalysisOptions, Budget, engine_for
from noughts.engine.evaluation import line_codes
from noughts.engine.evaluation.line_network import LineNetwork
from noughts.engine.evaluation.line_network_weights import released_weights
from noughts.engine.evaluation.weight_file import NETWORKS
from noughts.engine.search import deepen
from noughts.engine.search.network_settings import NetworkSettings
from noughts.engine.transposition_table import TranspositionTable
from noughts.rules import game_for

pytestmark = pytest.mark.skipif(not COMPILED, reason="only a compiled engine uses the network")

KEYS = ["gomoku", "gomoku-exact", "renju", "9x9", "20x20", "26x11k5-exact"]


def board_and_network(game, *, vectors=True):
    engine = engine_for(game)
    board = engine.pattern_board(game.start)
    return board, LineNetwork(
        board, released_weights(), engine.network_heads(game), vectors=vectors
    )


def evaluation(state):
    board, network = board_and_network(state.game)
    board.set_up(state)
    return network.evaluate()


def random_states(key, seed, most_marks):
    state, rng = game_for(key).start, Random(seed)
    while state.mark_count < most_marks:
        state = state.after(rng.choice(state.legal_moves))
        if state.outcome:
            return
        yield state


@pytest.mark.parametrize("key", KEYS)
@pytest.mark.parametrize("vectors", [True, False])
def test_following_a_game_gives_what_a_fresh_start_does(key, vectors):
    board, network = board_and_network(game_for(key), vectors=vectors)
    seen = set()
    for state in random_states(key, 1, 120):
        board.play_cell(state.last_move)
        if state.mark_count % 5:  # Sometimes it has several moves to catch up on.
            assert network.evaluate() == evaluation(state)
            seen.add(network.evaluate())
    assert len(seen) > 20


@pytest.mark.parametrize("key", KEYS)
def test_the_scalar_and_vector_paths_make_the_same_search(key):
    """A search also takes moves back and asks the policy, so any difference changes its answer."""
    *_, state = random_states(key, 2, 8)
    if not board_and_network(state.game)[1].uses_vectors:
        pytest.skip("this processor has no AVX2")

    def analyses(vectors):
        search = engine_for(state.game).network_search(
            state,
            Budget(nodes=2500),
            TranspositionTable(12),
            released_weights(),
            NetworkSettings(),
            vectors=vectors,
        )
        return list(deepen(search, AnalysisOptions(top=3), 30, search.root_reduction))

    assert analyses(vectors=True) == analyses(vectors=False)


@pytest.mark.parametrize("key", ["gomoku", "renju"])
def test_a_turned_or_mirrored_board_scores_the_same(key):
    game, cells = game_for(key), [state.last_move for state in random_states(key, 3, 25)]
    transposed = [15 * (cell % 15) + cell // 15 for cell in cells]
    mirrored = [15 * (cell // 15) + 14 - cell % 15 for cell in cells]
    finals = [game.start.states_along(moves)[-1] for moves in (cells, transposed, mirrored)]
    assert len(set(map(evaluation, finals))) == 1


def test_the_network_knows_who_is_ahead():
    game = game_for("gomoku")
    assert evaluation(game.start.play("h8", "a1", "i9", "o15")) > 400
    assert evaluation(game.start.play("a1", "h8", "o15", "i9", "a15")) > 400
    assert evaluation(game.start.play("h8", "a1", "i9")) < -400


def test_each_arrangement_of_a_line_and_its_mirror_image_has_a_code_of_its_own():
    """A side has 121 arrangements: 3 to the power of each number of cells before the wall."""
    assert len(set(line_codes.codes_by_window())) == 121 * 122 // 2


def test_the_weights_stay_under_five_megabytes():
    assert 0 < sum(path.stat().st_size for path in NETWORKS.iterdir()) < 5_000_000
