"""The five-in-a-row network in PyTorch. `engine/evaluation/line_network.py` describes it.

A line code's embedding is not learned by itself. A larger network works it out from the line's
eight cells, so that rare lines profit from common ones. Only its answers are exported.
"""

from array import array

import torch
from torch import Tensor, nn
from torch.nn import functional

from noughts.engine.evaluation import line_codes
from noughts.engine.evaluation import line_network_weights as sizes
from noughts.engine.evaluation.line_network_weights import CHANNELS, HEADS, HIDDEN, TAKEN_ROW
from training.five_in_a_row.cell_layers import LARGEST_HIDDEN, CellFeatures, CellLogits
from training.five_in_a_row.samples import empty_boards

MAPPING_WIDTH = 64
LARGEST_EMBEDDING = 127 / sizes.FEATURE_SCALE
LARGEST_WEIGHT = sizes.LARGEST_WEIGHT / sizes.WEIGHT_SCALE
# What a head has of its own moves this much more slowly than what all heads share.
OWN_SHARE = 0.3


class PerHead(nn.Module):
    """A tensor for each head: one that they share, plus a correction."""

    def __init__(self, initial: Tensor, largest: float = LARGEST_WEIGHT) -> None:
        super().__init__()
        self.shared = nn.Parameter(initial)
        self.own = nn.Parameter(torch.zeros(len(HEADS), *initial.shape))
        self.largest = largest

    def forward(self) -> Tensor:
        return (self.shared + OWN_SHARE * self.own).clamp(-self.largest, self.largest)


class Dense(nn.Module):
    def __init__(self, inputs: int, outputs: int, gain: float = 1) -> None:
        super().__init__()
        self.weights = PerHead(torch.randn(inputs, outputs) * gain / inputs**0.5)
        self.biases = PerHead(torch.full((outputs,), 0.2))

    def forward(self, inputs: Tensor, heads: Tensor) -> Tensor:
        """`heads` has a one-hot row for each sample."""
        return torch.einsum("bi,hio,bh->bo", inputs, self.weights(), heads) + heads @ self.biases()

    def exported(self, name: str, input_scale: int) -> dict[str, array]:
        paired = self.weights().unflatten(1, (-1, 2)).transpose(2, 3)
        return {
            f"{name}_weights": _integers("h", paired, sizes.WEIGHT_SCALE),
            f"{name}_biases": _integers("i", self.biases(), sizes.WEIGHT_SCALE * input_scale),
        }


class LineMapping(nn.Module):
    """Gives the embeddings of every line code: for rows and columns, and then for diagonals."""

    def __init__(self) -> None:
        super().__init__()
        rays = functional.one_hot(torch.tensor(line_codes.RAYS)).flatten(1).float()
        pairs = rays[torch.tensor(line_codes.ray_pairs())]
        both_ways = torch.stack([pairs.flatten(1), pairs.flip(1).flatten(1)])
        self.register_buffer("lines", both_ways, persistent=False)
        self.first = nn.Linear(both_ways.shape[-1], MAPPING_WIDTH)
        self.second = nn.Linear(MAPPING_WIDTH, MAPPING_WIDTH)
        self.last = nn.Linear(MAPPING_WIDTH, 2 * CHANNELS)

    def forward(self) -> Tensor:
        hidden = self.second(self.first(self.lines).relu()).relu()
        return torch.cat(self.last(hidden.sum(0)).chunk(2, dim=1)) * 0.25


class Model(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        rows, heads = map(torch.from_numpy, empty_boards())
        self.register_buffer("empty_rows", rows, persistent=False)
        self.register_buffer("heads", torch.eye(len(HEADS))[heads], persistent=False)
        self.mapping = LineMapping()
        self.own_shapes = PerHead(torch.randn(1, 16, CHANNELS) * 0.1)
        self.their_shapes = PerHead(torch.randn(16, 1, CHANNELS) * 0.1)
        self.first = Dense(CHANNELS, HIDDEN, gain=0.3)
        self.second = Dense(HIDDEN, HIDDEN)
        self.value = Dense(HIDDEN, 1)
        self.context = Dense(HIDDEN, HIDDEN, gain=0.3)
        self.filters = nn.Parameter(torch.randn(3, HIDDEN) * torch.tensor([[1], [0.1], [0.1]]))
        self.policy = PerHead(torch.randn(HIDDEN) * 0.3)

    def embeddings(self) -> Tensor:
        """They are rounded as they will be exported, and the gradient ignores the rounding."""
        shapes = (self.own_shapes() + self.their_shapes()).flatten(0, 2)
        exact = LARGEST_EMBEDDING * functional.softsign(torch.cat([self.mapping(), shapes]))
        rounded = (exact * sizes.FEATURE_SCALE).round() / sizes.FEATURE_SCALE
        with_gradient = exact + (rounded - exact).detach()
        return functional.pad(with_gradient, (0, 0, 0, 1))  # The last row is for a taken cell.

    def forward(self, rows: Tensor, kinds: Tensor) -> tuple[Tensor, Tensor]:
        """Each position's log-odds, and the logits of its cells."""
        heads = self.heads[kinds]
        features, totals = CellFeatures.apply(self.embeddings(), torch.cat([rows, self.empty_rows]))
        totals, empty_totals = totals.split([len(rows), len(self.empty_rows)])
        totals = (totals - empty_totals[kinds]) * sizes.FEATURE_SCALE
        totals = totals.clamp(-sizes.LARGEST_TOTAL, sizes.LARGEST_TOTAL) / sizes.TOTAL_SCALE
        first = _clipped(self.first(totals, heads))
        log_odds = self.value(_clipped(self.second(first, heads)), heads)[:, 0]

        context = _clipped(self.context(first, heads))
        logits = CellLogits.apply(features, self._clipped_filters(), context, heads @ self.policy())
        return log_odds, logits.masked_fill(rows[:, :, 0] == TAKEN_ROW, -1e4)

    def _clipped_filters(self) -> Tensor:
        largest = sizes.LARGEST_FILTER / sizes.FILTER_SCALE
        return self.filters.clamp(-largest, largest)

    @torch.no_grad()
    def exported(self) -> dict[str, array]:
        return {
            "embeddings": _integers("b", self.embeddings(), sizes.FEATURE_SCALE),
            **self.first.exported("first", sizes.TOTAL_SCALE),
            **self.second.exported("second", sizes.HIDDEN_SCALE),
            **self.value.exported("value", sizes.HIDDEN_SCALE),
            **self.context.exported("context", sizes.HIDDEN_SCALE),
            "filters": _integers(
                "h", self._clipped_filters().repeat(len(HEADS), 1), sizes.FILTER_SCALE
            ),
            "policy_weights": _integers("h", self.policy(), sizes.WEIGHT_SCALE),
        }


def _clipped(values: Tensor) -> Tensor:
    return functional.hardtanh(values, 0, LARGEST_HIDDEN)


def _integers(type_code: str, values: Tensor, scale: int) -> array:
    return array(type_code, (values * scale).round().long().flatten().tolist())
