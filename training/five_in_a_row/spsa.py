"""Tunes the search's settings by self-play, by simultaneous perturbation (SPSA).

The two sides of a pair of games have every setting nudged in opposite directions, at random. The
settings then move a little towards the side that did better. All processes share one set.
"""

from multiprocessing.context import BaseContext
from random import Random

from noughts.engine.search.network_settings import NetworkSettings

NAMES = [name for name in dir(NetworkSettings()) if not name.startswith("_")]
NUDGE_SHARE = 0.25
SMALLEST_NUDGE = 3
LEAST_COST = 2  # A move must cost something, or a search might never reach its horizon.


class Spsa:
    def __init__(self, context: BaseContext, rate: float) -> None:
        """A won game moves each setting by `rate` of its nudge."""
        start = [getattr(NetworkSettings(), name) for name in NAMES]
        self._values = context.Array("d", start)
        self._nudges = [max(SMALLEST_NUDGE, NUDGE_SHARE * abs(value)) for value in start]
        self._rate = rate
        self._pairs = context.Value("i", 0)

    @property
    def pairs(self) -> int:
        return self._pairs.value

    def random_nudges(self, rng: Random) -> list[float]:
        return [nudge * rng.choice((-1, 1)) for nudge in self._nudges]

    def settings(self, nudges: list[float], sign: int) -> NetworkSettings:
        settings = NetworkSettings()
        for name, value, nudge in zip(NAMES, self._values[:], nudges, strict=True):
            least = LEAST_COST if name.endswith("_cost") else 0
            setattr(settings, name, max(least, round(value + sign * nudge)))
        return settings

    def learn(self, nudges: list[float], lead: int) -> None:
        """`lead` is the wins less the losses of the side that was nudged upwards."""
        with self._values.get_lock():
            self._pairs.value += 1
            for index, nudge in enumerate(nudges):
                self._values[index] += self._rate * lead * nudge

    def values(self) -> dict[str, float]:
        return {name: round(value, 1) for name, value in zip(NAMES, self._values[:], strict=True)}
