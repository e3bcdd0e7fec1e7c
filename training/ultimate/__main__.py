"""Trains Ultimate's network by self-play, on one core."""

import argparse
import time
from pathlib import Path
from random import Random

import numpy
import torch

from noughts.engine.evaluation.weight_file import write_weights
from training.ultimate.learning import Examples, Learner
from training.ultimate.network import Network
from training.ultimate.self_play import SelfPlay

_EXAMPLES_PER_GENERATION = 20_000
_GENERATIONS_PER_REPORT = 10


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m training.ultimate", description=__doc__)
    add = parser.add_argument
    add("out", type=Path, help="the folder for ultimate.ckpt and ultimate.zip")
    add("--resume", type=Path, help="a checkpoint to start from")
    add("--seed", type=int, default=1)
    add("--generations", type=int, default=100, help=f"of {_EXAMPLES_PER_GENERATION:,} positions")
    add("--width", type=int, default=256, help="sums in the first layer, a multiple of 128")
    add("--simulations", type=int, default=16, help="for each move, after trying every move once")
    add("--kept", type=int, default=50, help="how many generations are learned from")
    add("--batch", type=int, default=512, help="examples in each step of learning")
    add("--reuse", type=float, default=4, help="how often an example is learned, on average")
    add("--rates", type=float, nargs=2, default=(3e-3, 1e-3), help="first and last learning rates")
    return parser.parse_args()


def main() -> None:
    options = _arguments()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(options.seed)
    rng, network = Random(options.seed), Network(options.width)
    if options.resume:
        network.load_state_dict(torch.load(options.resume))
    learner = Learner(network, options.kept * _EXAMPLES_PER_GENERATION, options.batch)
    steps = round(options.reuse * _EXAMPLES_PER_GENERATION / options.batch)
    options.out.mkdir(parents=True, exist_ok=True)

    for generation, rate in enumerate(numpy.linspace(*options.rates, options.generations), 1):
        games = SelfPlay(network.quantised(), options.simulations, rng)
        games.play(_EXAMPLES_PER_GENERATION)
        arrays = games.patterns, games.policies, games.values
        learner.add(Examples(*(torch.from_numpy(numpy.array(a[: games.count])) for a in arrays)))
        losses = learner.train(steps, float(rate))
        if generation % _GENERATIONS_PER_REPORT == 0 or generation == options.generations:
            torch.save(network.state_dict(), options.out / "ultimate.ckpt")
            write_weights(options.out / "ultimate.zip", network.quantised())
            print(
                f"{time.process_time():.0f} s, {learner.added:,} positions:",
                "value loss {:.4f}, policy loss {:.4f}".format(*losses),
                flush=True,
            )


if __name__ == "__main__":
    main()
