"""The two layers of the network that visit every cell, as PyTorch functions."""

from typing import Any

import numpy as np
import pyximport
import torch
from torch import Tensor

from noughts.engine.evaluation import line_network_weights as sizes
from training.five_in_a_row.samples import WIDTH

pyximport.install()
from training.five_in_a_row import cell_loops  # noqa: E402

LARGEST_FEATURE = sizes.LARGEST_FEATURE / sizes.FEATURE_SCALE
LARGEST_HIDDEN = sizes.LARGEST_HIDDEN / sizes.HIDDEN_SCALE


class CellFeatures(torch.autograd.Function):
    """From the embeddings and each cell's rows, to every cell's features and their totals."""

    @staticmethod
    def forward(saved: Any, embeddings: Tensor, rows: Tensor) -> tuple[Tensor, Tensor]:
        features = torch.zeros(len(rows), (WIDTH + 2) ** 2 * sizes.CHANNELS)
        totals = torch.zeros(len(rows), sizes.CHANNELS)
        cell_loops.features_forward(
            *_arrays(embeddings, rows), LARGEST_FEATURE, *_arrays(features, totals)
        )
        saved.save_for_backward(embeddings, rows, features)
        return features, totals

    @staticmethod
    def backward(saved: Any, *gradients: Tensor) -> tuple[Tensor, None]:
        embeddings, rows, features = saved.saved_tensors
        result = torch.zeros_like(embeddings)
        cell_loops.features_backward(
            rows.numpy(), LARGEST_FEATURE, *_arrays(features, *gradients, result)
        )
        return result, None


class CellLogits(torch.autograd.Function):
    """From the features, filters, contexts and policy weights, to each cell's logit.

    There may be features of more boards than there are contexts. Those are left out.
    """

    @staticmethod
    def forward(saved: Any, *inputs: Tensor) -> Tensor:
        logits = torch.empty(len(inputs[-1]), WIDTH * WIDTH)
        cell_loops.policy_forward(*_arrays(*inputs), LARGEST_HIDDEN, logits.numpy())
        saved.save_for_backward(*inputs)
        return logits

    @staticmethod
    def backward(saved: Any, gradient: Tensor) -> tuple[Tensor, ...]:
        results = [torch.zeros(tensor.shape) for tensor in saved.saved_tensors]
        cell_loops.policy_backward(
            *_arrays(*saved.saved_tensors), LARGEST_HIDDEN, *_arrays(gradient, *results)
        )
        return tuple(results)


def _arrays(*tensors: Tensor) -> list[np.ndarray]:
    return [tensor.detach().contiguous().numpy() for tensor in tensors]
