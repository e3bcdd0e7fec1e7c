"""The network in floating point. evaluation/ultimate_network.py in the engine describes it."""

from array import array
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

from noughts.engine.evaluation.ultimate_features import FEATURES_PER_BOARD
from training.ultimate import sparse_layer
from training.ultimate.patterns import feature_lists

VALUE = 81
"""The index of the output that is the log-odds of the mover's share of the points."""

_HIDDEN = 32

# The integers that stand for 1 in the engine.
_SUM_SCALE = 512
_ACTIVATION_SCALE = 128
_WEIGHT_SCALE = 64

_LARGEST_FACTOR = 510 / _SUM_SCALE
_LARGEST_ACTIVATION = 127 / _ACTIVATION_SCALE
_LARGEST_WEIGHT = 127 / _WEIGHT_SCALE


class _FeatureSums(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, patterns: Tensor, weights: Tensor) -> Tensor:
        context.save_for_backward(patterns, weights)
        sums = torch.zeros(len(patterns), weights.shape[2])
        tensors = patterns, feature_lists(), weights.detach(), sums
        sparse_layer.add_sums(*(tensor.numpy() for tensor in tensors))
        return sums

    @staticmethod
    def backward(context: Any, of_sums: Tensor) -> tuple[None, Tensor]:
        patterns, weights = context.saved_tensors
        of_weights = torch.zeros_like(weights)
        tensors = patterns, feature_lists(), of_weights, of_sums.contiguous()
        sparse_layer.add_gradients(*(tensor.numpy() for tensor in tensors))
        return None, of_weights


class _ByteLinear(nn.Linear):
    """A layer whose weights act as they will when each has been rounded to a byte."""

    def forward(self, inputs: Tensor) -> Tensor:
        rounded = (self.weight * _WEIGHT_SCALE).round() / _WEIGHT_SCALE
        return functional.linear(inputs, self.weight + (rounded - self.weight).detach(), self.bias)


class Network(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.feature_weights = nn.Parameter(0.02 * torch.randn(9, FEATURES_PER_BOARD, width))
        self.feature_biases = nn.Parameter(torch.full((width,), 0.25))
        self.first = _ByteLinear(width // 2, _HIDDEN)
        self.second = _ByteLinear(_HIDDEN, _HIDDEN)
        self.output = _ByteLinear(width // 2 + 2 * _HIDDEN, VALUE + 1)
        for layer in (self.first, self.second):
            nn.init.constant_(layer.bias, 0.25)

    def forward(self, patterns: Tensor) -> Tensor:
        sums = _FeatureSums.apply(patterns, self.feature_weights) + self.feature_biases
        left, right = functional.hardtanh(sums, 0, _LARGEST_FACTOR).chunk(2, 1)
        products = left * right
        first = functional.hardtanh(self.first(products), 0, _LARGEST_ACTIVATION)
        second = functional.hardtanh(self.second(first), 0, _LARGEST_ACTIVATION)
        return self.output(torch.cat([products, first, second], 1))

    @torch.no_grad()
    def clip_weights(self) -> None:
        for layer in (self.first, self.second, self.output):
            layer.weight.clamp_(-_LARGEST_WEIGHT, _LARGEST_WEIGHT)

    @torch.no_grad()
    def quantised(self) -> "dict[str, array[int]]":
        """The arrays that the engine reads."""

        def integers(type_code: str, numbers: Tensor, scale: int) -> "array[int]":
            return array(type_code, (numbers * scale).round().long().flatten().tolist())

        arrays = {
            "feature_weights": integers("h", self.feature_weights, _SUM_SCALE),
            "feature_biases": integers("h", self.feature_biases, _SUM_SCALE),
        }
        for name in ("first", "second", "output"):
            layer = self.get_submodule(name)
            arrays[f"{name}_weights"] = integers("b", layer.weight, _WEIGHT_SCALE)
            arrays[f"{name}_biases"] = integers("i", layer.bias, _WEIGHT_SCALE * _ACTIVATION_SCALE)
        return arrays
