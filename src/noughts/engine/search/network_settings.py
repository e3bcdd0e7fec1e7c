"""The numbers that shape the network search. `training/five_in_a_row/tune.py` can tune them.

Depths and costs are in sixteenths of a ply, and margins are scores. A move's surprise is the
negative logarithm of the probability that the policy gives it.
"""


class NetworkSettings:
    def __init__(self) -> None:
        # What a move costs when it is searched in full, by its kind.
        self.quiet_cost = 16
        self.three_cost = 14
        self.four_cost = 16
        self.defence_cost = 4
        """For a plain answer to an open three."""

        # A late move's first search is reduced by the sum of these.
        self.surprise_reduction = 8
        """For each unit of surprise."""
        self.deep_surprise_reduction = 16
        """For each unit of surprise, at a depth of 16 plies, and in proportion at others."""
        self.rank_reduction = 8
        """For each unit of the logarithm of its rank."""
        self.reduction_allowance = 12
        """This much is taken off the sum."""
        self.principal_allowance = 16
        """This much more is taken off on the principal variation."""
        self.threat_allowance = 6
        """This much more is taken off for a move that threatens."""
        self.improving_allowance = 4
        """This much more is taken off if the mover stands better than two plies ago."""

        # A move is left out if its reduction exceeds the depth by more than this.
        self.pruning_slack = 10
        self.threatened_pruning_slack = 24
        self.root_pruning_slack = 40

        self.history_weight = 16
        """How much a move's history lessens its surprise."""
        self.no_hash_move_reduction = 12

        # Each margin is a base, and more for each ply of depth.
        self.razoring_margin = 120
        self.razoring_margin_per_ply = 130
        self.futility_margin = 20
        self.futility_margin_per_ply = 60
        self.null_move_margin = 40
        self.null_move_reduction = 64
        self.singular_margin = 90
        self.singular_extension = 12
