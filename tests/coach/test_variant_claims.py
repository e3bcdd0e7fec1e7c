"""What the coach says in Ultimate, misère and Vanishing must be true, and must be the point."""

from collections import Counter
from itertools import pairwise
from operator import attrgetter
from random import Random

import pytest
from support.games import after, random_game, vanishing_cycle
from support.line_claims.games import assessed_game
from support.messages import ids_in
from support.variant_claims.misere import MisereChecker
from support.variant_claims.ultimate import UltimateChecker
from support.variant_claims.vanishing import VanishingChecker

from noughts.coach.assessment import Assessment, assess
from noughts.coach.registry import criticise, explain, find_reason
from noughts.engine import Budget
from noughts.i18n import Message
from noughts.players.variant_tactics import careful_moves
from noughts.rules import game_for, state_of

SAYS_IT_IS_LOST = {
    "reason-with-loss",
    "reason-all-moves-lose",
    "reason-holds-out",
    "reason-fights-on",
    "reason-blocks-but-lost",
    "reason-every-move-gives-game",
    "reason-no-safe-cell",
    "reason-cannot-block",
}


_SEED_WITH_A_RARE_REASON = 645  # In its game, a move wins a free move.


def unproven(*best):
    return Assessment(None, None, 0.5, best)


def check_games(checker_class, games):
    """Checks each position's hint, and the criticisms of its move and of a random one."""
    rng, seen, positions = Random(1), Counter(), 0
    for game in games:
        for (state, before), (later_state, later) in pairwise(game):
            positions += 1
            checker, hint = checker_class(state, before, seen), explain(state, before)
            checker.check_explanation(hint)
            assert before.result != "loss" or SAYS_IT_IS_LOST & set(ids_in(hint.reason))
            other = rng.choice(state.legal_moves)
            any_reply = unproven(*state.after(other).legal_moves)
            for cell, outlook in ((later_state.last_move, later), (other, any_reply)):
                if cell not in before.best and (found := criticise(state, cell, before, outlook)):
                    checker.check_criticism(found, cell, outlook)
    assert checker_class.known_ids() - set(seen) == set()
    return positions


def as_if_well_played(key, seed):
    """A random game with each move taken for the best, since a reason must be true of any move."""
    positions, _ = random_game(key, seed)
    states = list(map(state_of, positions))
    moves = [(state, unproven(later.last_move)) for state, later in pairwise(states)]
    return [*moves, (states[-1], unproven())]


def test_ultimate():
    games = [assessed_game("ultimate", seed, nodes=600) for seed in range(45)]
    games += [
        as_if_well_played("ultimate", seed) for seed in (*range(45), _SEED_WITH_A_RARE_REASON)
    ]
    assert check_games(UltimateChecker, games) > 4000


def misere_game(key, seed):
    """Its first moves are random, and leave a position that is quick to solve."""
    rng, state = Random(seed), game_for(key).start
    while len(state.legal_moves) > 12:
        state = state.after(rng.choice(careful_moves(state)))
    return played_out(state, rng, careful_moves if seed % 4 else attrgetter("legal_moves"))


def played_out(state, rng, casual_moves):
    """Each position with its assessment. Half of the moves are best, and half are casual."""
    assessed = [(state, assess(state, Budget()))]
    while not state.outcome and len(assessed) < 30:
        state = state.after(rng.choice(rng.choice([assessed[-1][1].best, casual_moves(state)])))
        assessed.append((state, assess(state, Budget())))
    return assessed


def test_misere():
    counts = {"misere": 100, "4x3-misere": 40, "5x3-misere": 20, "4x4-misere": 30}
    counts |= {"4x4k3-misere": 40, "4x4k3-exact-misere": 20, "5x5-misere": 10, "5x5k3-misere": 10}
    games = (misere_game(key, seed) for key, count in counts.items() for seed in range(count))
    assert check_games(MisereChecker, games) > 2000


@pytest.mark.parametrize(
    ("key", "moves", "answer", "reason"),
    [
        ("4x4-misere", "2", "15", "reason-mirrors"),
        ("5x5-misere", "", "c3", "reason-centre-to-mirror"),
        ("5x5k3-misere", "", "c3", None),  # A line can end on the centre.
        ("misere", "1", "9", None),  # The opponent can take the centre, which has no opposite.
    ],
)
def test_mirroring_is_named_only_where_it_cannot_lose(key, moves, answer, reason):
    state = after(key, moves)
    found = find_reason(state, unproven(state.game.parse_move(answer)))
    mirror_ids = {"reason-mirrors", "reason-centre-to-mirror"}
    assert mirror_ids & set(ids_in(found.reason) if found else []) == {reason} - {None}


def vanishing_match(seed):
    """Every fourth starts with enough repetition for a draw to be near."""
    rng, game = Random(seed), game_for("vanishing")
    state = game.start_of_match(game.start)
    if seed % 4 == 0:
        state = state.play(*vanishing_cycle(rng.randrange(19, 22)))
    return played_out(state, rng, attrgetter("legal_moves"))


def perfect_draw():
    """A match in which both sides play on until a repetition."""
    game = game_for("vanishing")
    state, assessed = game.start_of_match(game.start).play(5), []
    while not state.outcome:
        assessed.append((state, assess(state, Budget())))
        state = state.after(assessed[-1][1].best[0])
    return [*assessed, (state, assess(state, Budget()))]


def test_vanishing():
    games = [perfect_draw(), *map(vanishing_match, range(250))]
    assert check_games(VanishingChecker, games) > 2000


@pytest.mark.parametrize(
    "reason", [Message("reason-unheard-of", "does"), Message("reason-takes-board", "does", board=5)]
)
def test_the_checker_refuses_an_unknown_id_and_a_false_claim(reason):
    state, assessment = after("ultimate", "55"), unproven(36)
    hint = explain(state, assessment)._replace(reason=reason, panels=(4,))
    with pytest.raises(AssertionError):
        UltimateChecker(state, assessment, Counter()).check_explanation(hint)


def test_a_misere_move_that_loses_at_once_does_not_hold_out():
    state = after("misere", "1 2 4 3 5 8")
    assert explain(state, assess(state, Budget())).reason.id == "reason-no-safe-cell"


@pytest.mark.parametrize(
    ("assessment", "warning"),
    [
        (Assessment("loss", 8, 0, (2,)), "reason-with-loss"),
        (Assessment(None, None, 0.03, (2,)), "reason-with-likely-loss"),
    ],
)
def test_taking_a_board_does_not_hide_that_the_game_is_lost(assessment, warning):
    state = after("ultimate", "11 15 55 51 12 21")
    assert ids_in(explain(state, assessment).reason) == [warning, "reason-takes-board"]


@pytest.mark.parametrize(
    ("key", "moves"), [("ultimate", "55"), ("ultimate", "51"), ("4x4-misere", "")]
)
def test_what_is_true_of_most_moves_is_no_reason(key, moves):
    state = after(key, moves)
    for cell in state.legal_moves:
        assert find_reason(state, unproven(cell)) is None
