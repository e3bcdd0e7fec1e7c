"""Fits the network to self-play games, and writes the engine's weights and a checkpoint.

    python -m training.five_in_a_row.fit OUT GAMES.npz... --steps N --seed N [--resume model.pt]

One game in every HELD_OUT_EVERY is kept out of training, and the losses are measured on those.
"""

import argparse
import time
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional

from noughts.engine.evaluation.weight_file import write_weights
from training.five_in_a_row.games import load_games
from training.five_in_a_row.model import Model
from training.five_in_a_row.samples import Samples, samples_of

HELD_OUT_EVERY = 50
POLICY_LOSS_WEIGHT = 0.1
WEIGHT_DECAY = 0.05
LARGEST_GRADIENT = 0.5
WARM_UP_STEPS = 50
STEPS_PER_REPORT = 500


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("games", type=Path, nargs="+")
    parser.add_argument("--steps", type=int, required=True)
    parser.add_argument("--seed", type=int, required=True)
    parser.add_argument("--resume", type=Path, help="a model.pt")
    parser.add_argument("--batch", type=int, default=512)
    parser.add_argument("--rate", type=float, default=0.006, help="the first learning rate")
    return parser.parse_args()


def losses(model: Model, samples: Samples, indexes: Tensor) -> tuple[Tensor, Tensor]:
    """The cross-entropies of the value and of the policy."""
    rows, kinds, chances, moves = (torch.from_numpy(part)[indexes] for part in samples)
    log_odds, logits = model(rows, kinds)
    value_loss = functional.binary_cross_entropy_with_logits(log_odds, chances)
    return value_loss, functional.cross_entropy(logits, moves)


@torch.no_grad()
def describe_losses(model: Model, samples: Samples) -> str:
    batches = torch.arange(len(samples.rows)).chunk(len(samples.rows) // 500 + 1)
    value, policy = torch.tensor([losses(model, samples, batch) for batch in batches]).mean(0)
    return f"value {value:.4f}, policy {policy:.3f}"


def main(options: argparse.Namespace) -> None:
    torch.manual_seed(options.seed)
    torch.set_flush_denormal(True)
    games = [game for path in options.games for game in load_games(path)]
    held_out = samples_of(games[::HELD_OUT_EVERY])
    del games[::HELD_OUT_EVERY]
    samples = samples_of(games)
    print(f"{len(samples.rows):,} positions from {len(games):,} games", flush=True)

    model = Model()
    if options.resume:
        model.load_state_dict(torch.load(options.resume))
    optimiser = torch.optim.AdamW(
        model.parameters(), options.rate, (0.9, 0.99), weight_decay=WEIGHT_DECAY, fused=True
    )
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / WARM_UP_STEPS, 1 - step / options.steps)
    )
    options.out.mkdir(parents=True, exist_ok=True)
    for step in range(1, options.steps + 1):
        batch = torch.randint(len(samples.rows), (options.batch,))
        value_loss, policy_loss = losses(model, samples, batch)
        optimiser.zero_grad()
        (value_loss + POLICY_LOSS_WEIGHT * policy_loss).backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), LARGEST_GRADIENT)
        optimiser.step()
        schedule.step()
        if step % STEPS_PER_REPORT == 0 or step == options.steps:
            torch.save(model.state_dict(), options.out / "model.pt")
            write_weights(options.out / "five_in_a_row.zip", model.exported())
            report = describe_losses(model, held_out)
            print(f"Step {step}, {time.process_time():.0f} s of CPU: {report}", flush=True)


if __name__ == "__main__":
    main(parse_arguments())
