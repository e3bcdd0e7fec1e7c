"""The per cent of games that MENACE loses to level 4, as it learns: the mean of ten seeds."""

from random import Random

from noughts.classroom.menace_training import train
from noughts.players import LEVELS
from noughts.players.menace import Menace

STRETCHES = (0, 20), (20, 100), (100, 200), (200, 500), (500, 1000), (1000, 2000)

if __name__ == "__main__":
    print("Games  ", *(f"{start + 1}-{end}".rjust(10) for start, end in STRETCHES))
    for side, seat in (("X", "first "), ("O", "second")):
        learners = [Menace() for _ in range(10)]
        for seed, menace in enumerate(learners):
            for _ in train(menace, LEVELS[4], side, 2000, Random(seed)):
                pass
        lost = [
            sum(m.results[a:b].count("l") for m in learners) / 10 / (b - a) for a, b in STRETCHES
        ]
        print(f"{seat} ", *(f"{share:10.1%}" for share in lost))
