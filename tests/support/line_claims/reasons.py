"""Checks an explanation: its reason, its nudge, its numbered moves and its drawing."""

from typing import NamedTuple

from noughts.rules import Outcome, State, other_side
from support.games import minimax, worth
from support.line_claims import definitions as rules
from support.line_claims import phrases
from support.line_claims.definitions import play, twos_blocked, twos_made, wins
from support.messages import ids_in

SAYS_IT_WINS = {
    "reason-completes-line",
    "reason-forks",
    "reason-blocks-and-forks",
    "reason-forced-win",
    "reason-forced-win-in",
    "reason-with-win",
    "reason-wins-with",
    "reason-starts-run",
    "reason-wins-by-threats",
    "reason-unblockable-four",
}
SAYS_IT_IS_LOST = {
    "reason-blocks-one-of-two",
    "reason-blocks-but-lost",
    "reason-with-loss",
    "reason-all-moves-lose",
    "reason-holds-out",
    "reason-fights-on",
    "reason-block-is-forbidden",
}


class Hint(NamedTuple):
    state: State
    assessment: object
    explanation: object

    @property
    def cell(self):
        return self.explanation.cell

    @property
    def game(self):
        return self.state.game

    @property
    def mover(self):
        return self.state.turn

    @property
    def opponent(self):
        return other_side(self.state.turn)

    @property
    def after(self):
        return self.state.after(self.cell)

    @property
    def is_small(self):
        """Whether plain minimax is quick."""
        return self.game.size == 9 or len(self.state.legal_moves) <= 7

    def has_result(self, result):
        signs = {"win": range(1, 101), "draw": [0], "loss": range(-100, 0)}[result]
        agrees = not self.is_small or worth(self.state, self.cell) in signs
        return self.assessment.result == result and agrees

    def line_ends_in_a_win_for(self, side):
        """True also where no moves are numbered."""
        moves = self.explanation.sequence
        return not moves or self.state.states_along(moves)[-1].outcome == Outcome(side)


def check_explanation(state, assessment, explanation):
    hint, said = Hint(state, assessment, explanation), set(ids_in(explanation.reason))
    assert hint.cell in assessment.best
    assert reason_holds(hint, explanation.reason)
    assert nudge_holds(hint, explanation.nudge)
    assert assessment.result != "win" or said & SAYS_IT_WINS
    assert assessment.result != "loss" or said & SAYS_IT_IS_LOST
    assert explanation.sequence[:1] in ((), (hint.cell,))
    state.states_along(explanation.sequence)  # It raises if a move is illegal.
    phrases.check_drawing(state.game, explanation, hint.cell)


def reason_holds(hint, reason):
    values, state, cell, game = reason.values, hint.state, hint.cell, hint.game
    mover, opponent, after = hint.mover, hint.opponent, hint.after
    sequence = hint.explanation.sequence
    match reason.id:
        # Results
        case "reason-forced-win":
            return hint.has_result("win") and hint.line_ends_in_a_win_for(mover)
        case "reason-forced-win-in":
            plies = 100 - worth(state, cell) if hint.is_small else hint.assessment.plies
            won = hint.has_result("win") and hint.line_ends_in_a_win_for(mover)
            return won and plies == 2 * values["count"] - 1 and len(sequence) in (0, plies)
        case "reason-with-win":
            won = hint.has_result("win") and hint.line_ends_in_a_win_for(mover)
            return won and reason_holds(hint, values["reason"])
        case "reason-with-loss":
            return hint.has_result("loss") and reason_holds(hint, values["reason"])
        case "reason-fights-on":
            lost = hint.has_result("loss") and hint.line_ends_in_a_win_for(opponent)
            return lost and not wins(after, opponent)
        case "reason-holds-out":
            lost = hint.has_result("loss") and hint.line_ends_in_a_win_for(opponent)
            return lost and not wins(after, opponent) and _outlasts_another_move(hint)
        case "reason-all-moves-lose":
            worths = {worth(state, move) for move in state.legal_moves} if hint.is_small else {0}
            return hint.has_result("loss") and len(worths) == 1
        case "reason-only-move":
            return hint.has_result("draw") and _right_moves(hint) == {cell}
        case "reason-keeps-draw":
            return hint.has_result("draw")
        case "reason-search-choice":
            return hint.assessment.result is None
        case "reason-with-line":
            expected = (cell, *phrases.cells(game, values["moves"]))
            is_shown = expected == sequence == hint.assessment.line[: len(expected)]
            return is_shown and reason_holds(hint, values["reason"])

        # Lines, threats and forks
        case "reason-completes-line":
            named = {c for line in phrases.lines(game, values["lines"]) for c in line}
            return after.outcome == Outcome(mover) and named <= set(game.final_cells(after))
        case "reason-blocks":
            return _blocks(hint, values["lines"])
        case "reason-blocks-one-of-two":
            return _blocks(hint, values["lines"]) and wins(after, opponent)
        case "reason-blocks-but-lost":
            lost = hint.has_result("loss") and not wins(after, opponent)
            return lost and _blocks(hint, values["lines"])
        case "reason-blocks-and-forks":
            return _blocks(hint, values["lines"]) and rules.cannot_be_stopped(after, mover)
        case "reason-forks":
            threats = _threatened_cells(hint, values["lines"])
            return len(threats) == 2 and rules.cannot_be_stopped(after, mover)
        case "reason-threatens":
            return _threatened_cells(hint, values["lines"]) and not wins(after, opponent)
        case "reason-makes-three":
            reply = game.parse_move(values["cell"])
            is_forced = rules.forced_reply(state, mover, cell) == reply
            return is_forced and _threatened_cells(hint, values["lines"]) == {reply}
        case "reason-stops-fork":
            was_coming = game.parse_move(values["cell"]) in rules.forks(state, opponent)
            return was_coming and not rules.forks(after, opponent)
        case "reason-forces-reply":
            replies = _threatened_cells(hint, values["lines"])
            return rules.forks(state, opponent) and replies - rules.forks(after, opponent)
        case "reason-draws-on-open-lines":
            counts = _open_line_counts(hint)
            return hint.has_result("draw") and counts[cell] == values["count"] == max(
                counts.values()
            )

        # Threats that are named
        case "reason-starts-run":
            threat = values["threat"]
            moves, _ = rules.play_run(state, mover, phrases.attacks(game, threat))
            return phrases.is_real(threat, state, mover) and sequence == moves
        case "reason-stops":
            threat = values["threat"]
            was_real = phrases.is_real(threat, state, opponent)
            return was_real and not phrases.is_real(threat, _after_any_block(hint), opponent)
        case "reason-stops-by-counter":
            attack, block = (
                phrases.attacks(game, _threat_in(hint))[0],
                game.parse_move(values["cell"]),
            )
            is_forced = rules.forced_reply(after, opponent, attack) == block
            counters = wins(after.after(attack).after(block), mover)
            return is_forced and counters and reason_holds(hint, values["stop"])
        case "reason-takes-their-cell":
            return phrases.can_make(values["kind"], state, opponent, cell)
        case "reason-prepares":
            threat = values["threat"]
            is_new = not phrases.is_real(threat, state, mover)
            return is_new and phrases.is_real(threat, after, mover) and not wins(after, opponent)

        # Five in a row
        case "reason-wins-with":
            is_won = after.outcome == Outcome(mover) or _wins_by_fours(hint)
            return is_won and phrases.is_made_by(values["pattern"], state, cell)
        case "reason-makes":
            is_first = not wins(after, opponent) and not rules.open_threes(after, opponent)
            return is_first and phrases.is_made_by(values["pattern"], state, cell)
        case "reason-makes-four":
            is_forced = rules.forced_reply(state, mover, cell) == game.parse_move(values["cell"])
            return is_forced and phrases.is_made_by(values["pattern"], state, cell)
        case "reason-defends-and-makes":
            defends = reason_holds(hint, values["defence"])
            return defends and phrases.is_made_by(values["pattern"], state, cell)
        case "reason-blocks-four" | "reason-blocks-open-four":
            marks = phrases.row(game, values["marks"])
            ends = rules.completions(state, opponent, marks)
            count = 1 if reason.id == "reason-blocks-four" else 2
            return len(marks) == 4 and cell in ends and len(ends) == count
        case "reason-blocks-three":
            return _blocks_three(hint, values["three"], cell)
        case "reason-blocks-three-rightly":
            other, threat = game.parse_move(values["cell"]), values["threat"]
            return (
                all(_blocks_three(hint, values["three"], block) for block in (cell, other))
                and phrases.is_real(threat, state.after(other), opponent)
                and not phrases.is_real(threat, after, opponent)
            )
        case "reason-wins-by-threats":
            is_won = hint.has_result("win") and rules.is_win_by_threats(state, sequence)
            return is_won and phrases.is_made_by(values["pattern"], state, cell)
        case "reason-makes-twos":
            return phrases.twos(game, values["made"]) <= twos_made(state, cell)
        case "reason-blocks-twos":
            return phrases.twos(game, values["blocked"]) <= twos_blocked(state, cell)
        case "reason-blocks-and-makes-twos":
            blocks = phrases.twos(game, values["blocked"]) <= twos_blocked(state, cell)
            return blocks and phrases.twos(game, values["made"]) <= twos_made(state, cell)
        case "reason-centre":
            return not state.mark_count and cell in _furthest_from_the_edges(game)

        # Renju
        case "reason-unblockable-four":
            return _block_is_forbidden(after, values) and rules.cannot_be_stopped(after, mover)
        case "reason-block-is-forbidden":
            return _block_is_forbidden(state, values) and rules.cannot_be_stopped(state, opponent)
        case "reason-forces-forbidden-block":
            end = state.states_along(sequence)[-3]
            return _block_is_forbidden(end, values) and reason_holds(hint, values["wins"])
    raise AssertionError(f"the checker does not know {reason.id}")


def nudge_holds(hint, nudge):
    """The hint must answer the nudge. So must no wrong move, unless it asks for the best way."""
    state, cell, mover, opponent = hint.state, hint.cell, hint.mover, hint.opponent
    kind, after = nudge.values.get("kind"), hint.after
    match nudge.id:
        case "nudge-win-now":
            return cell in wins(state, mover)
        case "nudge-block":
            answers = wins(state, opponent)
            return cell in answers and (
                len(answers) == 1 or rules.cannot_be_stopped(state, opponent)
            )
        case "nudge-fork":
            answers = rules.forks(state, mover)
            all_win = all(rules.cannot_be_stopped(state.after(c), mover) for c in answers)
            return cell in answers and all_win
        case "nudge-open-lines":
            counts = _open_line_counts(hint)
            answers = {move for move, count in counts.items() if count == max(counts.values())}
            return cell in answers and answers <= _right_moves(hint)
        case "nudge-centre":
            return cell in _furthest_from_the_edges(hint.game)
        case "nudge-only-move":
            return _right_moves(hint) == {cell}
        case "nudge-forced-win":
            return hint.has_result("win")
        case "nudge-win-by-threats":
            return hint.has_result("win") and (
                wins(after, mover) or rules.open_threes(after, mover)
            )
        case "nudge-win-with":
            return rules.makes(kind.id, state, mover, cell) and _wins_by_fours(hint)
        case "nudge-unblockable-four":
            return rules.makes("kind-unblockable-four", state, mover, cell)
        case "nudge-start-run":
            return kind == phrases.kind_of(_threat_in(hint)) and _wins_by_fours(hint)
        case "nudge-lost" | "nudge-all-moves-lose":
            return hint.has_result("loss")
        case "nudge-block-is-forbidden":
            return any(play(state, mover, block) is None for block in wins(state, opponent))
        case "nudge-quiet":
            return not nudge.values  # It claims nothing about the position.

        # These ask for the best way to do something.
        case "nudge-threat" | "nudge-three":
            return rules.forced_reply(state, mover, cell) is not None
        case "nudge-make":
            return rules.makes(kind.id, state, mover, cell)
        case "nudge-make-twos":
            return len(twos_made(state, cell)) > 1
        case "nudge-block-twos":
            return len(twos_blocked(state, cell)) > 1
        case "nudge-block-and-make-twos":
            return twos_made(state, cell) and twos_blocked(state, cell)
        case "nudge-block-three":
            return rules.open_threes(state, opponent) and not rules.open_threes(after, opponent)
        case "nudge-stop-fork":
            stops = not rules.forks(after, opponent) or wins(after, mover)
            return rules.forks(state, opponent) and stops
        case "nudge-stop":
            if not (threat := _threat_in(hint)):
                return phrases.can_make(kind, state, opponent, cell)
            return kind == phrases.kind_of(threat) and phrases.is_real(threat, state, opponent)
        case "nudge-prepare":
            threat = _threat_in(hint)
            return kind == phrases.kind_of(threat) and phrases.is_real(threat, after, mover)
    raise AssertionError(f"the checker does not know {nudge.id}")


def _threat_in(hint):
    parts = phrases.parts(hint.explanation.reason)
    return next((part for part in parts if getattr(part, "id", "").startswith("threat-")), None)


def _right_moves(hint):
    if not hint.is_small:
        return set(hint.assessment.best)
    return {c for c in hint.state.legal_moves if worth(hint.state, c) == minimax(hint.state)}


def _outlasts_another_move(hint):
    right = _right_moves(hint)
    return hint.cell in right and len(right) < len(hint.state.legal_moves)


def _blocks(hint, described):
    return hint.cell in wins(hint.state, hint.opponent) and all(
        {cell for cell in line if hint.state.owner(cell) != hint.opponent} == {hint.cell}
        for line in phrases.lines(hint.game, described)
    )


def _blocks_three(hint, named, block):
    marks = phrases.three(hint.state, hint.opponent, named)
    return not rules.is_open_three(hint.state.after(block), hint.opponent, marks)


def _threatened_cells(hint, described):
    """The cells that would complete the described lines, each of which the move must threaten."""
    cells = set()
    for line in phrases.lines(hint.game, described):
        (gap,) = (cell for cell in line if hint.after.owner(cell) != hint.mover)
        assert hint.cell in line
        assert rules.wins_at(hint.after, hint.mover, gap)
        cells.add(gap)
    return cells


def _wins_by_fours(hint):
    attacks = hint.explanation.sequence[::2] or (hint.cell,)
    return rules.run_wins(hint.state, hint.mover, attacks)


def _after_any_block(hint):
    """The position in which the opponent is next free to choose, if the mover then passes."""
    reply = rules.forced_reply(hint.state, hint.mover, hint.cell)
    return hint.after if reply is None else hint.after.after(reply)


def _open_line_counts(hint):
    state = hint.state
    possible = [line for line in hint.game.lines if hint.opponent not in map(state.owner, line)]
    return {cell: sum(cell in line for line in possible) for cell in state.legal_moves}


def _furthest_from_the_edges(game):
    width, height = game.layout.width, game.layout.height
    room = [
        min(row, column, height - 1 - row, width - 1 - column)
        for row in range(height)
        for column in range(width)
    ]
    return {cell for cell in range(game.size) if room[cell] == max(room)}


def _block_is_forbidden(state, values):
    block = state.game.parse_move(values["cell"])
    return block in wins(state, "O") and phrases.is_forbidden(state, block, values["foul"])
