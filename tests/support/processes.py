"""Looks at processes that a test has caused to start."""

import time
from contextlib import suppress

import psutil


def has_ended(pid):
    """A signal takes a moment, and an orphan stays a zombie where nothing collects it."""
    with suppress(psutil.NoSuchProcess):
        for _ in range(1000):
            if psutil.Process(pid).status() == psutil.STATUS_ZOMBIE:
                return True
            time.sleep(0.01)
        return False
    return True
