"""Errors that are our own fault: each is logged with its traceback, and the player is told."""

import threading
from contextlib import suppress

from noughts.i18n import Message, NoughtsError
from noughts.store.folder import create_private_folder, data_folder

_LARGEST_LOG_BYTES = 1_000_000
_LOG_LOCK = threading.Lock()


class InternalError(NoughtsError):
    """Stands for an unexpected exception, which has been logged."""


def log_failure(error: BaseException) -> InternalError:
    """Write the traceback to noughts.log in the data folder. It may be called on any thread."""
    import logging.handlers  # slow to load, and seldom needed

    folder = data_folder()
    with _LOG_LOCK, suppress(OSError):  # the player is still told if the log cannot be written
        create_private_folder(folder)
        log = logging.handlers.RotatingFileHandler(
            folder / "noughts.log", "a", _LARGEST_LOG_BYTES, 1, "utf-8", errors="backslashreplace"
        )
        log.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
        details = type(error), error, error.__traceback__
        log.handle(logging.makeLogRecord({"msg": "A background job failed", "exc_info": details}))
        log.close()
    # The message names no path and no detail, because it may be sent to a guest.
    return InternalError(
        Message(
            "internal-error",
            "something went wrong in Noughts ({kind}): see noughts.log in its data folder",
            kind=type(error).__name__,
        )
    )
