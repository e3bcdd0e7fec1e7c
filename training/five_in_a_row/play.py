"""Plays self-play games until it is stopped, and saves them as it goes.

python -m training.five_in_a_row.play FOLDER --seed N [--weights FILE]
"""

import argparse
import time
from pathlib import Path
from random import Random

from noughts.engine.evaluation.line_network_weights import load_weights
from noughts.engine.search.network_settings import NetworkSettings
from noughts.rules import game_for
from training.five_in_a_row.games import GAME_SHARES, KEYS, SelfPlayGame, save_games
from training.five_in_a_row.self_play import Player, play_game, random_opening

GAMES_PER_SAVE = 200


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seed", type=int, required=True)
    parser.add_argument("--weights", type=Path, help="without any, the hand-tuned search plays")
    parser.add_argument("--nodes", type=int, default=2000, help="for each move")
    parser.add_argument("--games", type=int, default=10**9, help="stop after this many")
    return parser.parse_args()


def main(options: argparse.Namespace) -> None:
    weights = load_weights(options.weights) if options.weights else None
    rng, games = Random(options.seed), list[SelfPlayGame]()
    options.folder.mkdir(parents=True, exist_ok=True)
    while len(games) < options.games:
        game = game_for(rng.choices(KEYS, list(GAME_SHARES.values()))[0])
        opening = random_opening(game, Player(weights, NetworkSettings()), rng)
        player = Player(weights, NetworkSettings())
        games.append(play_game(game, opening, [player, player], options.nodes, rng)[0])
        if len(games) % GAMES_PER_SAVE == 0 or len(games) == options.games:
            save_games(options.folder / f"games-{options.seed}.npz", games)
            print(f"{len(games)} games in {time.process_time():.0f} s of CPU", flush=True)


if __name__ == "__main__":
    main(parse_arguments())
