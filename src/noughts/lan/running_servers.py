"""Tells other programs that use this data folder where its servers are listening."""

import errno
import socket
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct

from noughts.i18n import NoughtsError
from noughts.lan.addresses import reachable_addresses
from noughts.lan.links import Invitation, Link
from noughts.protocol import codec
from noughts.store.folder import PRIVATE_FILE_MODE, create_private_folder, data_folder


class _ServerNote(Struct, frozen=True):
    """Stored data depends on every field here."""

    version: Literal[1]
    address: str
    port: Annotated[int, Meta(ge=1, le=65535)]


def note_server(address: str, port: int) -> Path:
    """Returns the file, which the server deletes when it stops. It can do without one."""
    path = data_folder() / f"server-{port}.json"
    with suppress(OSError):
        create_private_folder(path.parent)
        path.touch(mode=PRIVATE_FILE_MODE)
        path.write_text(codec.encode(_ServerNote(1, address, port)), "utf-8")
    return path


def running_servers() -> Invitation | None:
    """The links to their front pages, best first. None if no server is running."""
    links = []
    for path in sorted(data_folder().glob("server-*.json")):
        with suppress(OSError, NoughtsError):
            note = codec.decode(path.read_bytes(), _ServerNote)
            if _is_in_use(note.address, note.port):  # a server that was killed leaves its file
                links += [Link(each, note.port) for each in reachable_addresses(note.address)]
    return Invitation(sorted(links, key=lambda link: link.is_loopback)) if links else None


def _is_in_use(address: str, port: int) -> bool:
    """It tries to take the port, so it sends nothing to whatever may be there."""
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    try:
        socket.create_server((address, port), family=family).close()
    except OSError as error:
        return error.errno == errno.EADDRINUSE
    return False
