"""Fits the network to the latest examples from self-play."""

from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

from training.ultimate.network import VALUE, Network
from training.ultimate.patterns import Symmetries

_POLICY_WEIGHT = 0.05  # The value's loss has a weight of 1.
_WEIGHT_DECAY = 0.02


class Examples(NamedTuple):
    patterns: Tensor
    policies: Tensor
    """By cell: the move's probability, or -1 if it is illegal."""
    values: Tensor
    """The mover's share of the points."""


class Learner:
    def __init__(self, network: Network, capacity: int, batch_size: int) -> None:
        """It keeps the last `capacity` examples."""
        self._network, self._capacity, self._batch_size = network, capacity, batch_size
        self._symmetries = Symmetries()
        self._optimiser = torch.optim.AdamW(
            network.parameters(), betas=(0.9, 0.98), weight_decay=_WEIGHT_DECAY, fused=True
        )
        self._examples = Examples(
            torch.empty(capacity, 9, dtype=torch.int32),
            torch.empty(capacity, 81, dtype=torch.float16),
            torch.empty(capacity),
        )
        self.added = 0

    def add(self, examples: Examples) -> None:
        rows = (self.added + torch.arange(len(examples.values))) % self._capacity
        for kept, new in zip(self._examples, examples, strict=True):
            kept[rows] = new.to(kept.dtype)
        self.added += len(rows)

    def train(self, steps: int, learning_rate: float) -> tuple[float, float]:
        """Return the mean losses of the value and of the policy."""
        for group in self._optimiser.param_groups:
            group["lr"] = learning_rate
        totals = torch.zeros(2)
        for _ in range(steps):
            rows = torch.randint(min(self.added, self._capacity), (self._batch_size,))
            losses = self._losses(
                Examples(*(tensor.index_select(0, rows) for tensor in self._examples))
            )
            self._optimiser.zero_grad()
            (losses[0] + _POLICY_WEIGHT * losses[1]).backward()
            self._optimiser.step()
            self._network.clip_weights()
            totals += losses.detach()
        value_loss, policy_loss = (totals / steps).tolist()
        return value_loss, policy_loss

    def _losses(self, batch: Examples) -> Tensor:
        """The Kullback-Leibler divergences of the value and of the policy from their targets."""
        patterns, policies = self._symmetries.shuffle(batch.patterns, batch.policies.float())
        outputs = self._network(patterns)
        values = batch.values.clamp(0, 1)
        value_loss = functional.binary_cross_entropy_with_logits(outputs[:, VALUE], values)
        value_loss = value_loss - functional.binary_cross_entropy(values, values)
        log_policies = outputs[:, :VALUE].masked_fill(policies < 0, -1e4).log_softmax(1)
        policy_loss = functional.kl_div(log_policies, policies.clamp(min=0), reduction="batchmean")
        return torch.stack([value_loss, policy_loss])
