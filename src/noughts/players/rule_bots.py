"""Bots that follow a short list of rules, and never search."""

from collections.abc import Callable

from noughts.engine import Budget
from noughts.i18n import NO_MESSAGE, Message
from noughts.players import tactics
from noughts.players.base_opponent import Opponent, uniform
from noughts.players.variant_tactics import tactics_for
from noughts.rules import Game, State, cells_in, other_side

Rule = Callable[[State], list[int]]
"""The moves that a rule allows; none where it does not apply."""

_CORNERS = (0, 2, 6, 8)


class RuleBot(Opponent):
    """Picks evenly among the moves of the first rule that applies, or else among all moves."""

    def __init__(
        self, key: str, name: Message, about: Message, rules: list[Rule], varies: bool = True
    ) -> None:
        super().__init__(key, name, about)
        self._rules, self._varies = rules, varies

    def why_unavailable(self, game: Game) -> Message:
        if self._rules and not tactics_for(game).lines_are_good:
            return Message(
                "bot-makes-lines",
                "{bot} tries to make lines, so it does not play misère",
                bot=self.key,
            )
        if {_fork, _take_fork_cell} & set(self._rules) and not tactics_for(game).has_forks:
            return Message(
                "bot-needs-forks",
                "{bot} looks for forks, and {game} has none",
                bot=self.key,
                game=game.key,
            )
        return NO_MESSAGE

    def move_probabilities(self, state: State, budget: Budget) -> dict[int, float]:
        # A rule may name a cell that the opponent could play, but that is forbidden to the mover.
        choices = ([c for c in rule(state) if state.legal_mask >> c & 1] for rule in self._rules)
        cells = next(filter(None, choices), state.legal_moves)
        return uniform(cells if self._varies else cells[:1])


def _centre(state: State) -> list[int]:
    return cells_in(state.game.centres & state.legal_mask)


def _extend(state: State) -> list[int]:
    """The first free cell of the first of its longest lines."""
    game = state.game
    begun = [
        missing
        for index, missing in game.missing_cells(state, state.turn).items()
        if missing != game.line_masks[index] and missing & state.legal_mask
    ]
    return cells_in(min(begun, key=int.bit_count) & state.legal_mask)[:1] if begun else []


def _fork(state: State) -> list[int]:
    return tactics.forks(state, state.turn)


def _take_fork_cell(state: State) -> list[int]:
    return tactics.forks(state, other_side(state.turn))


def _best_placed(state: State) -> list[int]:
    """Centre, opposite corner, corner, side. Beyond nine cells, the most promising cell."""
    if state.game.size > 9:
        promising = tactics.most_promising(state, state.legal_moves)
        return [cell for cell in _centre(state) if cell in promising] or promising
    corners = [cell for cell in _CORNERS if not state.owner(cell)]
    opposite = [cell for cell in corners if state.owner(8 - cell) == other_side(state.turn)]
    return _centre(state) or opposite or corners


RANDOM = RuleBot(
    "random",
    Message("bot-random", "random"),
    Message("about-random", "Plays anywhere: for the very young"),
    [],
)
CLASSIC = RuleBot(
    "classic",
    Message("bot-classic", "classic"),
    Message("about-classic", "Takes the centre, wins, blocks, then extends a line"),
    [_centre, tactics.winning_cells, tactics.blocking_cells, _extend],
    varies=False,
)
BLOCKER = RuleBot(
    "blocker",
    Message("bot-blocker", "blocker"),
    Message("about-blocker", "Wins, blocks, and takes any cell that would give you two threats"),
    [tactics.winning_cells, tactics.blocking_cells, _take_fork_cell],
)
RULES = RuleBot(
    "rules",
    Message("bot-rules", "rules"),
    Message("about-rules", "Follows a list of eight rules, and never loses on 3x3"),
    [tactics.winning_cells, tactics.blocking_cells, _fork, tactics.fork_defences, _best_placed],
)
