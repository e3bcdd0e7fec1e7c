"""Loads modules without the garbage collector's pauses."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def without_garbage_collection() -> Iterator[None]:
    """Importing makes a great many objects that last until the exit, and hardly any garbage.

    The collector is kept from looking at them, both meanwhile and afterwards.
    """
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
